/** Reads the triangles of a glTF or GLB file. Textures, animation and skinning are left alone. */
import { Color } from 'three/src/math/Color.js'
import { Matrix4 } from 'three/src/math/Matrix4.js'
import { Quaternion } from 'three/src/math/Quaternion.js'
import { Vector3 } from 'three/src/math/Vector3.js'
import { InputError, quote, within } from '../../../base/input-error'
import type { SceneMesh } from '../../../scene/mesh'
import type { SourceFile } from '../../source-file'
import { fullScaleOf, openGltf, readAccessor, viewBytes, type GltfData } from './gltf-data'
import { itemOf, type Gltf, type GltfNode, type GltfPrimitive } from './gltf-schema'
import {
  addPart,
  addTriangle,
  addVertex,
  checkMeshSize,
  createMeshBuilder,
  finishMesh,
  type MeshBuilder,
} from './mesh-builder'

const MODES = { triangles: 4, strip: 5, fan: 6 }
/** Those that a file may require and that change no triangle, or that are read here. */
const KNOWN_EXTENSIONS =
  /material|texture|light|anim|_mesh_quantization|_meshopt_compression|_draco_mesh_|_mesh_gpu_instancing|node_|xmp/i
/** How many of the nodes above an object it can be mapped by. */
const MOST_NAMES = 32

interface Geometry {
  positions: ArrayLike<number>
  corners: ArrayLike<number>
}

/** A node that holds a mesh, where it stands in the scene. */
interface Placed {
  node: GltfNode
  names: string[]
  matrix: Matrix4
}

function matrixOf({
  matrix,
  translation = [0, 0, 0],
  rotation = [0, 0, 0, 1],
  scale = [1, 1, 1],
}: Pick<GltfNode, 'matrix' | 'translation' | 'rotation' | 'scale'>): Matrix4 {
  return matrix
    ? new Matrix4().fromArray(matrix)
    : new Matrix4().compose(
        new Vector3().fromArray(translation),
        new Quaternion().fromArray(rotation).normalize(),
        new Vector3().fromArray(scale),
      )
}

/** The nodes of the file's own scene, or with none, all nodes. */
function placeNodes(gltf: Gltf): { placed: Placed[]; empties: SceneMesh['empties'] } {
  const children = new Set(gltf.nodes.flatMap((node) => node.children))
  const joints = new Set(gltf.skins.flatMap((skin) => skin.joints))
  const roots =
    gltf.scenes.length > 0
      ? itemOf(gltf, 'scenes', gltf.scene).nodes
      : [...gltf.nodes.keys()].filter((index) => !children.has(index))
  const waiting = [...new Set(roots)].map((index) => ({ index, above: new Matrix4(), names: [] as string[] }))
  const met = new Set<number>()
  const found: ReturnType<typeof placeNodes> = { placed: [], empties: [] }
  for (const { index, above, names: outer } of waiting) {
    if (met.has(index)) throw new InputError(`nodes[${index}] is its own ancestor, or has two parents`)
    met.add(index)
    const node = itemOf(gltf, 'nodes', index)
    const matrix = matrixOf(node).premultiply(above)
    const name = node.name || (node.mesh === undefined ? '' : itemOf(gltf, 'meshes', node.mesh).name)
    const names = name ? [name, ...outer.slice(0, MOST_NAMES)] : outer
    for (const child of node.children) waiting.push({ index: child, above: matrix, names })
    const isEmpty =
      node.children.length === 0 &&
      node.camera === undefined &&
      !node.extensions?.KHR_lights_punctual &&
      !joints.has(index)
    if (node.mesh !== undefined) found.placed.push({ node, names, matrix })
    else if (name && isEmpty) found.empties.push({ name, ...new Vector3().setFromMatrixPosition(matrix) })
  }
  return found
}

function instanceCount(gltf: Gltf, { extensions }: GltfNode): number {
  const [first] = Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {})
  return first === undefined ? 1 : itemOf(gltf, 'accessors', first).count
}

