/** Height detail: the triangles from which Detour reads the ground's height inside a polygon. */
import { distance, type Point } from '../../../base/geometry'
import type { Vector } from '../../../level/axes'
import { turn, UNIT } from '../../../navmesh/plane'
import { deepestInTriangle, deepestOnLine, groundAt, mostDip } from '../../../navmesh/relief'
import type { Walker } from '../../../surface/walker'
import { splitConvex } from './convex'

/** Detour counts a polygon's triangles in a byte. Their corners are fewer, by two at most. */
const MOST_TRIANGLES = 250
/** Of the agent's `maxDip`. */
const DETAIL_SHARE = 0.25
const LEAST_SIDE = 0.05 * UNIT

export interface DetailTriangle {
  /** Clockwise with y down. Those of the polygon are the polygon's own objects. */
  corners: readonly Vector[]
  /** Whether the side from each corner to the next lies on the polygon's outline. */
  isOuter: boolean[]
}

/** A side is split for its own sake alone, so the triangles on its two sides split it alike. Nothing if it is near enough. */
function splitOnce(walker: Walker, { corners, isOuter }: DetailTriangle, tolerance: number): DetailTriangle[] {
  const onGround = ({ x, y }: Point): Vector => ({ x, y, z: groundAt(walker, x, y) })
  const isApart = (point: Point, others: readonly Point[]): boolean =>
    others.every((other) => distance(point, other) >= LEAST_SIDE)
  const lengthOf = (side: number): number => distance(corners[side], corners[(side + 1) % 3])
  for (const side of [0, 1, 2].sort((a, b) => lengthOf(b) - lengthOf(a))) {
    const [a, b, c] = [0, 1, 2].map((at) => corners[(side + at) % 3])
    const [ab, bc, ca] = [0, 1, 2].map((at) => isOuter[(side + at) % 3])
    const dip = deepestOnLine(walker, a, b)
    if (dip.depth <= tolerance || !isApart(dip, [a, b])) continue
    const middle = onGround(dip)
    return [
      { corners: [a, middle, c], isOuter: [ab, false, ca] },
      { corners: [middle, b, c], isOuter: [ab, bc, false] },
    ]
  }
  const dip = deepestInTriangle(walker, corners)
  const isInside = corners.every((from, at) => turn(from, corners[(at + 1) % 3], dip) > lengthOf(at))
  if (dip.depth <= tolerance || !isInside) return []
  const middle = onGround(dip)
  return corners.map((from, at) => ({
    corners: [from, corners[(at + 1) % 3], middle],
    isOuter: [isOuter[at], false, false],
  }))
}

export function detailOf(walker: Walker, outline: readonly Vector[]): DetailTriangle[] {
  const coarse = splitConvex(outline, 3).map((corners) => ({
    corners,
    isOuter: corners.map((from, at) => outline[(outline.indexOf(from) + 1) % outline.length] === corners[(at + 1) % 3]),
  }))
  if (!walker.surface.heights) return coarse
  for (let tolerance = DETAIL_SHARE * mostDip(walker); ; tolerance *= 1.5) {
    const [waiting, done]: DetailTriangle[][] = [[...coarse], []]
    while (waiting.length + done.length <= MOST_TRIANGLES) {
      const triangle = waiting.pop()
      if (!triangle) return done
      const parts = splitOnce(walker, triangle, tolerance)
      if (parts.length === 0) done.push(triangle)
      waiting.push(...parts)
    }
  }
}
