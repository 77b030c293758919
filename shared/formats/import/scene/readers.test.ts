/** Triangles are compared with those that three.js finds in the same file. */
import { EXTMeshGPUInstancing, EXTMeshoptCompression, KHRMeshQuantization } from '@gltf-transform/extensions'
import draco3d from 'draco3dgltf'
import { MeshoptDecoder } from 'meshoptimizer/decoder'
import { Matrix4, Triangle, Vector3, type InstancedMesh } from 'three'
import { GLTFLoader } from 'three/examples/jsm/loaders/GLTFLoader.js'
import { describe, expect, test } from 'vitest'
import { decodeDraco } from '../../../../electron/files/draco'
import { InputError } from '../../../base/input-error'
import { seededRandom } from '../../../base/random'
import { flatGround } from '../../../testing/scenes'
import { box, objText, ramp, type Solid } from '../../../testing/solids'
import { gltfScene, gltfWriter } from '../../testing/gltf-files'
import { base64, fileIn, type Files } from '../../testing/sample-files'
import { importLevel } from '../import-level'
import { resolveMapping } from '../mapping'
import { readSource } from '../registry'
import { isPlaceName, paintsOfParts } from './names'

const load = (name: string, content: Files[string], beside: Files = {}) =>
  readSource({ ...fileIn({ ...beside, [name]: content }, name), decodeDraco })
const sceneOf = (...file: Parameters<typeof load>) => load(...file).source.scene!

function trianglesOf(...file: Parameters<typeof load>) {
  const { positions, corners } = sceneOf(...file)
  const points = Array.from(corners, (vertex) => new Vector3().fromArray(positions, 3 * vertex))
  return Array.from({ length: corners.length / 3 }, (_, at) => points.slice(3 * at, 3 * at + 3))
}

async function trianglesInThree(glb: Uint8Array) {
  const { scene } = await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).parseAsync(glb.slice().buffer, '')
  scene.updateMatrixWorld(true)
  const triangles: Vector3[][] = []
  for (const mesh of scene.getObjectsByProperty('isMesh', true) as InstancedMesh[]) {
    const { index, attributes } = mesh.geometry
    for (let copy = 0; copy < mesh.count; copy++) {
      const matrix = new Matrix4()
      if (mesh.isInstancedMesh) mesh.getMatrixAt(copy, matrix)
      matrix.premultiply(mesh.matrixWorld)
      for (let at = 0; at < (index ?? attributes.position).count; at += 3) {
        const points = [at, at + 1, at + 2].map((corner) =>
          mesh.getVertexPosition(index?.getX(corner) ?? corner, new Vector3()).applyMatrix4(matrix),
        )
        triangles.push(matrix.determinant() < 0 ? points.reverse() : points)
      }
    }
  }
  return triangles
}

/** In any order and from any corner, but facing the same way. */
async function expectAsInThree(glb: Uint8Array, plain = glb, tolerance = 1e-4) {
  const [found, expected] = [trianglesOf('a.glb', glb), await trianglesInThree(plain)]
  const isSame = (a: Vector3[], b: Vector3[]) =>
    [0, 1, 2].some((turn) => a.every((point, at) => point.distanceTo(b[(at + turn) % 3]) < tolerance))
  expect(found).toHaveLength(expected.length)
  expect(expected.filter((triangle) => !found.some((other) => isSame(triangle, other)))).toEqual([])
}

const PLANK = ramp('Plank', 1, 4, 2, 3, 0.5, 2)
const TURN: [number, number, number, number] = [0.1, 0.7, -0.1, 0.7]

function quantised() {
  const scene = gltfScene()
  const { node, positions } = scene.add(PLANK)
  scene.document.createExtension(KHRMeshQuantization).setRequired(true)
  positions.setArray(Int16Array.from(PLANK.vertices.flat(), (value) => ((value - 2) / 4) * 32767)).setNormalized(true)
  node.setScale([4, 4, 4]).setTranslation([2, 2, 2])
  return scene
}

