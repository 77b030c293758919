import type { Point } from '../base/geometry'
import { coarsenRegion, regionSize, type Region } from '../base/region'
import type { Walker } from '../surface/walker'
import { STEP_X, STEP_Y } from './directions'

/** One agent's nodes and edges on one floor. A node is `firstNode` plus its index in these arrays. */
export interface FloorGraph {
  walker: Walker
  /** The floor's index in the level. */
  floor: number
  /** Cells from one node to the next. */
  spacing: number
  /** The boxes that are held, counted in nodes from the level's corner. */
  extent: Region
  /** Boxes in a row of the arrays. */
  stride: number
  firstNode: number
  /** The value of the cell under each node; 0 where the agent does not fit. */
  areas: Uint8Array
  /** A bit for each direction in which the node has an edge. */
  edges: Uint8Array
  /** By direction, what to add to an index to get the neighbour's. */
  offsets: Int32Array
  /**
   * Held only where an edge crosses more than two cells: for each node's four forward edges, the mean of the costs
   * there and back. The two differ only by the climb, which the heights of the ends give.
   */
  meanCosts: Float64Array | undefined
}

/** A floor with no nodes yet. */
export function emptyFloorGraph(walker: Walker, floor: number, firstNode: number): FloorGraph {
  const spacing = walker.surface.grid.nodeSpacing
  const extent = coarsenRegion(walker.surface.extent, spacing)
  const stride = extent.right - extent.left
  const size = regionSize(extent)
  return {
    walker,
    floor,
    spacing,
    extent,
    stride,
    firstNode,
    areas: new Uint8Array(size),
    edges: new Uint8Array(size),
    offsets: Int32Array.from(STEP_X, (stepX, direction) => stepX + STEP_Y[direction] * stride),
    meanCosts: spacing > 1 ? new Float64Array(4 * size) : undefined,
  }
}

/** The index of the box at a column and row of nodes inside the extent. */
export function boxIndex({ extent, stride }: FloorGraph, column: number, row: number): number {
  return (row - extent.top) * stride + column - extent.left
}

/** The centre of a box, in cells. */
export function boxCentre({ extent, stride, spacing }: FloorGraph, index: number): Point {
  const row = (index / stride) | 0
  return { x: (extent.left + index - row * stride + 0.5) * spacing, y: (extent.top + row + 0.5) * spacing }
}
