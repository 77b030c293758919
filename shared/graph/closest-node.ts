/** Where a point joins the graph. Positions are in cells, and nodes are indexes into their floor's arrays. */
import { distance, type Point } from '../base/geometry'
import { growRegion, intersectRegions, isEmptyRegion, regionHolds, TILE } from '../base/region'
import { createMask, isBlocked, type Mask } from '../surface/mask'
import { fits, isSweepClear, runsAgainst } from '../surface/trace'
import { LEAST_RADIUS, markGround, type Walker } from '../surface/walker'
import { boxIndex, gapNodesOfBox, inReadingOrder, nodePosition, type FloorGraph } from './floor-graph'

/** How the agent stands at a point. Unless it `fits`, a route starts or ends at the node instead. */
export type Fit = 'fits' | 'nearWall' | 'blocked'

export interface ClosestNode {
  fit: Fit
  /** -1 if the point has no node. */
  index: number
}

/** How far, in cells, a point under a door or an obstacle looks for a node on its own side of the walls. */
const COVERED_REACH = 32

/** Distances that differ only by rounding get one rank. */
export function nearnessRank(length: number): number {
  return Math.round(length * 1e9)
}

/** Whether a gap node may stand on the border of a box. */
function hasGapNodesRound({ gaps, stride }: FloorGraph, box: number): boolean {
  return (
    gaps !== undefined &&
    (gaps.marks[box] | gaps.marks[box + 1] | gaps.marks[box + stride] | gaps.marks[box + stride + 1]) !== 0
  )
}

const byPosition = (floor: FloorGraph, a: number, b: number): number =>
  inReadingOrder(nodePosition(floor, a), nodePosition(floor, b))

/** The nearest node within `reach` of `point` to which a disc can be swept from `start`, of those that `accepts`. */
function nearestInSight(
  floor: FloorGraph,
  point: Point,
  reach: number,
  mask: Mask,
  radius: number,
  start: Point,
  accepts?: (node: Point) => boolean,
): number {
  const { spacing, areas, extent } = floor
  const inSight = (index: number): boolean => {
    const node = nodePosition(floor, index)
    return isSweepClear(mask, radius, start.x, start.y, node.x, node.y) && (!accepts || accepts(node))
  }
  // Nearly always it is the node of the point's own box; on a border, of the box above or to the left.
  const ownColumn = Math.ceil(point.x / spacing) - 1
  const ownRow = Math.ceil(point.y / spacing) - 1
  const own = regionHolds(extent, ownColumn, ownRow) ? boxIndex(floor, ownColumn, ownRow) : -1
  const furthest = nearnessRank(reach)
  const rankOf = (index: number): number => nearnessRank(distance(point, nodePosition(floor, index)))
  const isPlain = own >= 0 && areas[own] !== 0 && !hasGapNodesRound(floor, own)
  if (isPlain && rankOf(own) <= furthest && inSight(own)) return own

  const box = { left: ownColumn, top: ownRow, right: ownColumn + 1, bottom: ownRow + 1 }
  // Ring by ring, since a wide agent's reach holds many thousands of nodes and one of the first is usually in sight.
  for (let ring = 2 * spacing, tried = -1; tried < furthest; ring *= 2) {
    const last = Math.min(nearnessRank(ring), furthest)
    const near = growRegion(box, Math.ceil(Math.min(ring, reach) / spacing) + 1)
    const { left, top, right, bottom } = intersectRegions(near, extent)
    const candidates: { index: number; rank: number }[] = []
    const consider = (index: number): void => {
      const rank = rankOf(index)
      if (rank > tried && rank <= last) candidates.push({ index, rank })
    }
    for (let row = top; row < bottom; row++) {
      for (let index = boxIndex(floor, left, row); index < boxIndex(floor, right, row); index++) {
        if (areas[index] !== 0) consider(index)
        if (floor.gaps) for (const node of gapNodesOfBox(floor, index)) consider(node - floor.firstNode)
      }
    }
    candidates.sort((a, b) => a.rank - b.rank || byPosition(floor, a.index, b.index))
    const seen = candidates.find(({ index }) => inSight(index))
    if (seen) return seen.index
    tried = last
  }
  return -1
}

export interface NodeFilter {
  accepts(index: number): boolean
  /** False if no node of the tile that holds this box is accepted. */
  tileMayHold(index: number): boolean
}