const bytesOf = (numbers: number[]) => new Uint8Array(Float32Array.from(numbers).buffer)
const CORNERS = bytesOf([0, 0, 0, 0, 0, 1, 1, 0, 0])
const bufferOf = (bytes: Uint8Array) => [{ uri: `data:application/octet-stream;base64,${base64(bytes)}` }]
const VEC3 = { componentType: 5126, type: 'VEC3', count: 3, bufferView: 0 }
const TRIANGLE = { attributes: { POSITION: 0 } }
const gltfText = (fields: object = {}) =>
  JSON.stringify({
    asset: { version: '2.0' },
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [TRIANGLE] }],
    accessors: [VEC3],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: bufferOf(CORNERS),
    ...fields,
  })

describe('glTF', () => {
  test('places shared meshes by nested and mirrored transforms', async () => {
    const { node, add, glb } = gltfScene()
    const outer = node('Outer').setTranslation([5, 1, -3]).setRotation(TURN).setScale([-1, 2, 3])
    const { mesh, node: plank } = add(PLANK, outer)
    node('Again', plank.setRotation(TURN)).setMesh(mesh).setScale([1, -0.5, 1])
    node('Plain').setMesh(mesh)
    await expectAsInThree(await glb())
  })

  test('reads a matrix by columns', () => {
    const nodes = [{ mesh: 0, matrix: [0, 0, -2, 0, 0, 1, 0, 0, 3, 0, 0, 0, 10, 20, 30, 1] }]
    expect([...sceneOf('a.gltf', gltfText({ nodes })).positions]).toEqual([10, 20, 30, 13, 20, 30, 10, 20, 28])
  })

  test('places instances within their node', async () => {
    const { document, accessor, add, glb } = gltfScene()
    const instances = document
      .createExtension(EXTMeshGPUInstancing)
      .createInstancedMesh()
      .setAttribute('TRANSLATION', accessor('VEC3', Float32Array.of(1, 2, 3, -9, 0, 0)))
      .setAttribute('ROTATION', accessor('VEC4', Float32Array.of(...TURN, 0, 0, 0, 1)))
      .setAttribute('SCALE', accessor('VEC3', Float32Array.of(1, 1, 2, -1, 1, 1)))
    add(PLANK).node.setRotation(TURN).setExtension('EXT_mesh_gpu_instancing', instances)
    await expectAsInThree(await glb())
  })

  test('reads quantised and meshopt meshes', async () => {
    const { document, glb } = quantised()
    await expectAsInThree(await glb())
    document.createExtension(EXTMeshoptCompression).setRequired(true)
    await expectAsInThree(await glb())
  })

  test.each([
    ['plain', () => gltfScene([PLANK, box('Crate', [0, 0, 0], [1, 2, 3])])],
    ['quantised', quantised],
  ])('reads %s Draco meshes', async (_, make) => {
    await expectAsInThree(await make().dracoGlb(), await make().glb(), 1e-3)
  })

  test('scales Draco’s numbers once, though Draco too calls them normalised', async () => {
    const { Mesh, MeshBuilder, Encoder, DracoInt8Array, POSITION } = await draco3d.createEncoderModule()
    const [mesh, builder, output] = [new Mesh(), new MeshBuilder(), new DracoInt8Array()]
    const id = builder.AddInt16Attribute(mesh, POSITION, 3, 3, Int16Array.of(0, 0, 0, 0, 0, 32767, 32767, 0, 0))
    builder.SetNormalizedFlagForAttribute(mesh, id, true)
    builder.AddFacesToMesh(mesh, 1, Uint32Array.of(0, 1, 2))
    const length = new Encoder().EncodeMeshToDracoBuffer(mesh, output)
    const text = gltfText({
      meshes: [{ primitives: [{ ...TRIANGLE, extensions: draco }] }],
      accessors: [{ ...zeros(3), componentType: 5122, normalized: true }],
      bufferViews: [{ buffer: 0, byteLength: length }],
      buffers: bufferOf(Uint8Array.from({ length }, (_, at) => output.GetValue(at))),
    })
    expect(Math.max(...sceneOf('a.gltf', text).positions)).toBe(1)
  })

  test('reads interleaved and sparse accessors, strips and fans, and leaves lines out', async () => {
    const { accessor, add, glb } = gltfScene()
    add(PLANK).primitive.setAttribute('COLOR_0', accessor('VEC3', new Float32Array(24).fill(1)))
    add({
      name: 'Sparse',
      vertices: [
        [0, 0, 0],
        [0, 0, 0],
        [0, 0, 0],
        [0, 0, 2],
        [3, 0, 0],
      ],
      faces: [[0, 3, 4]],
    }).positions.setSparse(true)
    for (const mode of [1, 5, 6] as const) add(PLANK).primitive.setMode(mode).setIndices(null)
    await expectAsInThree(await glb())
  })

  test('places a skinned mesh by its skeleton, and takes no bone for an empty', async () => {
    const { document, accessor, node, add, glb } = gltfScene()
    const bone = node('Hip', node('Rig').setScale([0.01, 0.01, 0.01])).setTranslation([700, 0, 0])
    node('Hip tip', bone)
    const bound = accessor('MAT4', Float32Array.from(new Matrix4().makeScale(100, 100, 100).elements))
    const skinned = add(PLANK)
    skinned.node.setTranslation([0, 50, 0]).setSkin(document.createSkin().addJoint(bone).setInverseBindMatrices(bound))
    const weights = Float32Array.from({ length: 32 }, (_, at) => +(at % 4 === 0))
    skinned.primitive.setAttribute('JOINTS_0', accessor('VEC4', new Uint8Array(32)))
    skinned.primitive.setAttribute('WEIGHTS_0', accessor('VEC4', weights))
    await expectAsInThree(await glb())
    expect(sceneOf('a.glb', await glb()).empties).toEqual([])
  })

  test('gives a mesh the shape that its morph weights say', async () => {
    const { document, accessor, add, glb } = gltfScene()
    const { mesh, primitive } = add(PLANK)
    const moves = accessor('VEC3', Float32Array.from({ length: 24 }, seededRandom(1)))
    primitive.addTarget(document.createPrimitiveTarget().setAttribute('POSITION', moves))
    mesh.setWeights([0.5])
    await expectAsInThree(await glb())
  })

  test.each([
    ['my%20h%C3%BCgel.bin', 'my hügel.bin'],
    ['100% hill.bin', '100% hill.bin'],
  ])('finds the buffer %s, and needs no texture', (uri, name) => {
    const text = gltfText({
      buffers: [{ uri }],
      images: [{ uri: 'gone.ktx2' }],
      extensionsRequired: ['KHR_texture_basisu'],
    })
    expect(trianglesOf('a.gltf', text, { [name]: CORNERS })).toEqual(trianglesOf('a.gltf', gltfText()))
  })

  test('reads the default scene of several, and says so', () => {
    const scenes = [{ name: 'Props', nodes: [0, 1] }, { name: 'Town', nodes: [1] }, { name: 'Spare' }]
    const { source } = load('a.gltf', gltfText({ scene: 1, scenes, nodes: [{ mesh: 0 }, { mesh: 0 }] }))
    expect(source.scene!.corners).toHaveLength(3)
    expect(source.warnings).toEqual(['of its 3 scenes, only the default one, "Town", is read'])
  })

  const instanced = (attributes: object) => ({ mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes } } })
  const zeros = (count: number) => ({ ...VEC3, count, bufferView: undefined })
  const times = <Item>(length: number, make: (at: number) => Item) => Array.from({ length }, (_, at) => make(at))
  const packed = (fields: object) => {
    const meshopt = { buffer: 0, byteLength: 36, byteStride: 12, count: 3, mode: 'ATTRIBUTES', ...fields }
    return { buffer: 0, byteLength: 36, extensions: { EXT_meshopt_compression: meshopt } }
  }
  const draco = { KHR_draco_mesh_compression: { bufferView: 0, attributes: { POSITION: 0 } } }

  test.each<[string, object]>([
    ['asset.version: must be 2.0', { asset: { version: '1.0' } }],
    ['needs the extension "ACME_voxels"', { extensionsRequired: ['ACME_voxels'] }],
    ['nodes[0] is its own ancestor', { scenes: [{ nodes: [0] }], nodes: [{ children: [1] }, { children: [0] }] }],
    ['nodes[0] is its own ancestor', { nodes: [{ mesh: 0, children: [0] }] }],
    ['nodes[0]: meshes[4] is named, and is not there', { nodes: [{ mesh: 4 }] }],
    ['nodes[0].scale[1]: must be a number', { nodes: [{ mesh: 0, scale: [1, null, 1] }] }],
    ['nodes[1]: meshes[0]: a vertex needs three finite', { nodes: [{ mesh: 0 }, { mesh: 0, scale: [1e300, 1, 1] }] }],
    ['meshes[0]: a vertex needs three finite', { buffers: bufferOf(bytesOf(times(9, () => NaN))) }],
    ['buffers[0]: gone.bin: no such file', { buffers: [{ uri: 'gone.bin' }] }],
    ['buffers[0] is cut short: it has 20 bytes', { buffers: bufferOf(CORNERS.subarray(0, 20)) }],
    ['accessors[0]: runs past the end of bufferViews[0]', { accessors: [{ ...VEC3, count: 6 }] }],
    [
      'meshes[0]: the index 1065353216 is past the last of 3 vertices',
      {
        meshes: [{ primitives: [{ ...TRIANGLE, indices: 1 }] }],
        accessors: [VEC3, { ...VEC3, type: 'SCALAR', componentType: 5125, count: 9 }],
      },
    ],
    ['bufferViews[0]: the meshopt data is damaged', { bufferViews: [packed({})] }],
    ['EXT_meshopt_compression.filter: is no filter', { bufferViews: [packed({ filter: 'NEW' })] }],
    ['meshes[0]: the Draco data is damaged', { meshes: [{ primitives: [{ ...TRIANGLE, extensions: draco }] }] }],
    ['bufferViews[0]: the number of unpacked bytes (12000000000)', { bufferViews: [packed({ count: 1e9 })] }],
    ['nodes[0]: the number of triangles (1000000000) is past', { accessors: [zeros(3e9)] }],
    ['the number of triangles (1000000000)', { nodes: [instanced({ SCALE: 1 })], accessors: [VEC3, zeros(1e9)] }],
    ['nodes[10]: the number of vertices', { nodes: times(99, () => ({ mesh: 0 })), accessors: [zeros(3e6)] }],
    [
      'nodes[0]: the attributes of its instances differ in length',
      { nodes: [instanced({ SCALE: 0, TRANSLATION: 1 })], accessors: [VEC3, zeros(5e7)] },
    ],
    [
      'nodes[0]: the number of vertices (40000000)',
      {
        meshes: [{ primitives: times(50, (at) => ({ attributes: { POSITION: at + 1 }, indices: 0 })) }],
        accessors: [{ ...zeros(3), type: 'SCALAR', componentType: 5125 }, ...times(50, () => zeros(2e7))],
      },
    ],
    [
      'the scene has no triangles',
      {
        nodes: times(2000, () => ({ mesh: 0 })),
        meshes: [{ primitives: times(2000, () => ({ ...TRIANGLE, mode: 1 })) }],
      },
    ],
  ])('refuses: %s', (message, fields) => {
    expect(() => load('a.gltf', gltfText(fields))).toThrow(message)
  })

  test('reads or refuses a file that is cut short or has a wrong byte', async () => {
    const random = seededRandom(3)
    const meshopt = quantised()
    meshopt.document.createExtension(EXTMeshoptCompression).setRequired(true)
    for (const glb of [await gltfScene([PLANK]).glb(), await gltfScene([PLANK]).dracoGlb(), await meshopt.glb()]) {
      expect(() => load('a.glb', glb.subarray(0, 99))).toThrow(`is cut short: it has 99 of ${glb.length} bytes`)
      for (let round = 0; round < 40; round++) {
        const at = Math.floor((1 - random() ** 2) * glb.length)
        try {
          load('a.glb', glb.with(at, 256 * random()))
        } catch (error) {
          expect(error).toBeInstanceOf(InputError)
        }
      }
    }
  })

  test('knows a GLB and JSON under each other’s names', async () => {
    const { document, glb } = gltfScene([PLANK])
    const { json, resources } = await gltfWriter.writeJSON(document)
    expect(trianglesOf('a.glb', JSON.stringify(json), resources)).toEqual(trianglesOf('a.gltf', await glb()))
  })
})

