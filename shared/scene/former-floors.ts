/** Matches the ground of a changed scene with the floors that it gave before. */
import type { PlacedGround } from '../level/types'
import { groundCellAt } from '../surface/placed-ground'
import { GROUND, unpackGround } from '../surface/scene-ground'
import type { Grounds } from './grounds'
import type { FormerFloor } from './layers'
import { cellCentre } from './settings'

/** About so many cells tell how far the scene has risen. */
const SAMPLES = 1000

/** A ground goes to the floor that was nearest in height, either as it was or after rising with the scene as a whole. */
export function formerFloors({ settings, firsts, tops }: Grounds, former: readonly PlacedGround[]): FormerFloor {
  const { unit, height } = settings
  const grids = former.map((ground) => ({ ...ground, ...unpackGround(ground, ground.columns, ground.rows) }))
  const topOn = (old: (typeof grids)[0], cell: number): number => {
    const at = groundCellAt(old, cellCentre(settings, cell))
    return old.kinds[at] === GROUND.own ? (old.tops[at] * old.unit) / unit : Infinity
  }
  const rises: number[] = []
  for (let cell = 0; cell < firsts.length - 1; cell += Math.ceil(firsts.length / SAMPLES)) {
    const lowest = Math.min(...grids.map((old) => topOn(old, cell)))
    if (lowest < Infinity && firsts[cell + 1] === firsts[cell] + 1) rises.push(tops[firsts[cell]] - lowest)
  }
  const rise = rises.sort((a, b) => a - b)[rises.length >> 1] ?? 0
  return (cell, top) => {
    let nearest = -1
    let least = height
    grids.forEach((old, floor) => {
      const above = top - topOn(old, cell)
      // The scene may have risen by just a storey, so that wins a tie.
      const gap = Math.min(Math.abs(above - rise), Math.abs(above) + settings.leastHeadroom)
      if (gap < least) [nearest, least] = [floor, gap]
    })
    return nearest
  }
}
