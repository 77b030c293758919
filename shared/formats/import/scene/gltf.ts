/** Reads the triangles of a glTF or GLB file, as they are at rest. Textures and animation are left alone. */
import { Color } from 'three/src/math/Color.js'
import type { Matrix4 } from 'three/src/math/Matrix4.js'
import { Vector3 } from 'three/src/math/Vector3.js'
import { InputError, quote, within } from '../../../base/input-error'
import type { SceneMesh } from '../../../scene/mesh'
import type { SourceFile } from '../../source-file'
import { fullScaleOf, openGltf, readAccessor, viewBytes, type GltfData } from './gltf-data'
import { emptiesOf, instanceCount, instancesOf, placeNodes, skinMatrix, type Placed } from './gltf-nodes'
import { itemOf, type Gltf, type GltfPrimitive } from './gltf-schema'
import {
  addPart,
  addTriangle,
  addVertex,
  checkMeshSize,
  checkPartCount,
  createMeshBuilder,
  finishMesh,
  type MeshBuilder,
} from './mesh-builder'

const MODES = { triangles: 4, strip: 5, fan: 6 }
/** Those that a file may require and that change no triangle, or that are read here. */
const KNOWN_EXTENSIONS =
  /material|texture|light|anim|_mesh_quantization|_meshopt_compression|_draco_mesh_|_mesh_gpu_instancing|node_|xmp/i

interface Geometry {
  positions: ArrayLike<number>
  corners: ArrayLike<number>
}

/** A primitive that has triangles, with the morph targets that move them. */
interface Surface extends GltfPrimitive {
  morphs: { accessor: number; weight: number }[]
}

function once<Key, Value>(read: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => (known.has(key) ? known : known.set(key, read(key))).get(key) as Value
}

function surfacesIn({ primitives, weights }: Gltf['meshes'][0]): Surface[] {
  return primitives
    .filter(({ mode, attributes }) => mode >= MODES.triangles && mode <= MODES.fan && attributes.POSITION !== undefined)
    .map((primitive) => ({
      ...primitive,
      morphs: (primitive.targets ?? []).flatMap(({ POSITION: accessor }, at) =>
        accessor !== undefined && weights[at] ? { accessor, weight: weights[at] } : [],
      ),
    }))
}

/** From the counts that the file states, before any of its data is read. */
function checkSize(gltf: Gltf, placed: readonly Placed[], surfacesOf: (mesh?: number) => Surface[]): void {
  const countOf = (accessor: number): number => itemOf(gltf, 'accessors', accessor).count
  let [triangles, vertices, parts, read] = [0, 0, 0, 0]
  // A list of vertices is read whole, however few of them are used.
  const countList = once((accessor: number) => (read += countOf(accessor)))
  const countMorphs = once(({ morphs, attributes }: Surface) => {
    if (morphs.some(({ accessor }) => countOf(accessor) !== countOf(attributes.POSITION)))
      throw new InputError('a morph target and its mesh differ in length')
    read += morphs.length * countOf(attributes.POSITION)
  })
  for (const { index, node } of placed) {
    within(`nodes[${index}]`, () => {
      const copies = instanceCount(gltf, node)
      for (const surface of surfacesOf(node.mesh)) {
        const { attributes, indices = attributes.POSITION, mode } = surface
        const corners = countOf(indices)
        triangles += copies * Math.max(1, mode === MODES.triangles ? corners / 3 : corners - 2)
        vertices += copies * Math.min(countOf(attributes.POSITION), corners)
        countList(attributes.POSITION)
        countMorphs(surface)
        checkMeshSize(triangles, Math.max(vertices, read))
        checkPartCount(++parts)
      }
    })
  }
}

function trianglesOf(indices: ArrayLike<number>, mode: number): ArrayLike<number> {
  if (mode === MODES.triangles) return indices
  return Uint32Array.from({ length: 3 * Math.max(0, indices.length - 2) }, (_, at) => {
    const [triangle, corner] = [Math.floor(at / 3), at % 3]
    if (mode === MODES.fan) return indices[corner === 0 ? 0 : triangle + corner]
    return indices[triangle + (triangle & 1 && corner > 0 ? 3 - corner : corner)]
  })
}

