/**
 * Where the cells' centres miss a gap: the rule in docs/rules.md. Places are counted in half cells from the level's
 * corner, so a centre is one where `u` and `v` are both odd.
 */
import { bandsOf, growRegion, intersectRegions, regionHolds, regionSize, type Region } from '../base/region'
import { lowestBit } from '../surface/mask'
import { isClear } from '../surface/trace'
import { boxIndex, CENTRE, HALF_PLACES, joinsOf, type FloorGraph } from './floor-graph'
import { forEachRuledRow, traceStencil } from './stencils'

/** In half cells. */
export type HalfPlace = readonly [u: number, v: number]

/** The centre that stands in for a place, by its box, and the place on the way there if that takes two half steps. */
interface Home {
  box: number
  via?: HalfPlace
}

/** A change to a node can decide whether a place this many cells away is a gap node. */
export const GAP_REACH = 5

/** The eight half steps, in reading order. */
const HALF_STEPS: readonly HalfPlace[] = [-1, 0, 1]
  .flatMap((v) => [-1, 0, 1].map((u): HalfPlace => [u, v]))
  .filter(([u, v]) => u !== 0 || v !== 0)

const KNIGHT_STEPS: readonly HalfPlace[] = [
  [-1, -2],
  [1, -2],
  [-2, -1],
  [2, -1],
  [-2, 1],
  [2, 1],
  [-1, 2],
  [1, 2],
]
const ALL_STEPS = [...HALF_STEPS, ...KNIGHT_STEPS]

/** Past this radius a slanting gap is so long that eight directions can miss it. */
export const takesKnightSteps = ({ walker }: FloorGraph): boolean => walker.radius > 2.5

/** The steps that can be missed, and that gap edges take. */
export const gapStepsOf = (floor: FloorGraph): readonly HalfPlace[] =>
  takesKnightSteps(floor) ? ALL_STEPS : HALF_STEPS

const ALL_SIDES = 0xf

/** Whether edges, whichever way they run, join two nodes within the block round them and one node more. */
function areJoinedNearby(floor: FloorGraph, from: number, to: number): boolean {
  const { offsets, stride } = floor
  if (from === to) return true
  const direction = offsets.indexOf(to - from)
  if (direction >= 0 && (joinsOf(floor, from) >> direction) & 1) return true
  const isBetween = (at: number, a: number, b: number): boolean => at >= Math.min(a, b) - 1 && at <= Math.max(a, b) + 1
  const reached = [from]
  for (const box of reached) {
    for (let ways = joinsOf(floor, box); ways !== 0; ways &= ways - 1) {
      const next = box + offsets[lowestBit(ways)]
      if (next === to) return true
      const isInBlock =
        isBetween(next % stride, from % stride, to % stride) &&
        isBetween((next / stride) | 0, (from / stride) | 0, (to / stride) | 0)
      if (isInBlock && !reached.includes(next)) reached.push(next)
    }
  }
  return false
}

/** No half step is missed beside a node whose four squares have all their sides. */
function isInTheOpen({ edges, stride }: FloorGraph, box: number): boolean {
  if ((edges[box] & ALL_SIDES) !== ALL_SIDES) return false
  return (edges[box - 1] & edges[box + 1] & edges[box - stride] & edges[box + stride] & ALL_SIDES) === ALL_SIDES
}

/** For each cell of a block, a bit for each of its `HALF_PLACES` where the agent fits. */
function fittingPlaces(floor: FloorGraph, block: Region): Uint8Array {
  const width = block.right - block.left
  const fitting = new Uint8Array(regionSize(block))
  const stencils = HALF_PLACES.map((place) => traceStencil(floor, place, place))
  forEachRuledRow(floor, stencils, block, (row, [corner, top, left, centre]) => {
    for (let offset = 0, at = (row - block.top) * width; offset < width; offset++, at++) {
      const word = offset >> 5
      const blocked =
        ((corner[word] >> offset) & 1) |
        (((top[word] >> offset) & 1) << 1) |
        (((left[word] >> offset) & 1) << 2) |
        (((centre[word] >> offset) & 1) << CENTRE)
      fitting[at] = ~blocked & 0xf
    }
  })
  return fitting
}

