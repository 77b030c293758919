/** Where a glTF document's nodes put its meshes. */
import { Matrix4 } from 'three/src/math/Matrix4.js'
import { Quaternion } from 'three/src/math/Quaternion.js'
import { Vector3 } from 'three/src/math/Vector3.js'
import { InputError, within } from '../../../base/input-error'
import { LIMITS } from '../../../base/limits'
import type { SceneMesh } from '../../../scene/mesh'
import { readAccessor, type GltfData } from './gltf-data'
import { itemOf, type Gltf, type GltfNode } from './gltf-schema'
import { isLeftOut } from './names'

/** How many of the nodes above an object it can be mapped by. */
const MOST_NAMES = 32

/** A node, where it stands in the scene. */
export interface Placed {
  index: number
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

/** Without a scene, the nodes that have no parent; if all have one, they make a cycle, which the walk finds. */
function rootsOf(gltf: Gltf): number[] {
  if (gltf.scenes.length > 0) return [...new Set(itemOf(gltf, 'scenes', gltf.scene).nodes)]
  const children = new Set(gltf.nodes.flatMap((node) => node.children))
  const roots = [...gltf.nodes.keys()].filter((index) => !children.has(index))
  return roots.length > 0 ? roots : [...gltf.nodes.keys()]
}

/** The nodes of the file's own scene, by index. */
export function placeNodes(gltf: Gltf): Map<number, Placed> {
  const waiting = rootsOf(gltf).map((index) => ({ index, above: new Matrix4(), outer: [] as string[] }))
  const placed = new Map<number, Placed>()
  for (const { index, above, outer } of waiting) {
    if (placed.has(index)) throw new InputError(`nodes[${index}] is its own ancestor, or has two parents`)
    const node = itemOf(gltf, 'nodes', index)
    const matrix = matrixOf(node).premultiply(above)
    const name = node.name || (gltf.meshes[node.mesh ?? -1]?.name ?? '')
    const names = name ? [name, ...outer.slice(0, MOST_NAMES)] : outer
    for (const child of node.children) waiting.push({ index: child, above: matrix, outer: names })
    placed.set(index, { index, node, names, matrix })
  }
  return placed
}

export function emptiesOf(gltf: Gltf, placed: Map<number, Placed>): SceneMesh['empties'] {
  const joints = new Set(gltf.skins.flatMap((skin) => skin.joints))
  const bones = new Set([...joints].flatMap((joint) => [joint, ...(gltf.nodes[joint]?.children ?? [])]))
  return [...placed.values()].flatMap(({ index, node, names, matrix }) => {
    const holds = [node.mesh, node.camera, node.children[0], node.extensions?.KHR_lights_punctual]
    if (!node.name || holds.some((each) => each !== undefined) || bones.has(index) || names.some(isLeftOut)) return []
    const at = new Vector3().setFromMatrixPosition(matrix)
    return at.length() <= LIMITS.magnitude ? { name: node.name, ...at } : []
  })
}

/** A skin takes the place of its node's transform. At rest all its joints agree, so the first speaks for them. */
export function skinMatrix(data: GltfData, placed: Map<number, Placed>, index: number): Matrix4 {
  const { joints, inverseBindMatrices } = itemOf(data.gltf, 'skins', index)
  const matrix = new Matrix4()
  if (inverseBindMatrices !== undefined)
    matrix.fromArray(within(`skins[${index}]`, () => readAccessor(data, inverseBindMatrices, 16)))
  return matrix.premultiply(placed.get(joints[0])?.matrix ?? new Matrix4())
}

export function instanceCount(gltf: Gltf, { extensions }: GltfNode): number {
  const accessors = Object.values(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {})
  const [count = 1, ...others] = accessors.map((index) => itemOf(gltf, 'accessors', index).count)
  if (others.some((other) => other !== count)) throw new InputError('the attributes of its instances differ in length')
  return count
}

export function* instancesOf(data: GltfData, node: GltfNode, matrix: Matrix4): Generator<Matrix4> {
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
