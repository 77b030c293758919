import type { Point } from '../base/geometry'
import { turn } from './plane'

/** A side that a path crosses, as seen when walking through it. */
export interface Portal {
  left: Point
  right: Point
}

const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y

/** The shortest line from `start` to `end` through the portals, in order. */
export function funnel(start: Point, between: readonly Portal[], end: Point): Point[] {
  const portals = [...between, { left: end, right: end }]
  const line = [start]
  for (let first = 0; first < portals.length;) {
    const apex = line[line.length - 1]
    // Each edge of the funnel, and the portal that it rests on.
    const edges = { left: { point: apex, at: first }, right: { point: apex, at: first } }
    let corner: { point: Point; at: number } | undefined
    for (let at = first; at < portals.length && !corner; at++) {
      for (const [hand, other, inward] of [
        ['left', 'right', 1],
        ['right', 'left', -1],
      ] as const) {
        const point = portals[at][hand]
        if (corner || turn(apex, edges[hand].point, point) * inward < 0) continue
        if (turn(apex, edges[other].point, point) * inward > 0) corner = edges[other]
        else edges[hand] = { point, at }
      }
    }
    if (!corner) break
    line.push(corner.point)
    first = corner.at + 1
  }
  return isSame(line[line.length - 1], end) ? line : [...line, end]
}