/** The accepted nodes that are nearest to the point, however far, in reading order. */
export function nearestNodes(floor: FloorGraph, point: Point, filter?: NodeFilter): number[] {
  const { spacing, areas, extent } = floor
  if (isEmptyRegion(extent)) return []
  const ownColumn = Math.min(Math.max(Math.floor(point.x / spacing), extent.left), extent.right - 1)
  const ownRow = Math.min(Math.max(Math.floor(point.y / spacing), extent.top), extent.bottom - 1)
  let nearest: number[] = []
  let bestRank = Infinity
  let limit = Infinity
  const offer = (index: number, squared: number): void => {
    const rank = nearnessRank(Math.sqrt(squared))
    if (rank < bestRank) {
      nearest = []
      bestRank = rank
      limit = squared * (1 + 1e-8) + 1e-8
    }
    if (rank === bestRank) nearest.push(index)
  }
  const scan = (row: number, first: number, step: number): void => {
    const dy = (row + 0.5) * spacing - point.y
    for (let column = first; column >= extent.left && column < extent.right; column += step) {
      const dx = (column + 0.5) * spacing - point.x
      if (dx * dx + dy * dy > limit) return
      const index = boxIndex(floor, column, row)
      if (filter && !filter.tileMayHold(index)) {
        column += (step > 0 ? TILE - 1 : 0) - ((column - extent.left) % TILE)
        continue
      }
      if (areas[index] === 0 || (filter && !filter.accepts(index))) continue
      offer(index, dx * dx + dy * dy)
      return
    }
  }
  const scanRow = (row: number): boolean => {
    const dy = (row + 0.5) * spacing - point.y
    if (row < extent.top || row >= extent.bottom || dy * dy > limit) return false
    scan(row, ownColumn, 1)
    scan(row, ownColumn - 1, -1)
    return true
  }
  for (let away = 0, near = true; near; away++) {
    const below = scanRow(ownRow + away)
    near = scanRow(ownRow - away - 1) || below
  }
  for (const [node, { x, y }] of floor.gaps?.positions ?? []) {
    const squared = (x - point.x) * (x - point.x) + (y - point.y) * (y - point.y)
    if (squared <= limit && (!filter || filter.accepts(node - floor.firstNode))) offer(node - floor.firstNode, squared)
  }
  return nearest.sort((a, b) => byPosition(floor, a, b))
}

/** How far a point looks for a node that it can walk to. */
export function nodeReach({ walker, spacing }: FloorGraph): number {
  return (walker.agent.radius === 0 ? 0 : walker.radius) + 3 * spacing
}

/** The ground round a blocked cell, were all doors and obstacles gone, if only they block it. */
export function groundUnderCover(walker: Walker, column: number, row: number): Mask | undefined {
  const { covers, extent } = walker.surface
  if (covers.size === 0 || !regionHolds(extent, column, row)) return undefined
  const cell = { left: column, top: row, right: column + 1, bottom: row + 1 }
  const ground = createMask(intersectRegions(growRegion(cell, COVERED_REACH + 2), extent))
  markGround(walker, ground, ground.extent)
  return isBlocked(ground, column, row) ? undefined : ground
}

/** On one-way ground it matters whether the agent `leaves` the point for the node, or `reaches` it from there. */
export type Approach = 'leaves' | 'reaches'

export function closestNode(floor: FloorGraph, point: Point, approach: Approach = 'leaves'): ClosestNode {
  const { walker } = floor
  const { blocked, radius } = walker
  if (fits(walker, point.x, point.y)) {
    const accepts = (node: Point): boolean =>
      !(approach === 'leaves' ? runsAgainst(walker, point, node) : runsAgainst(walker, node, point))
    return { fit: 'fits', index: nearestInSight(floor, point, nodeReach(floor), blocked, radius, point, accepts) }
  }
  const column = Math.floor(point.x)
  const row = Math.floor(point.y)
  const centre = { x: column + 0.5, y: row + 0.5 }
  if (!isBlocked(blocked, column, row)) {
    return { fit: 'nearWall', index: nearestInSight(floor, point, nodeReach(floor), blocked, LEAST_RADIUS, centre) }
  }
  const ground = groundUnderCover(walker, column, row)
  const index = ground ? nearestInSight(floor, point, COVERED_REACH, ground, LEAST_RADIUS, centre) : -1
  return { fit: 'blocked', index: index >= 0 ? index : (nearestNodes(floor, point)[0] ?? -1) }
}
