import type { Point } from '../base/geometry'
import { coarsenRegion, regionSize, type Region } from '../base/region'
import type { Walker } from '../surface/walker'
import { STEP_X, STEP_Y } from './directions'

/** A short step between two nodes, of which at least one is a gap node. */
export interface GapEdge {
  to: number
  /** Of the walk there, and of the walk back. One that runs against one-way ground is infinite. */
  cost: number
  costBack: number
}

/** The nodes on cell sides and corners, where the centres miss a gap. `gap-rule.ts` says where that is. */
export interface Gaps {
  /** By box, a bit for each of its `HALF_PLACES` that has gap edges. */
  marks: Uint8Array
  /** By box times four plus that place: the gap node there. */
  nodeAt: Map<number, number>
  /** By node. */
  positions: Map<number, Point>
  edges: Map<number, GapEdge[]>
}

/** A cell's corner, top side, left side and centre, counted from that corner. */
export const HALF_PLACES: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 0.5, y: 0 },
  { x: 0, y: 0.5 },
  { x: 0.5, y: 0.5 },
]
export const CENTRE = 3

/**
 * One agent's nodes and edges on one floor. A node is `firstNode` plus its index. A box's index is its place in these
 * arrays, and a gap node's lies beyond them.
 */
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
  /** A bit for each direction in which the node has an edge that runs both ways. */
  edges: Uint8Array
  /** Once there is one-way ground: a byte of the edges that only leave the node, and above it those that only reach it. */
  oneWays: Uint16Array | undefined
  /** By direction, what to add to an index to get the neighbour's. */
  offsets: Int32Array
  /**
   * Held only where an edge crosses more than two cells: for each node's four forward edges, the mean of the costs
   * there and back. Currents apart, the two differ only by the climb, which the heights of the ends give.
   */
  meanCosts: Float64Array | undefined
  /** Only for an agent that is wider than a cell, with `nodeSpacing` 1. */
  gaps: Gaps | undefined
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
    oneWays: undefined,
    offsets: Int32Array.from(STEP_X, (stepX, direction) => stepX + STEP_Y[direction] * stride),
    meanCosts: spacing > 1 ? new Float64Array(4 * size) : undefined,
    gaps:
      spacing === 1 && walker.radius > 0.5
        ? { marks: new Uint8Array(size), nodeAt: new Map(), positions: new Map(), edges: new Map() }
        : undefined,
  }
}

/** The index of the box at a column and row of nodes inside the extent. */
export function boxIndex({ extent, stride }: FloorGraph, column: number, row: number): number {
  return (row - extent.top) * stride + column - extent.left
}

/** In cells: the centre of a box, or the place of a gap node. */
export function nodePosition({ extent, stride, spacing, areas, gaps, firstNode }: FloorGraph, index: number): Point {
  if (index >= areas.length) return gaps?.positions.get(firstNode + index) as Point
  const row = (index / stride) | 0
  return { x: (extent.left + index - row * stride + 0.5) * spacing, y: (extent.top + row + 0.5) * spacing }
}

/** The edges that leave a node for other boxes, of which a gap node has none. */
export function edgesOf({ edges, oneWays }: FloorGraph, index: number): number {
  return index < edges.length ? edges[index] | (oneWays ? oneWays[index] & 0xff : 0) : 0
}

/** The directions from which an edge reaches it. */
export function edgesInto({ edges, oneWays }: FloorGraph, index: number): number {
  return index < edges.length ? edges[index] | (oneWays ? oneWays[index] >> 8 : 0) : 0
}

/** The directions in which it has an edge, whichever way that runs. */
export const joinsOf = (floor: FloorGraph, index: number): number => edgesOf(floor, index) | edgesInto(floor, index)

const NO_EDGES: readonly GapEdge[] = []

export function hasGapEdges({ gaps, areas }: FloorGraph, index: number): boolean {
  return gaps !== undefined && (index >= areas.length || gaps.marks[index] >> CENTRE === 1)
}

export function gapEdgesOf(floor: FloorGraph, node: number): readonly GapEdge[] {
  return (hasGapEdges(floor, node - floor.firstNode) && floor.gaps?.edges.get(node)) || NO_EDGES
}

/** The gap nodes on the corner and the top and left side of a box. */
export function gapNodesOfBox({ gaps }: FloorGraph, index: number): number[] {
  if (!gaps || (gaps.marks[index] & ~(1 << CENTRE)) === 0) return []
  return [0, 1, 2].flatMap((place) => gaps.nodeAt.get(4 * index + place) ?? [])
}

export function inReadingOrder(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x
}

/** Their numbers depend on the edits that led to them, so whatever is shown or chosen goes by this order. */
export function gapNodesInOrder({ gaps }: FloorGraph): number[] {
  return [...(gaps?.positions ?? [])].sort((a, b) => inReadingOrder(a[1], b[1])).map(([node]) => node)
}