function readGeometry(
  data: GltfData,
  { attributes, indices, mode, extensions }: GltfPrimitive,
  positionsOf: (accessor: number) => Float64Array,
): Geometry {
  const draco = extensions?.KHR_draco_mesh_compression
  if (draco) {
    if (!data.file.decodeDraco) throw new InputError('Draco meshes cannot be read here')
    const { positions, corners, isNormalised } = data.file.decodeDraco(
      viewBytes(data, draco.bufferView),
      draco.attributes.POSITION,
    )
    const one = isNormalised ? 1 : fullScaleOf(itemOf(data.gltf, 'accessors', attributes.POSITION))
    return { positions: one === 1 ? positions : positions.map((value) => value / one), corners }
  }
  const positions = positionsOf(attributes.POSITION)
  const order =
    indices === undefined
      ? Uint32Array.from({ length: positions.length / 3 }, (_, at) => at)
      : readAccessor(data, indices, 1)
  return { positions, corners: trianglesOf(order, mode) }
}

function morphed(data: GltfData, { morphs }: Surface, geometry: Geometry): Geometry {
  if (morphs.length === 0) return geometry
  const positions = Float64Array.from(geometry.positions)
  for (const { accessor, weight } of morphs)
    readAccessor(data, accessor, 3).forEach((move, at) => (positions[at] += weight * move))
  return { ...geometry, positions }
}

/** With only the vertices that it uses, since primitives may share one long list. */
function compacted({ positions, corners }: Geometry): Geometry {
  const numbers = new Map<number, number>()
  const count = corners.length - (corners.length % 3)
  const isSparse = positions.length > 3 * count
  const kept = new Uint32Array(count)
  for (let at = 0; at < count; at++) {
    if (!(corners[at] >= 0 && 3 * corners[at] < positions.length))
      throw new InputError(`the index ${corners[at]} is past the last of ${positions.length / 3} vertices`)
    if (isSparse && !numbers.has(corners[at])) numbers.set(corners[at], numbers.size)
    kept[at] = isSparse ? (numbers.get(corners[at]) as number) : corners[at]
  }
  return {
    corners: kept,
    positions: isSparse
      ? [...numbers.keys()].flatMap((vertex) => [0, 1, 2].map((axis) => positions[3 * vertex + axis]))
      : positions,
  }
}

function addInstance(builder: MeshBuilder, { positions, corners }: Geometry, matrix: Matrix4, part: number): void {
  const first = builder.vertexCount
  const point = new Vector3()
  for (let at = 0; at < positions.length; at += 3) {
    point.fromArray(positions, at).applyMatrix4(matrix)
    addVertex(builder, point.x, point.y, point.z)
  }
  const [second, third] = matrix.determinant() < 0 ? [2, 1] : [1, 2]
  for (let at = 0; at < corners.length; at += 3)
    addTriangle(builder, first + corners[at], first + corners[at + second], first + corners[at + third], part)
}

function addSurfacePart(builder: MeshBuilder, gltf: Gltf, names: string[], { material = -1 }: Surface): number {
  const { name = '', pbrMetallicRoughness } = gltf.materials[material] ?? {}
  const factor = pbrMetallicRoughness?.baseColorFactor
  return addPart(builder, names, name, factor && new Color().fromArray(factor).getHex())
}

function warningsOf({ scenes, scene }: Gltf): string[] {
  if (scenes.length < 2) return []
  const name = scenes[scene].name ? `, ${quote(scenes[scene].name)},` : ''
  return [`of its ${scenes.length} scenes, only the default one${name} is read`]
}

export function readGltf(file: SourceFile): { scene: SceneMesh; warnings: string[] } {
  const data = openGltf(file)
  const { gltf } = data
  const unknown = gltf.extensionsRequired.find((name) => !KNOWN_EXTENSIONS.test(name))
  if (unknown !== undefined) throw new InputError(`needs the extension ${quote(unknown)}, which Navpaint does not read`)
  const nodes = placeNodes(gltf)
  const placed = [...nodes.values()].filter(({ node }) => node.mesh !== undefined)
  const surfacesOf = once((mesh: number = 0) => surfacesIn(itemOf(gltf, 'meshes', mesh)))
  checkSize(gltf, placed, surfacesOf)
  const builder = createMeshBuilder()
  const positionsOf = once((accessor: number) => readAccessor(data, accessor, 3))
  const geometryOf = once((surface: Surface) =>
    compacted(morphed(data, surface, readGeometry(data, surface, positionsOf))),
  )
  const skinOf = once((skin: number) => skinMatrix(data, nodes, skin))
  for (const { index, node, names, matrix } of placed) {
    within(`nodes[${index}]: meshes[${node.mesh}]`, () => {
      for (const surface of surfacesOf(node.mesh)) {
        const part = addSurfacePart(builder, gltf, names, surface)
        for (const instance of instancesOf(data, node, node.skin === undefined ? matrix : skinOf(node.skin)))
          addInstance(builder, geometryOf(surface), instance, part)
      }
    })
  }
  return { scene: finishMesh(builder, emptiesOf(gltf, nodes)), warnings: warningsOf(gltf) }
}
