import { distance, type Point } from '../base/geometry'
import type { Agent } from '../level/types'
import type { Spot } from '../movement/types'
import { fittingTwins, followLine, walkAcross, type WalkerAt, type Waypoint } from '../surface/across'
import { slide } from '../surface/ray'
import { fits } from '../surface/trace'
import { walkerFor, type World } from '../world/world'
/** Straight walks as a game asks for them: from a spot, and over the seams between floors from a scene. */

/** The walkers of an agent, and a spot as the start of a line among them. */
function lineFrom(world: World, agent: Agent, { x, y, floor }: Spot): [WalkerAt, Waypoint] {
  const walkerAt: WalkerAt = (each) => walkerFor(world, agent, each)
  const own = walkerAt(floor)
  return [walkerAt, { x, y, walker: fits(own, x, y) ? own : (fittingTwins(walkerAt, own, { x, y })[0] ?? own) }]
}

export function walksBetween(world: World, agent: Agent, from: Spot, to: Spot): boolean {
  return walkAcross(...lineFrom(world, agent, from), lineFrom(world, agent, to)[1]) !== undefined
}

/** Where a straight walk last changes floors, or its start. */
export function lastWaypoint(world: World, agent: Agent, from: Spot, to: Point): Waypoint {
  return followLine(...lineFrom(world, agent, from), to).waypoints.pop() as Waypoint
}

/** Along a wall, the floor that it starts on may end where another goes on. */
export function slideAcross(world: World, agent: Agent, from: Spot, by: Point): Waypoint {
  const last = lastWaypoint(world, agent, from, { x: from.x + by.x, y: from.y + by.y })
  const rest = { x: by.x - (last.x - from.x), y: by.y - (last.y - from.y) }
  const walkers = [last.walker, ...fittingTwins((floor) => walkerFor(world, agent, floor), last.walker, last)]
  const ends = walkers.map((walker) => ({ walker, ...slide(walker, { x: last.x, y: last.y }, rest) }))
  return ends.reduce((best, end) => (distance(last, end) > distance(last, best) + 1e-6 ? end : best))
}
