/** Where actors walked and where they waited. */
import type { Point } from '../base/geometry'
import type { Grid } from '../level/grid'

/** A large level is counted in squares of several cells. */
const MOST_SQUARES_A_SIDE = 512

/** The steps that actors spent in each square of one floor, row by row. */
export interface FloorTraffic {
  walked: Uint32Array
  waited: Uint32Array
}

export interface Traffic {
  /** The side of a square, in cells. */
  size: number
  columns: number
  rows: number
  /** By floor; none where nobody has been. */
  floors: (FloorTraffic | undefined)[]
}

export function createTraffic(grid: Grid): Traffic {
  const size = Math.max(grid.nodeSpacing, Math.ceil(Math.max(grid.columns, grid.rows) / MOST_SQUARES_A_SIDE))
  return { size, columns: Math.ceil(grid.columns / size), rows: Math.ceil(grid.rows / size), floors: [] }
}

export function countTraffic(traffic: Traffic, floor: number, { x, y }: Point, kind: keyof FloorTraffic): void {
  const { size, columns, rows, floors } = traffic
  floors[floor] ??= { walked: new Uint32Array(columns * rows), waited: new Uint32Array(columns * rows) }
  floors[floor][kind][Math.floor(y / size) * columns + Math.floor(x / size)]++
}
