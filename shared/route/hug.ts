/** Moves bends onto the corners of areas, where a cheapest line most often turns. Positions are in cells. */
import { distance } from '../base/geometry'
import { regionHolds } from '../base/region'
import { stillRate } from '../surface/cost'
import { cellIndex } from '../surface/surface'
import type { Walker } from '../surface/walker'
import { bendNear, GRAIN, tryVia, type Bend, type BentLine } from './bends'

/** Just inside the first of the cheapest of the four cells round a corner. None if all cost the same, or one is closed. */
function besideCorner(walker: Walker, x: number, y: number): Bend | undefined {
  const { surface } = walker
  let cheapest = 0
  let least = Infinity
  let greatest = 0
  for (let cell = 0; cell < 4; cell++) {
    const [column, row] = [x - 1 + (cell & 1), y - 1 + (cell >> 1)]
    const rate = regionHolds(surface.extent, column, row)
      ? stillRate(walker, cellIndex(surface, column, row))
      : Infinity
    if (rate < least) cheapest = cell
    least = Math.min(least, rate)
    greatest = Math.max(greatest, rate)
  }
  if (least === greatest || greatest === Infinity) return undefined
  return bendNear(x + ((cheapest & 1) - 0.5) * GRAIN, y + ((cheapest >> 1) - 0.5) * GRAIN)
}

/** Tries each bend at each such corner of its cell. If none will do and there are two, it tries both. */
export function hug(line: BentLine): void {
  const { walker, bends } = line
  for (let at = 1; at < bends.length - 1; at++) {
    const bend = bends[at]
    const corners: Bend[] = []
    for (let corner = 0; corner < 4; corner++) {
      const beside = besideCorner(walker, Math.floor(bend.x) + (corner & 1), Math.floor(bend.y) + (corner >> 1))
      if (beside) corners.push(beside)
    }
    for (const corner of corners) tryVia(line, at - 1, at + 1, corner)
    if (bends[at] !== bend || corners.length !== 2) continue
    if (distance(bends[at - 1], corners[1]) < distance(bends[at - 1], corners[0])) corners.reverse()
    if (tryVia(line, at - 1, at + 1, ...corners) === 'taken') at++
  }
}
