/** What keeps an agent out of one cell. */
import type { Point } from '../base/geometry'
import { quote } from '../base/input-error'
import { regionHolds } from '../base/region'
import { isTooDeepFor, nameOf } from '../level/defaults'
import { wholeRegion } from '../level/grid'
import type { Agent } from '../level/types'
import { heightAt, squaredGradient } from '../surface/heights'
import { isBlocked } from '../surface/mask'
import { isGround, isLedge, isTooLow, SHEER, statureOf } from '../surface/scene-ground'
import { BARRIER_CELL, cellAt, cellIndex, type Cover, type SceneGround, type Surface } from '../surface/surface'
import { isTooDeep, isTooSteep, type Walker } from '../surface/walker'
import { coverOn } from '../world/shared-ground'
import type { World, WorldDoor } from '../world/world'
import { figures, type CauseKind } from './finding'

export interface Blockage {
  kind: CauseKind
  /** Goes after "is" or "leads": "on a slope of 52°; cart climbs 25°". */
  where: string
}

/** In tenths of a degree. Anything steeper is told of as a step. */
const STEEPEST_SLOPE = 800

/** From a point to the nearest cell of a cover. */
function distanceToCover({ spans }: Cover, { x, y }: Point): number {
  let least = Infinity
  for (let at = 0; at < spans.length; at += 3) {
    const across = Math.max(spans[at + 1] - x, x - spans[at + 2], 0)
    least = Math.min(least, Math.hypot(across, Math.max(spans[at] - y, y - spans[at] - 1, 0)))
  }
  return least
}

export function nearestClosedDoor(world: World, floor: number, point: Point): WorldDoor | undefined {
  let nearest: { door: WorldDoor; away: number } | undefined
  for (const door of world.doors) {
    const cover = !door.open && coverOn(world.surfaces, floor, door)
    const away = cover ? distanceToCover(cover, point) : Infinity
    if (away < (nearest?.away ?? Infinity)) nearest = { door, away }
  }
  return nearest?.door
}

export function lacksGround(surface: Surface, { x, y }: Point): boolean {
  const { scene, extent } = surface
  return (
    scene !== undefined &&
    !(regionHolds(extent, x, y) && isGround(scene.kinds[cellIndex(surface, Math.floor(x), Math.floor(y))]))
  )
}

function sceneBlockage(scene: SceneGround, agent: Agent, cell: number): Blockage | undefined {
  const stature = statureOf(scene, agent)
  const compared = (has: number, limit: number): [string, string] => figures(has * scene.unit, limit * scene.unit)
  if (isTooLow(scene, stature, cell)) {
    const [height, needed] = compared(scene.headrooms[cell], stature.headroom)
    return { kind: 'headroom', where: `where the roof is ${height} high; ${nameOf(agent)} needs ${needed}` }
  }
  if (!isLedge(scene, stature, cell)) return undefined
  if (scene.steps[cell] === SHEER) return { kind: 'step', where: 'at the edge of a sheer drop' }
  const [step, most] = compared(scene.steps[cell], stature.step)
  return { kind: 'step', where: `at a ledge: this step is ${step}; ${nameOf(agent)} climbs ${most}` }
}

/** Nothing where the ground is free, whether or not a door covers it. */
export function groundBlockage({ areas }: World, walker: Walker, point: Point): Blockage | undefined {
  const { surface, agent, waterline } = walker
  const [column, row] = [Math.floor(point.x), Math.floor(point.y)]
  if (!regionHolds(wholeRegion(surface.grid), column, row)) return { kind: 'outside', where: 'outside the level' }
  const cell = cellAt(surface, column, row)
  if (cell === BARRIER_CELL)
    return {
      kind: 'barrier',
      where: lacksGround(surface, point) ? 'where the scene has no ground on this floor' : 'inside a barrier',
    }
  const area = areas[cell - 1]
  if (isTooDeepFor(agent, area) && !agent.forbidden.includes(area.id)) {
    const [depth, most] = figures(area.depth ?? 0, agent.maxDepth ?? 0)
    return {
      kind: 'depth',
      where: `in ${quote(nameOf(area))}, which is ${depth} deep; ${nameOf(agent)} wades to ${most}`,
    }
  }
  if (walker.costs[cell] === Infinity) {
    return { kind: 'forbidden', where: `in ${quote(nameOf(area))}, which is forbidden to ${nameOf(agent)}` }
  }
  if (isTooDeep(walker, column, row)) {
    const below = (surface.seaLevel ?? 0) - heightAt(surface, column + 0.5, row + 0.5, waterline)
    const [depth, most] = figures(below, agent.maxDepth ?? 0)
    return { kind: 'depth', where: `in water ${depth} deep; ${nameOf(agent)} wades to ${most}` }
  }
  const at = cellIndex(surface, column, row)
  if (!isTooSteep(walker, column, row) || (surface.scene?.slopes[at] ?? 0) > STEEPEST_SLOPE) {
    const blockage = surface.scene && sceneBlockage(surface.scene, agent, at)
    if (blockage || !isTooSteep(walker, column, row)) return blockage
  }
  const degrees = surface.scene
    ? surface.scene.slopes[at] / 10
    : (Math.atan(Math.sqrt(squaredGradient(surface, column, row, waterline))) * 180) / Math.PI
  const [slope, most] = figures(degrees, agent.maxSlope)
  return { kind: 'slope', where: `on a slope of ${slope}°; ${nameOf(agent)} climbs ${most}°` }
}

/** What blocks the nearest blocked cell within `reach` of a point, unless that is a wall, a door or the level's edge. */
export function groundBeside(world: World, walker: Walker, { x, y }: Point, reach: number): Blockage | undefined {
  let nearest: { away: number; centre?: Point } = { away: reach + 1e-6 }
  for (let row = Math.floor(y - reach) - 1; row <= y + reach; row++) {
    for (let column = Math.floor(x - reach) - 1; column <= x + reach; column++) {
      const away = Math.hypot(Math.max(column - x, x - column - 1, 0), Math.max(row - y, y - row - 1, 0))
      if (away < nearest.away && isBlocked(walker.blocked, column, row))
        nearest = { away, centre: { x: column + 0.5, y: row + 0.5 } }
    }
  }
  const blockage = nearest.centre && groundBlockage(world, walker, nearest.centre)
  return blockage?.kind === 'barrier' || blockage?.kind === 'outside' ? undefined : blockage
}
