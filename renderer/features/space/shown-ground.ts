import { isEmptyRegion, regionHolds } from '../../../shared/base/region'
import { BARRIER } from '../../../shared/level/defaults'
import { heightAt } from '../../../shared/surface/heights'
import { GROUND } from '../../../shared/surface/scene-ground'
import { BARRIER_CELL, cellIndex, type Surface } from '../../../shared/surface/surface'
import type { Scene } from '../../canvas/overlay'
import { floorsByHeight } from '../../editor/choices'
import { isOn, type ViewSwitch } from '../../editor/view-state'

/** Which of a level's ground the 3D view shows. */
export const CUT_AWAY: ViewSwitch = { key: 'showCutAway', label: 'Cut away what is above the floor' }

export interface ShownFloor {
  index: number
  surface: Surface
  /** Its barriers are thin air, as round a bridge or a gallery. */
  hasHoles: boolean
}

/** A scene's floors lie side by side as well as one above another, so those are cut by `cutHeights` instead. */
export function shownFloors({ level, world, view, floor: chosen }: Scene): ShownFloor[] {
  const [lowest] = floorsByHeight(level)
  return level.floors.flatMap((floor, index) => {
    const surface = world.surfaces[index]
    const isCut = isOn(view, CUT_AWAY) && !surface.scene && floor.elevation > chosen.elevation
    if (isCut || isEmptyRegion(surface.extent)) return []
    return { index, surface, hasHoles: !surface.scene && floor !== lowest && floor.base === BARRIER }
  })
}

export function hasGround({ surface, hasHoles }: ShownFloor, column: number, row: number): boolean {
  const { scene, extent, cells, grid } = surface
  if (!regionHolds(extent, column, row)) return false
  const cell = cellIndex(surface, column, row)
  if (!scene) return !hasHoles || cells[cell] !== BARRIER_CELL
  // The cell on a ledge has corners at its foot, and would hang there like a curtain.
  const fall = scene.tops[cell] * scene.unit - heightAt(surface, column + 0.5, row + 0.5)
  return scene.kinds[cell] === GROUND.own && fall <= Math.max(0.6 * scene.step, grid.cellSize)
}
