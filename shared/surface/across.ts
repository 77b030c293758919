/** Follows a straight line from floor to floor, over the ground that floors from a scene share. Positions are in cells. */
import { distance, type Point } from '../base/geometry'
import { LIMITS } from '../base/limits'
import { heightAt } from './heights'
import { twinsAt } from './scene-ground'
import type { Surface } from './surface'
import { canWalk, fits } from './trace'
import type { Walker } from './walker'

/** A point, and the floor on which the line goes on from it. */
export interface Waypoint extends Point {
  walker: Walker
}

/** The agent's walker on the floor with this index. */
export type WalkerAt = (floor: number) => Walker

/** How many cells before the end of one floor's ground a place to change floors is looked for. */
const LOOK_BACK = 3

/** The walkers of the other floors that hold the ground at a point, and on which the agent fits there. */
export function fittingTwins(walkerAt: WalkerAt, walker: Walker, point: Point): Walker[] {
  return twinsAt(walker.surface, point)
    .map(walkerAt)
    .filter((twin) => fits(twin, point.x, point.y))
}

export const sharesGround = (a: Walker, b: Walker, point: Point): boolean =>
  a === b || twinsAt(a.surface, point).some((floor) => a.surface.scene?.floors[floor].scene === b.surface.scene)

/** Floors from a scene are one space, in which height counts. Any other two are infinitely far apart. */
export function distanceAcross(floor: Surface, from: Point, other: Surface, to: Point): number {
  const flat = distance(from, to)
  if (floor === other) return flat
  if (!floor.scene || !other.scene) return Infinity
  const rise = (heightAt(other, to.x, to.y) - heightAt(floor, from.x, from.y)) / floor.grid.cellSize
  return Math.sqrt(flat * flat + rise * rise)
}

/** The start, and each place at which the line changes floors for as far as it can be walked. */
export function followLine(walkerAt: WalkerAt, from: Waypoint, to: Point): { waypoints: Waypoint[]; isWhole: boolean } {
  const waypoints = [from]
  const count = Math.ceil(distance(from, to))
  const pointAt = (step: number): Point =>
    step >= count ? to : { x: from.x + ((to.x - from.x) * step) / count, y: from.y + ((to.y - from.y) * step) / count }
  const walks = (walker: Walker, a: Point, b: Point): boolean => canWalk(walker, a.x, a.y, b.x, b.y)
  for (let last = from, first = 0; !walks(last.walker, last, to);) {
    if (!last.walker.surface.scene || !(count < LIMITS.magnitude)) return { waypoints, isWhole: false }
    let [free, blocked] = [first, count]
    while (blocked - free > 1) {
      const middle = Math.floor((free + blocked) / 2)
      if (walks(last.walker, last, pointAt(middle))) free = middle
      else blocked = middle
    }
    let next: Waypoint | undefined
    for (let step = free; !next && step >= Math.max(first, free - LOOK_BACK); step--) {
      const point = pointAt(step)
      const walker = fittingTwins(walkerAt, last.walker, point).find((twin) => walks(twin, point, pointAt(blocked)))
      if (walker && walks(last.walker, last, point)) [next, first] = [{ x: point.x, y: point.y, walker }, step]
    }
    if (!next || waypoints.length > count) return { waypoints, isWhole: false }
    waypoints.push((last = next))
  }
  return { waypoints, isWhole: true }
}

/** The waypoints of a straight walk that ends on the ground that `to` stands on, without `to` itself. */
export function walkAcross(walkerAt: WalkerAt, from: Waypoint, to: Waypoint): Waypoint[] | undefined {
  const { waypoints, isWhole } = followLine(walkerAt, from, to)
  return isWhole && sharesGround(waypoints[waypoints.length - 1].walker, to.walker, to) ? waypoints : undefined
}
