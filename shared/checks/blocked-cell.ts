/** What keeps an agent out of one cell. */
import type { Point } from '../base/geometry'
import { quote } from '../base/input-error'
import { regionHolds } from '../base/region'
import { wholeRegion } from '../level/grid'
import { heightAt, squaredGradient } from '../surface/heights'
import { BARRIER_CELL, cellAt, paintOfCell, type Cover } from '../surface/surface'
import { isTooDeep, isTooSteep, type Walker } from '../surface/walker'
import type { World, WorldDoor } from '../world/world'
import { figures, type CauseKind } from './finding'

export interface Blockage {
  kind: CauseKind
  /** Goes after "is" or "leads": "on a slope of 52°; cart climbs 25°". */
  where: string
}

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
    const away = door.open || door.floor !== floor ? Infinity : distanceToCover(door.cover, point)
    if (away < (nearest?.away ?? Infinity)) nearest = { door, away }
  }
  return nearest?.door
}

/** Nothing where the ground is free, whether or not a door covers it. */
export function groundBlockage({ areas }: World, walker: Walker, point: Point): Blockage | undefined {
  const { surface, agent, waterline } = walker
  const [column, row] = [Math.floor(point.x), Math.floor(point.y)]
  if (!regionHolds(wholeRegion(surface.grid), column, row)) return { kind: 'outside', where: 'outside the level' }
  const cell = cellAt(surface, column, row)
  if (cell === BARRIER_CELL) return { kind: 'barrier', where: 'inside a barrier' }
  if (walker.costs[cell] === Infinity) {
    return { kind: 'forbidden', where: `in ${quote(paintOfCell(areas, cell))}, which is forbidden to ${agent.id}` }
  }
  if (isTooDeep(walker, column, row)) {
    const below = (surface.seaLevel ?? 0) - heightAt(surface, column + 0.5, row + 0.5, waterline)
    const [depth, most] = figures(below, agent.maxDepth ?? 0)
    return { kind: 'depth', where: `in water ${depth} deep; ${agent.id} wades to ${most}` }
  }
  if (!isTooSteep(walker, column, row)) return undefined
  const degrees = (Math.atan(Math.sqrt(squaredGradient(surface, column, row, waterline))) * 180) / Math.PI
  const [slope, most] = figures(degrees, agent.maxSlope)
  return { kind: 'slope', where: `on a slope of ${slope}°; ${agent.id} climbs ${most}°` }
}