function* instancesOf(data: GltfData, { node, matrix }: Placed): Generator<Matrix4> {
  const { TRANSLATION, ROTATION, SCALE } = node.extensions?.EXT_mesh_gpu_instancing?.attributes ?? {}
  const parts = [
    [TRANSLATION, 3],
    [ROTATION, 4],
    [SCALE, 3],
  ].map(([index, size]) => (index === undefined ? undefined : { size, values: readAccessor(data, index, size) }))
  for (let at = 0, count = instanceCount(data.gltf, node); at < count; at++) {
    const [translation, rotation, scale] = parts.map(
      (part) => part && [...part.values.subarray(at * part.size, (at + 1) * part.size)],
    )
    yield matrixOf({ translation, rotation, scale }).premultiply(matrix)
  }
}

const primitivesOf = (gltf: Gltf, { mesh = 0 }: GltfNode): GltfPrimitive[] =>
  itemOf(gltf, 'meshes', mesh).primitives.filter(
    ({ mode, attributes }) => mode >= MODES.triangles && mode <= MODES.fan && attributes.POSITION !== undefined,
  )

/** From the counts that the file states, before any of its data is read. */
function checkSize(gltf: Gltf, placed: readonly Placed[]): void {
  let [triangles, vertices] = [0, 0]
  for (const { node } of placed) {
    for (const { attributes, indices, mode } of primitivesOf(gltf, node)) {
      const [points, corners] = [attributes.POSITION, indices ?? attributes.POSITION].map(
        (index) => itemOf(gltf, 'accessors', index).count,
      )
      triangles += instanceCount(gltf, node) * Math.max(1, mode === MODES.triangles ? corners / 3 : corners)
      vertices += instanceCount(gltf, node) * Math.min(points, corners)
    }
    checkMeshSize(triangles, vertices)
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
    const { positions, corners } = data.file.decodeDraco(viewBytes(data, draco.bufferView), draco.attributes.POSITION)
    const one = fullScaleOf(itemOf(data.gltf, 'accessors', attributes.POSITION))
    return { positions: one === 1 ? positions : positions.map((value) => value / one), corners }
  }
  const positions = positionsOf(attributes.POSITION)
  const order =
    indices === undefined
      ? Uint32Array.from({ length: positions.length / 3 }, (_, at) => at)
      : readAccessor(data, indices, 1)
  return { positions, corners: trianglesOf(order, mode) }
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

function once<Key, Value>(read: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>()
  return (key) => (known.has(key) ? known : known.set(key, read(key))).get(key) as Value
}

export function readGltf(file: SourceFile): SceneMesh {
  const data = openGltf(file)
  const { gltf } = data
  const unknown = gltf.extensionsRequired.find((name) => !KNOWN_EXTENSIONS.test(name))
  if (unknown !== undefined) throw new InputError(`needs the extension ${quote(unknown)}, which Navpaint does not read`)
  const { placed, empties } = placeNodes(gltf)
  checkSize(gltf, placed)
  const builder = createMeshBuilder()
  const positionsOf = once((accessor: number) => readAccessor(data, accessor, 3))
  const geometryOf = once((primitive: GltfPrimitive) => compacted(readGeometry(data, primitive, positionsOf)))
  for (const each of placed) {
    within(`meshes[${each.node.mesh}]`, () => {
      for (const primitive of primitivesOf(gltf, each.node)) {
        const { name = '', pbrMetallicRoughness } = gltf.materials[primitive.material ?? -1] ?? {}
        const factor = pbrMetallicRoughness?.baseColorFactor
        const part = addPart(builder, each.names, name, factor && new Color().fromArray(factor).getHex())
        for (const matrix of instancesOf(data, each)) addInstance(builder, geometryOf(primitive), matrix, part)
      }
    })
  }
  return finishMesh(builder, empties)
}
