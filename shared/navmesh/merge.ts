/** Connectivity triangles into convex polygons by taking out the longest sides first (Hertel and Mehlhorn). */
import { distance, type Point } from '../base/geometry'
import { createSets, joinSets, rootOf } from '../graph/union-find'
import type { Walker } from '../surface/walker'
import { turn } from './plane'
import { groundAt, mostDip } from './relief'
import { nextSide, previousSide, triangleOf, type Triangulation } from './triangulation'
import { NO_ZONE } from './zones'

export interface Merged {
  /** The triangulation's sides that run round it, in order. */
  sides: number[]
  triangles: number[]
}

function isConvex(a: Point, b: Point, c: Point): boolean {
  return (turn(a, b, c) || (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y)) > 0
}

/** How far the corners' heights spread round their mean plane: by no more can two ways to triangulate them differ. */
function warpOf(walker: Walker, corners: readonly Point[]): number {
  const heights = corners.map(({ x, y }) => groundAt(walker, x, y))
  let [area, slopeX, slopeY] = [0, 0, 0]
  corners.forEach((corner, at) => {
    const next = corners[(at + 1) % corners.length]
    const mean = heights[at] + heights[(at + 1) % corners.length] - 2 * heights[0]
    area += turn(corners[0], corner, next)
    slopeX += mean * (next.y - corner.y)
    slopeY -= mean * (next.x - corner.x)
  })
  const offsets = corners.map(
    ({ x, y }, at) => heights[at] - (slopeX * (x - corners[0].x) + slopeY * (y - corners[0].y)) / area,
  )
  return Math.max(...offsets) - Math.min(...offsets)
}

/** `dips` is by triangle how far the ground is from it. */
export function mergeTriangles(walker: Walker, mesh: Triangulation, dips: number[]): Merged[] {
  const { points, starts, twins, fixed, zones } = mesh
  const nexts = starts.map((_, side) => nextSide(side))
  const previous = starts.map((_, side) => previousSide(side))
  const sets = createSets(zones.length)
  const startOf = (side: number): Point => points[starts[side]]
  const sidesAfter = (first: number): number[] => {
    const sides: number[] = []
    for (let side = nexts[first]; side !== first; side = nexts[side]) sides.push(side)
    return sides
  }
  const lengths = twins.map((twin, side) => (side < twin ? distance(startOf(side), startOf(twin)) : 0))
  const inner = [...starts.keys()].filter(
    (side) => side < twins[side] && !fixed[side] && zones[triangleOf(side)] !== NO_ZONE,
  )
  for (const side of inner.sort((a, b) => lengths[b] - lengths[a])) {
    const twin = twins[side]
    const staysConvex = (from: number, to: number): boolean =>
      isConvex(startOf(previous[from]), startOf(from), startOf(nexts[nexts[to]]))
    if (!staysConvex(side, twin) || !staysConvex(twin, side)) continue
    const dip = Math.max(dips[rootOf(sets, triangleOf(side))], dips[rootOf(sets, triangleOf(twin))])
    const corners = (): Point[] => [...sidesAfter(side), ...sidesAfter(twin)].map(startOf)
    if (walker.surface.heights && dip + warpOf(walker, corners()) > mostDip(walker)) continue
    joinSets(sets, triangleOf(side), triangleOf(twin))
    dips[rootOf(sets, triangleOf(side))] = dip
    for (const [from, to] of [
      [side, twin],
      [twin, side],
    ]) {
      nexts[previous[from]] = nexts[to]
      previous[nexts[to]] = previous[from]
    }
    nexts[side] = nexts[twin] = -1
  }

  const polygons = new Map<number, Merged>()
  zones.forEach((zone, triangle) => {
    if (zone === NO_ZONE) return
    const polygon = polygons.get(rootOf(sets, triangle)) ?? { sides: [], triangles: [] }
    polygons.set(rootOf(sets, triangle), polygon)
    polygon.triangles.push(triangle)
    for (let side = 3 * triangle; side < 3 * triangle + 3 && polygon.sides.length === 0; side++) {
      if (nexts[side] >= 0) polygon.sides = [side, ...sidesAfter(side)]
    }
  })
  return [...polygons.values()]
}
