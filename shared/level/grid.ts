import type { Point } from '../base/geometry'
import { InputError } from '../base/input-error'
import { LIMITS } from '../base/limits'
import type { Region } from '../base/region'
import type { Layout } from './types'

/** A layout with its cells counted. The core works in cell units, measured from the level's top left corner. */
export interface Grid extends Layout {
  columns: number
  rows: number
}

const countCells = (length: number, cellSize: number): number => Math.max(1, Math.ceil(length / cellSize - 1e-6))

export function gridOf({ origin, width, height, cellSize, nodeSpacing, neighbours }: Layout): Grid {
  const columns = countCells(width, cellSize)
  const rows = countCells(height, cellSize)
  return { origin, width, height, cellSize, nodeSpacing, neighbours, columns, rows }
}

export function checkGridSize({ columns, rows }: Grid): void {
  if (columns <= LIMITS.side && rows <= LIMITS.side && columns * rows <= LIMITS.cells) return
  throw new InputError(
    `${columns} by ${rows} cells is past the limit of ${LIMITS.cells} cells and ${LIMITS.side} a side; use a larger cellSize`,
  )
}

/** A length in cells. Rounding it makes 0.3 / 0.1 exactly 3, so that a moved or scaled level routes alike. */
export function toCells(grid: Layout, length: number): number {
  return Math.round((length / grid.cellSize) * 1e8) / 1e8
}

export function toCellPoint(grid: Layout, point: Point): Point {
  return { x: toCells(grid, point.x - grid.origin.x), y: toCells(grid, point.y - grid.origin.y) }
}

export function toWorldPoint(grid: Layout, point: Point): Point {
  return { x: grid.origin.x + point.x * grid.cellSize, y: grid.origin.y + point.y * grid.cellSize }
}

export function wholeRegion(grid: Grid): Region {
  return { left: 0, top: 0, right: grid.columns, bottom: grid.rows }
}
