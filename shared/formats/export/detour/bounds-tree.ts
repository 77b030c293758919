/** The tree of bounding boxes by which Detour finds a tile's polygons near a point. */
import type { Vertex } from '../../../navmesh/types'

export interface Bounds {
  least: number[]
  most: number[]
}

/** In depth-first order. `index` is a leaf's polygon, or minus the number of nodes that a branch spans. */
export interface TreeNode extends Bounds {
  index: number
}

export function unite(all: readonly Bounds[]): Bounds {
  const [least, most] = [Infinity, -Infinity].map((start) => [start, start, start])
  for (const each of all) {
    for (let axis = 0; axis < 3; axis++) {
      least[axis] = Math.min(least[axis], each.least[axis])
      most[axis] = Math.max(most[axis], each.most[axis])
    }
  }
  return { least, most }
}

export const boundsOf = (vertices: readonly Vertex[]): Bounds => unite(vertices.map((at) => ({ least: at, most: at })))

/** Boxes are in whole steps from `corner`, `steps` to a unit, rounded outward. */
export function boundsTree(polygons: readonly Bounds[], corner: readonly number[], steps: number): TreeNode[] {
  const nodes: TreeNode[] = []
  const add = (leaves: TreeNode[]): void => {
    if (leaves.length === 1) return void nodes.push(leaves[0])
    const { least, most } = unite(leaves)
    nodes.push({ least, most, index: 1 - 2 * leaves.length })
    const sizes = most.map((value, axis) => value - least[axis])
    const axis = sizes.indexOf(Math.max(...sizes))
    leaves.sort((a, b) => a.least[axis] + a.most[axis] - b.least[axis] - b.most[axis])
    add(leaves.slice(0, leaves.length >> 1))
    add(leaves.slice(leaves.length >> 1))
  }
  add(
    polygons.map(({ least, most }, index) => ({
      least: least.map((value, axis) => Math.max(0, Math.floor((value - corner[axis]) * steps))),
      most: most.map((value, axis) => Math.ceil((value - corner[axis]) * steps)),
      index,
    })),
  )
  return nodes
}
