import type { Actor, CombatTraits, Goal } from './actor-types'
import type { TiedPlace } from './shape-types'
import type { Agent } from './types'

export const GOAL_TYPES = ['seek', 'patrol', 'wander', 'follow', 'guard'] as const
export const PLAYER_REACTIONS = ['notice', 'follow', 'attack'] as const
export const PICKUP_HEALTH = 50

/** Default distances are so many seconds' walk, which suits a level in metres as well as one in pixels. */
export function combatTraits(actor: Partial<CombatTraits>, { speed }: Agent): CombatTraits {
  const { health = 100, damage = 10, range = speed / 2, cooldown = 1, sight = 4 * speed, fleeBelow = 0.25 } = actor
  return { health, damage, range, cooldown, sight, fleeBelow }
}

/** How far a wanderer or a guard strays, or how near a follower comes. */
export function goalReach(goal: Goal, { speed }: Agent): number {
  if (goal.type === 'follow') return goal.distance ?? speed / 2
  return (goal.type === 'wander' || goal.type === 'guard') && goal.radius !== undefined ? goal.radius : 3 * speed
}

/** A copy in which `change` has replaced each of its places. */
export function withPlaces(actor: Actor, change: (place: TiedPlace) => TiedPlace): Actor {
  const { at, goal } = actor
  const moved = { ...actor, at: change(at) }
  if (goal?.type === 'seek') moved.goal = { ...goal, to: change(goal.to) }
  if (goal?.type === 'patrol') moved.goal = { ...goal, points: goal.points.map(change) }
  if (goal?.type === 'guard' && goal.at) moved.goal = { ...goal, at: change(goal.at) }
  return moved
}

/** The actor's start, and then the places that its goal names. */
export function placesOf({ at, goal }: Actor): TiedPlace[] {
  if (goal?.type === 'seek') return [at, goal.to]
  if (goal?.type === 'patrol') return [at, ...goal.points]
  return goal?.type === 'guard' && goal.at ? [at, goal.at] : [at]
}
