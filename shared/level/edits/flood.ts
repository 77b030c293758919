import { uniteRegions, type Region } from '../../base/region'
import { toWorldPoint, type Grid } from '../grid'
import type { Paint, TilesShape } from '../shape-types'
import { EMPTY_TILE, writeTileRow } from '../tile-rows'
import { tidy } from './tidy'

/** One shape for the cells that `belongs` accepts and that join the given cell by their sides. */
export function floodShape(
  grid: Grid,
  [column, row]: [number, number],
  belongs: (column: number, row: number) => boolean,
  paint: Paint,
): TilesShape {
  const taken = new Array<Uint8Array | undefined>(grid.rows)
  const isFree = (x: number, y: number): boolean => !taken[y]?.[x] && belongs(x, y)
  let bounds: Region = { left: 0, top: 0, right: 0, bottom: 0 }
  const seeds = [column, row]
  while (seeds.length > 0) {
    const [x, y] = seeds.splice(-2)
    if (!isFree(x, y)) continue
    let left = x
    let right = x + 1
    while (left > 0 && belongs(left - 1, y)) left--
    while (right < grid.columns && belongs(right, y)) right++
    taken[y] = (taken[y] ?? new Uint8Array(grid.columns)).fill(1, left, right)
    bounds = uniteRegions(bounds, { left, top: y, right, bottom: y + 1 })
    for (const next of [y - 1, y + 1]) {
      if (next < 0 || next >= grid.rows) continue
      for (let each = left, inRun = false; each < right; each++) {
        const free = isFree(each, next)
        if (free && !inRun) seeds.push(each, next)
        inRun = free
      }
    }
  }
  const { left, top, right, bottom } = bounds
  const rows = taken
    .slice(top, bottom)
    .map((cells) => writeTileRow(right - left, (offset) => (cells?.[left + offset] ? '#' : EMPTY_TILE)))
  const { x, y } = toWorldPoint(grid, { x: left, y: top })
  return { type: 'tiles', x: tidy(x), y: tidy(y), tileSize: grid.cellSize, legend: { '#': paint }, rows }
}