describe('OBJ', () => {
  const SQUARE = 'v 0 0 0\nv 0 0 10\nv 10 0 10\nv 10 0 0\n'

  test.each([
    `${SQUARE}f -4 -3 -2 -1`,
    `${SQUARE}vt 0 0\nvn 0 1 0\nf 1/1 2//1 3/1/1 4/`,
    `${SQUARE}f 1 2 \\\n 3 4\\`,
    `${SQUARE}f 1 2 3 4 #5 is gone\ns off\nl 1 2\nmtllib gone.mtl`,
    `\uFEFF${SQUARE}f 1 2 3 4 \n`.replaceAll('\n', '\r\n').replaceAll(' ', '\t '),
    'v 0 0 0#first\nv .0 0 1e1 1\nv +1.0E+001 0 10. 1 0.5 0\nv 10,0 0,0 0\nf 1 2 3 4',
  ])('reads %j', (text) => {
    expect(trianglesOf('a.obj', text)).toEqual(trianglesOf('a.obj', `${SQUARE}f 1 2 3\nf 1 3 4`))
  })

  test('cuts up a concave face in any plane, from any corner, and keeps its front', () => {
    const outline = ['0 0', '3 0', '3 3', '2 3', '2 1', '1 1', '1 3', '0 3'].map((pair) => pair.split(' ').map(Number))
    for (let round = 0; round < 48; round++) {
      const [axis, side] = [round % 3, round < 24 ? 1 : -1]
      const vertices = outline.map(
        ([u, v]) =>
          `v ${[5, u, v, 5, u]
            .slice((3 - axis) % 3)
            .slice(0, 3)
            .join(' ')}\n`,
      )
      const face = outline.map((_, at) => ((round + 8 + side * at) % 8) + 1)
      const triangles = trianglesOf('a.obj', `${vertices.join('')}f ${face.join(' ')}`).map(
        (each) => new Triangle(...each),
      )
      expect(triangles.reduce((sum, each) => sum + each.getArea(), 0)).toBe(7)
      for (const each of triangles) expect(each.getNormal(new Vector3()).getComponent(axis)).toBe(side)
    }
  })

  test.each(['1 2 3 4', '2 3 4 1', '3 4 1 2', '4 1 2 3'])(
    'cuts the concave quad %s along its inner diagonal',
    (face) => {
      const halves = trianglesOf('a.obj', `v 0 0 0\nv 0 0 4\nv 1 0 1\nv 4 0 0\nf ${face}`)
      expect(halves.map((half) => new Triangle(...half).getArea())).toEqual([2, 2])
    },
  )

  test('keeps the numbers in 3ds Max’s names, and takes colours from several files', () => {
    const text = `${SQUARE}o Yard # note\ng Path\nusemtl Material #25\nf 1 2 3\nusemtl Material #26\nf 1 3 4\nmtllib a.mtl b.mtl`
    const beside = { 'a.mtl': 'newmtl Material #25\nKd 1 0 0', 'b.mtl': 'newmtl Material #26\nKd 0.2' }
    expect(sceneOf('a.obj', text, beside).parts).toMatchObject([
      { names: ['Path', 'Yard'], material: 'Material #25', colour: 0xff0000 },
      { names: ['Path', 'Yard'], material: 'Material #26', colour: 0x333333 },
    ])
  })

  test.each([
    ['f 1 2 5', 'line 5: a face names the vertex "5", and there are 4'],
    ['f 0 1 2', 'line 5: a face names the vertex "0"'],
    ['f 1 2 -5', 'line 5: a face names the vertex "-5"'],
    ['f 1 2 3.5', 'line 5: a face names the vertex "3.5"'],
    ['f 1 2', 'line 5: a face needs at least three vertices'],
    ['v 1 nan 2', 'line 5: a vertex needs three finite numbers'],
    ['v 1 2', 'line 5: a vertex needs three finite numbers'],
    ['<<<<<<< HEAD', 'line 5: merge conflict markers'],
    ['l 1 2', 'the scene has no triangles'],
  ])('refuses %j', (line, message) => {
    expect(() => load('a.obj', SQUARE + line)).toThrow(message)
  })
})