/** The ends of the missed half steps that begin in a band of cells, and the places on their ways home. */
function findInBand(floor: FloorGraph, band: Region, found: HalfPlace[]): void {
  const block = intersectRegions(growRegion(band, 3), floor.extent)
  const width = block.right - block.left
  const fitting = fittingPlaces(floor, block)
  const cellOf = (u: number, v: number): number => ((v >> 1) - block.top) * width + (u >> 1) - block.left
  const fitsAt = (u: number, v: number): boolean =>
    regionHolds(block, u >> 1, v >> 1) && ((fitting[cellOf(u, v)] >> halfPlaceOf(u, v)) & 1) === 1
  const canStep = (u: number, v: number, toU: number, toV: number): boolean =>
    fitsAt(toU, toV) && isClear(floor.walker, u / 2, v / 2, toU / 2, toV / 2)

  function homeBeside(u: number, v: number): Home | undefined {
    if (u & v & 1) return { box: boxIndex(floor, u >> 1, v >> 1) }
    for (const [stepU, stepV] of HALF_STEPS) {
      const toU = u + stepU
      const toV = v + stepV
      if (toU & toV & 1 && canStep(u, v, toU, toV)) return { box: boxIndex(floor, toU >> 1, toV >> 1) }
    }
    return undefined
  }

  function homeFurther(u: number, v: number): Home | undefined {
    for (const [stepU, stepV] of HALF_STEPS) {
      const home = canStep(u, v, u + stepU, v + stepV) && homeBeside(u + stepU, v + stepV)
      if (home) return { box: home.box, via: [u + stepU, v + stepV] }
    }
    return undefined
  }

  // Half steps one way only, since the other end finds the rest. A knight's step may end in the open, which is skipped.
  const steps = gapStepsOf(floor).slice(HALF_STEPS.length / 2)
  const homes = new Map<number, Home | undefined>()
  function homeOf(u: number, v: number): Home | undefined {
    const key = 4 * cellOf(u, v) + halfPlaceOf(u, v)
    const known = homes.get(key)
    if (known || homes.has(key)) return known
    const home = homeBeside(u, v) ?? homeFurther(u, v)
    homes.set(key, home)
    return home
  }

  function addMissedSteps(u: number, v: number): void {
    const here = homeOf(u, v)
    for (const [stepU, stepV] of steps) {
      const toU = u + stepU
      const toV = v + stepV
      if (!fitsAt(toU, toV)) continue
      const there = homeOf(toU, toV)
      if ((here && there && areJoinedNearby(floor, here.box, there.box)) || !canStep(u, v, toU, toV)) continue
      found.push([u, v], [toU, toV])
      for (const home of [here, there]) if (home?.via) found.push(home.via)
    }
  }

  for (let row = band.top; row < band.bottom; row++) {
    for (let column = band.left; column < band.right; column++) {
      const places = fitting[cellOf(2 * column, 2 * row)]
      if (places === 0 || isInTheOpen(floor, boxIndex(floor, column, row))) continue
      for (let left = places; left !== 0; left &= left - 1) {
        addMissedSteps(2 * column + (lowestBit(left) & 1), 2 * row + (lowestBit(left) >> 1))
      }
    }
  }
}

/** Which of its cell's `HALF_PLACES` a place is. */
export const halfPlaceOf = (u: number, v: number): number => (u & 1) | ((v & 1) << 1)

/** The places of the gap nodes in a block of cells. Some come more than once. */
export function findGapPlaces(floor: FloorGraph, cells: Region): HalfPlace[] {
  const found: HalfPlace[] = []
  for (const band of bandsOf(intersectRegions(growRegion(cells, 2), floor.extent))) findInBand(floor, band, found)
  return found.filter(([u, v]) => halfPlaceOf(u, v) !== CENTRE && regionHolds(cells, u >> 1, v >> 1))
}
