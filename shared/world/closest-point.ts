/**
 * The nearest point at which an agent fits. Where it fits is bounded by lines beside the walls and by circles round
 * their corners, so that point is the foot of a perpendicular on one of them, or a crossing of two. Positions are in cells.
 */
import { distance, type Point } from '../base/geometry'
import { closestNode, groundUnderCover, nodeReach } from '../graph/closest-node'
import { nodePosition, type FloorGraph } from '../graph/floor-graph'
import { isBlocked, type Mask } from '../surface/mask'
import { fits, isSweepClear } from '../surface/trace'
import { LEAST_RADIUS } from '../surface/walker'

interface Outlines {
  xs: Set<number>
  ys: Set<number>
  corners: Point[]
}

function outlinesNear(mask: Mask, radius: number, point: Point, reach: number): Outlines {
  const outlines: Outlines = { xs: new Set(), ys: new Set(), corners: [] }
  const { left, top, right, bottom } = mask.extent
  for (let y = Math.max(top, Math.floor(point.y - reach)); y <= Math.min(bottom, point.y + reach); y++) {
    const across = Math.sqrt(Math.max(0, reach * reach - (y - point.y) * (y - point.y))) + 1
    for (let x = Math.max(left, Math.floor(point.x - across)); x <= Math.min(right, point.x + across); x++) {
      const here = isBlocked(mask, x, y)
      const west = isBlocked(mask, x - 1, y)
      const north = isBlocked(mask, x, y - 1)
      if (here !== west) outlines.xs.add(here ? x - radius : x + radius)
      if (here !== north) outlines.ys.add(here ? y - radius : y + radius)
      if (+here + +west + +north + +isBlocked(mask, x - 1, y - 1) === 1) outlines.corners.push({ x, y })
    }
  }
  return outlines
}

function candidatesOn({ xs, ys, corners }: Outlines, radius: number, point: Point): Point[] {
  const found: Point[] = []
  const halfChord = (away: number): number[] => {
    const half = Math.sqrt(radius * radius - away * away)
    return half >= 0 ? [-half, half] : []
  }
  for (const x of [...xs, point.x]) for (const y of [...ys, point.y]) found.push({ x, y })
  corners.forEach((corner, index) => {
    const share = radius / (distance(corner, point) || 1)
    found.push({ x: corner.x + (point.x - corner.x) * share, y: corner.y + (point.y - corner.y) * share })
    for (const x of xs) for (const half of halfChord(x - corner.x)) found.push({ x, y: corner.y + half })
    for (const y of ys) for (const half of halfChord(y - corner.y)) found.push({ x: corner.x + half, y })
    for (const other of corners.slice(0, index)) {
      const apart = distance(corner, other)
      const [dx, dy] = [other.x - corner.x, other.y - corner.y]
      for (const half of halfChord(apart / 2)) {
        found.push({ x: corner.x + dx / 2 - (dy * half) / apart, y: corner.y + dy / 2 + (dx * half) / apart })
      }
    }
  })
  return found
}

/** Like the closest node, it is never behind a wall unless the point is inside one. */
export function closestPoint(floor: FloorGraph, point: Point): Point | undefined {
  const { walker } = floor
  const { fit, index } = closestNode(floor, point)
  if (fit === 'fits') return point
  const node = index < 0 ? undefined : nodePosition(floor, index)
  const furthest = node ? distance(point, node) : nodeReach(floor)
  const [column, row] = [Math.floor(point.x), Math.floor(point.y)]
  const walls = fit === 'nearWall' ? walker.blocked : groundUnderCover(walker, column, row)
  const outlines = outlinesNear(walker.blocked, walker.radius, point, furthest + walker.radius + 2)
  const nearest = candidatesOn(outlines, walker.radius, point)
    .filter((each) => distance(point, each) < furthest)
    .sort((a, b) => distance(point, a) - distance(point, b) || a.y - b.y || a.x - b.x)
    .find(
      ({ x, y }) => fits(walker, x, y) && (!walls || isSweepClear(walls, LEAST_RADIUS, column + 0.5, row + 0.5, x, y)),
    )
  return nearest ?? node
}