test.each(['a.obj', 'a.glb'])('tells that %s is only a pointer of Git LFS', (name) => {
  expect(() => load(name, 'version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 9\n')).toThrow(
    'git lfs pull',
  )
})

describe('names', () => {
  /** Each object is written as `Holder/Object:Material`. */
  function paintsOf(paths: string[], map: Record<string, string | null> = {}) {
    const nodes: object[] = []
    const materials = paths.map((path, mesh) => {
      const [names, name = ''] = path.split(':')
      names
        .split('/')
        .reverse()
        .forEach((name, at) => nodes.push(at === 0 ? { name, mesh } : { name, children: [nodes.length - 1] }))
      return { name }
    })
    const meshes = paths.map((_, material) => ({ primitives: [{ ...TRIANGLE, material }] }))
    const { source } = load('a.gltf', gltfText({ nodes, materials, meshes }))
    const mapping = resolveMapping(source, { map: Object.entries(map).map(([name, paint]) => ({ name, paint })) })
    const { parts, partIndexes } = source.scene!
    const paints = paintsOfParts(parts, mapping)
    const byMesh = paths.map((path) =>
      partIndexes.find((part) => parts[part].names.toReversed().join('/') === path.split(':')[0]),
    )
    return byMesh.map((part) => paints[part!])
  }

  test.each<[string | null | undefined, string[]]>([
    [null, ['Bush.004', 'SM_Fern_A', 'Oak:Leaf_Mat', 'Foliage/Oak', 'SkyDome', 'Sky_B', 'Oak:Leaves_col']],
    [null, ['Ref-noimp', 'Ref-noimp.001', 'Ref_noimp2', 'Ref-noimp/Road', 'Walk-navmesh', 'Tree-col/Leaves']],
    ['water', ['Water', 'WaterPlane', 'River_02', 'Water_Deep', 'Plane:M_Ocean', 'Lake/Object_4', 'Pond-col']],
    ['road', ['Road_Straight', 'Plane:Street', 'Road-colonly']],
    ['mud', ['Swamp']],
    ['barrier', ['Fence (2)', 'Lava']],
    [undefined, ['Wall', 'Bridge', 'Sky bridge', 'Water tower', 'Street lamp', 'Lake/Boat', 'Bush-col', 'Rock_LOD1']],
    [undefined, ['FlowerShop', 'Ground_Leaves', 'Terrain:forest_leaves_02', 'Foliage/Bush-col2']],
  ])('guesses %s for %j', (paint, paths) => {
    for (const path of paths) expect([path, paintsOf([path, 'Hill'])[0]]).toEqual([path, paint])
  })

  test('ignores what another object stands in for, unless it has further copies', () => {
    expect(paintsOf(['Stairs', 'Stairs-colonly'])).toEqual([null, undefined])
    expect(paintsOf(['Ground', 'Ground/Ground-colonly'])).toEqual([null, undefined])
    expect(paintsOf(['Rock_LOD0', 'Rock_LOD1'])).toEqual([undefined, null])
    expect(paintsOf(['Cube', 'Cube.001', 'Cube-colonly'])).not.toContain(null)
    expect(paintsOf(['Inn', 'Inn/Table', 'Inn-colonly'])).not.toContain(null)
  })

  test('never guesses the whole scene away', () => {
    expect(paintsOf(['Navmesh'])).toEqual([undefined])
    expect(paintsOf(['Clouds/Island', 'Clouds/Bush'])).toEqual([undefined, null])
  })

  test('takes the nearest rule, and no material brings back an ignored object', () => {
    const paths = ['Props/Cart:Stone', 'Props/Well:Stone', 'Yard:Stone', 'Rock.001', 'Rock.002', 'Bush', 'A-noimp']
    const map = { Props: null, Well: 'barrier', Stone: 'road', Rock: 'mud', 'Rock.002': 'water' }
    expect(paintsOf(paths, map)).toEqual([null, 'barrier', 'road', 'mud', 'water', undefined, null])
  })

  test('takes empties for places, but not an editor’s own', () => {
    const places = ['Spawn', 'Lighthouse', 'Flight deck', 'Bridge_end', 'Gate 2']
    const others = ['Empty.003', 'Main Camera', 'DirectionalLight3D', 'Sun', 'CollisionShape3D2', 'WorldEnvironment']
    expect([...places, ...others, 'Global Volume', 'Mark-noimp'].filter(isPlaceName)).toEqual(places)
  })

  test('imports names of any length, and leaves out empties that are hidden or lie too far out', async () => {
    const long: Solid = { ...flatGround(4, 4), name: `Road${'.1'.repeat(50_000)}x`, material: 'Mud '.repeat(5000) }
    const { node, glb } = gltfScene([long], { Inn: [1, 0, 2], Lost: [1e30, 0, 0] })
    node('Guide', node('Notes-noimp'))
    expect(importLevel(load('a.glb', await glb())).level.places.map(({ id }) => id)).toEqual(['Inn'])
    expect(importLevel(load('a.obj', objText([long]))).report.mapped).toHaveLength(2)
  })
})
