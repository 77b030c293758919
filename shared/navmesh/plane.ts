import type { Point } from '../level/types'

/**
 * The mesh is built on whole numbers, this many to a cell. The least radius is then 1, and across the largest level
 * `turn` is still exact.
 */
export const UNIT = 1000

export const inCells = ({ x, y }: Point): Point => ({ x: x / UNIT, y: y / UNIT })

/** Twice the area of ABC: above 0 if it runs clockwise with y down, which puts C on the right of AB. */
export function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const dx = b.x - a.x
  const dy = b.y - a.y
  const share = Math.min(1, Math.max(0, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy) || 0))
  return { x: a.x + share * dx, y: a.y + share * dy }
}
