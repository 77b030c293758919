/** The ground that a floor has from a 3D scene, cell by cell. docs/scenes.md says how it is found. */
import type { Point } from '../base/geometry'
import { within } from '../base/input-error'
import { unpackGrid } from '../base/packing'
import { intersectRegions, regionHolds, type Region } from '../base/region'
import type { Agent, PackedGround } from '../level/types'
import { cellIndex, GROUND_GRIDS, type GroundGrids, type SceneGround, type Surface } from './surface'

/** Floors overlap where one runs on into another: there a floor `borrowed` ground that is another's `own`. */
export const GROUND = { none: 0, own: 1, borrowed: 2, solid: 3 }
/** As a step: nothing is there to step down to. */
export const SHEER = -1
/** As headroom. */
export const OPEN_SKY = 0
/** What an agent can stand, in the grids' own measures. */
export interface Stature {
  headroom: number
  step: number
}

export const isGround = (kind: number): boolean => kind === GROUND.own || kind === GROUND.borrowed

export function mapGrids<Value>(valueOf: (name: keyof GroundGrids) => Value): Record<keyof GroundGrids, Value> {
  return Object.fromEntries(GROUND_GRIDS.map((name) => [name, valueOf(name)])) as Record<keyof GroundGrids, Value>
}

export function unpackGround(packed: PackedGround, columns: number, rows: number): GroundGrids {
  return mapGrids((name) => within(name, () => unpackGrid(packed[name], columns, rows)))
}

/** A corner is as high as the lowest of the tops round it. A cell's top is its highest point, so on a plane that is exact. */
function cornerHeights({ stride, cells }: Surface, { kinds, tops }: GroundGrids, unit: number): Float32Array {
  const below = stride + 1
  const heights = new Float32Array(below * (stride > 0 ? cells.length / stride + 1 : 1)).fill(Infinity)
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isGround(kinds[cell])) continue
    const top = tops[cell] * unit
    for (let each = 0, first = cell + ((cell / stride) | 0); each < 4; each++) {
      const corner = first + (each & 1) + (each >> 1) * below
      if (top < heights[corner]) heights[corner] = top
    }
  }
  // Where there is no ground, any height of the floor's will do.
  let last = heights.find((height) => height < Infinity) ?? 0
  for (let corner = 0; corner < heights.length; corner++)
    last = heights[corner] = heights[corner] < Infinity ? heights[corner] : last
  return heights
}

/** `joinFloors` must follow, once all floors have theirs. */
export function setSceneGround(surface: Surface, { unit, height, step }: PackedGround, grids: GroundGrids): void {
  surface.scene = { unit, height, step, ...grids, floors: [], owners: new Map() }
  surface.heights = cornerHeights(surface, grids, unit)
}

const NO_FLOORS: readonly number[] = []

/** The indexes of the other floors that hold this very ground. */
export function twinFloors(surface: Surface, column: number, row: number): readonly number[] {
  const { scene, extent } = surface
  const cell = cellIndex(surface, column, row)
  if (!scene || !regionHolds(extent, column, row) || !isGround(scene.kinds[cell])) return NO_FLOORS
  let twins = NO_FLOORS
  for (let floor = 0; floor < scene.floors.length; floor++) {
    const other: Surface = scene.floors[floor]
    if (!other.scene || other.scene === scene || !regionHolds(other.extent, column, row)) continue
    const twin = cellIndex(other, column, row)
    if (isGround(other.scene.kinds[twin]) && other.scene.tops[twin] === scene.tops[cell]) twins = [...twins, floor]
  }
  return twins
}

export const twinsAt = (surface: Surface, { x, y }: Point): readonly number[] =>
  twinFloors(surface, Math.floor(x), Math.floor(y))

/** Finds whose each borrowed cell is. One whose floor has been deleted has no owner, and stays barrier. */
export function joinFloors(floors: readonly Surface[]): void {
  for (const { scene } of floors) if (scene) scene.floors = floors
  for (const surface of floors) {
    const { scene, extent, stride } = surface
    for (let cell = -1; scene && (cell = scene.kinds.indexOf(GROUND.borrowed, cell + 1)) >= 0;) {
      const [column, row] = [extent.left + (cell % stride), extent.top + ((cell / stride) | 0)]
      const owns = (floor: number): boolean =>
        floors[floor].scene?.kinds[cellIndex(floors[floor], column, row)] === GROUND.own
      const owner = twinFloors(surface, column, row).find(owns)
      if (owner !== undefined) scene.owners.set(cell, owner)
    }
  }
}

/** Visits each borrowed cell of a region, with the floor that owns it and its index there. */
export function forEachBorrowed(
  surface: Surface,
  region: Region,
  visit: (cell: number, owner: Surface, ownersCell: number, column: number, row: number) => void,
): void {
  const { scene } = surface
  if (!scene?.owners.size) return
  const { left, top, right, bottom } = intersectRegions(region, surface.extent)
  for (let row = top; row < bottom; row++) {
    for (let column = left, cell = cellIndex(surface, left, row); column < right; column++, cell++) {
      const owner = scene.kinds[cell] === GROUND.borrowed && scene.floors[scene.owners.get(cell) ?? -1]
      if (owner) visit(cell, owner, cellIndex(owner, column, row), column, row)
    }
  }
}

export function statureOf(scene: SceneGround, { height = scene.height, step = scene.step }: Agent): Stature {
  return { headroom: Math.round(height / scene.unit), step: Math.round(step / scene.unit) }
}

export const isTooLow = ({ headrooms }: GroundGrids, stature: Stature, cell: number): boolean =>
  headrooms[cell] !== OPEN_SKY && headrooms[cell] < stature.headroom

export const isLedge = ({ steps }: GroundGrids, stature: Stature, cell: number): boolean =>
  steps[cell] === SHEER || steps[cell] > stature.step

/**
 * 1 for each cell that is too low or a ledge. So is borrowed ground to which the agent cannot get from the floor's own:
 * that was borrowed for agents of another size.
 */
export function unfitCells({ stride }: Surface, scene: SceneGround, stature: Stature): Uint8Array {
  const { kinds, owners } = scene
  const isFit = (cell: number): boolean => !isTooLow(scene, stature, cell) && !isLedge(scene, stature, cell)
  const unfit = new Uint8Array(kinds.length).fill(1)
  for (let cell = 0; cell < kinds.length; cell++) if (kinds[cell] === GROUND.own && isFit(cell)) unfit[cell] = 0
  const beside = (cell: number): number[] => [
    cell - stride,
    cell + stride,
    cell % stride > 0 ? cell - 1 : -1,
    (cell + 1) % stride > 0 ? cell + 1 : -1,
  ]
  const waiting = [...owners.keys()].filter((cell) => beside(cell).some((next) => unfit[next] === 0))
  for (const cell of waiting) {
    if (unfit[cell] === 0 || !isFit(cell)) continue
    unfit[cell] = 0
    for (const next of beside(cell)) if (unfit[next] === 1 && owners.has(next)) waiting.push(next)
  }
  return unfit
}
