import type { Pair, Point } from '../../base/geometry'
import type { Layout } from '../types'

/** Drops the noise of binary fractions, which would make a file long and its diffs false. */
export function tidy(value: number): number {
  return Number(value.toPrecision(12)) + 0
}

/** Rounds a length from the pointer to a thousandth of a cell or finer, in few decimal digits. */
export function roundLength({ cellSize }: Layout, length: number): number {
  const digits = Math.min(12, Math.max(0, 3 - Math.floor(Math.log10(cellSize))))
  return Number(length.toFixed(digits)) + 0
}

export function toPair({ x, y }: Point): Pair {
  return [x, y]
}

export function toPoint([x, y]: Pair): Point {
  return { x, y }
}
