/** How far it is to the nearest blocked cell. Positions and lengths are in cells. */
import { regionHolds } from '../base/region'
import { lowestBit, type Mask } from '../surface/mask'

/** How many cells are free in a row from `column` on, rightward (1) or leftward (-1); at most `most`. */
export function freeRun(
  { extent, stride, bits }: Mask,
  column: number,
  row: number,
  way: number,
  most: number,
): number {
  if (!regionHolds(extent, column, row)) return 0
  const rowStart = (row - extent.top) * stride
  const first = column - extent.left
  let count = 0
  for (let offset = first; count < most && offset >= 0; offset = first + way * count) {
    const word = bits[rowStart + (offset >> 5)]
    const ahead = way > 0 ? word >>> offset : word << (31 - (offset & 31))
    if (ahead !== 0) return Math.min(most, count + (way > 0 ? lowestBit(ahead) : Math.clz32(ahead)))
    count += way > 0 ? 32 - (offset & 31) : (offset & 31) + 1
  }
  return Math.min(most, count)
}

/** The radius of the largest disc that fits at a point; at most `most`. */
export function clearanceAt(mask: Mask, x: number, y: number, most: number): number {
  const column = Math.floor(x)
  const reach = Math.ceil(most) + 1
  let least = most * most
  for (let way = 1; way >= -1; way -= 2) {
    for (let row = way > 0 ? Math.floor(y) : Math.floor(y) - 1; ; row += way) {
      const dy = Math.max(row - y, y - row - 1, 0)
      if (dy * dy >= least) break
      const right = column + freeRun(mask, column, row, 1, reach) - x
      const left = x - column - 1 + freeRun(mask, column, row, -1, reach)
      const dx = Math.max(Math.min(left, right), 0)
      least = Math.min(least, dx * dx + dy * dy)
    }
  }
  return Math.sqrt(least)
}
