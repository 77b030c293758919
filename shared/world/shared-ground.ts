/** Ground that several floors hold has the paint of the floor that owns it, and the doors and obstacles of all. */
import { NO_REGION, uniteRegions, type Region } from '../base/region'
import { coverOfSpans } from '../surface/cover'
import { currentField } from '../surface/currents'
import { forEachBorrowed, GROUND, twinFloors } from '../surface/scene-ground'
import { cellIndex, type Cover, type CurrentVector, type Surface } from '../surface/surface'

/** Makes paint for a region, row by row, leave alone all but a scene floor's own ground. */
export function keepToOwnGround(surface: Surface, region: Region, values: Uint8Array): Uint8Array {
  const { scene, cells } = surface
  for (let row = region.top, at = 0; scene && row < region.bottom; row++) {
    for (let cell = cellIndex(surface, region.left, row); cell < cellIndex(surface, region.right, row); cell++, at++)
      if (scene.kinds[cell] !== GROUND.own) values[at] = cells[cell]
  }
  return values
}

/** Gives borrowed cells their owner's paint. Returns the block that holds those that are `owner`'s, or anyone's. */
export function borrowPaint(surface: Surface, region: Region, owner?: Surface): Region {
  const { cells, counts } = surface
  let borrowed: Region = NO_REGION
  forEachBorrowed(surface, region, (cell, lender, at, left, top) => {
    if (owner && lender !== owner) return
    counts[cells[cell]]--
    counts[(cells[cell] = lender.cells[at])]++
    borrowed = uniteRegions(borrowed, { left, top, right: left + 1, bottom: top + 1 })
  })
  return borrowed
}

/** For floors that have just been painted. */
export function borrowCurrents(floors: readonly Surface[]): void {
  for (const surface of floors.some(({ currents }) => currents) ? floors : []) {
    const vectors = [...(surface.currents?.vectors ?? [])]
    const numbers = new Map<CurrentVector, number>()
    const cells = surface.currents?.cells ?? new Int32Array(surface.cells.length)
    forEachBorrowed(surface, surface.extent, (cell, { currents }, at) => {
      const vector = currents?.vectors[currents.cells[at] - 1]
      if (vector && !numbers.has(vector)) numbers.set(vector, vectors.push(vector))
      cells[cell] = (vector && numbers.get(vector)) ?? 0
    })
    if (numbers.size > 0) surface.currents = currentField(cells, vectors)
  }
}

/** A door's or an obstacle's cover on its own floor, and on each other that holds some of the ground under it. */
export function coversOf(floors: readonly Surface[], floor: number, cover: Cover): { floor: number; cover: Cover }[] {
  if (!cover.twins) {
    const { spans } = cover
    const shared = new Map<number, number[]>()
    for (let at = 0; floors[floor].scene && at < spans.length; at += 3) {
      for (let row = spans[at], column = spans[at + 1]; column < spans[at + 2]; column++) {
        for (const twin of twinFloors(floors[floor], column, row)) {
          const own = shared.get(twin) ?? []
          shared.set(twin, own)
          if (own.at(-3) === row && own.at(-1) === column) own[own.length - 1]++
          else own.push(row, column, column + 1)
        }
      }
    }
    cover.twins = [...shared].map(([floor, own]) => ({ floor, cover: coverOfSpans(Int32Array.from(own)) }))
  }
  for (const twin of cover.twins) twin.cover.openedBy = cover.openedBy
  return [{ floor, cover }, ...cover.twins]
}

/** The part of a door or an obstacle that lies on a floor. */
export const coverOn = (
  floors: readonly Surface[],
  on: number,
  { floor, cover }: { floor: number; cover: Cover },
): Cover | undefined => coversOf(floors, floor, cover).find((each) => each.floor === on)?.cover
