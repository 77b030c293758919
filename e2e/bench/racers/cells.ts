import type { Point } from '../../../shared/base/geometry'
import { COSTS, type GridMap, type Query } from '../maps'

export const cellOf = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) })

/** Walks straight or diagonally from cell to cell. NaN if that misses an end, enters a wall or cuts a corner. */
export function costOfCells({ cells, width }: GridMap, points: readonly Point[], query: Query): number {
  const costAt = (x: number, y: number) => COSTS[cells[y * width + x]]
  let { x, y } = cellOf(query.from)
  let cost = 0
  for (const next of points.map(cellOf)) {
    while (x !== next.x || y !== next.y) {
      const [dx, dy] = [Math.sign(next.x - x), Math.sign(next.y - y)]
      if (costAt(x + dx, y) + costAt(x, y + dy) + costAt(x + dx, y + dy) === Infinity) return NaN
      cost += (Math.hypot(dx, dy) * (costAt(x, y) + costAt(x + dx, y + dy))) / 2
      x += dx
      y += dy
    }
  }
  return x === Math.floor(query.to.x) && y === Math.floor(query.to.y) ? cost : NaN
}
