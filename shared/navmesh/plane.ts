import type { Point } from '../base/geometry'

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
