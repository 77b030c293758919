/** What an actor does while nothing else needs it. */
import type { Goal } from '../level/actor-types'
import { goalReach } from '../level/actors'
import { toCells } from '../level/grid'
import type { Place } from '../level/shape-types'
import { goTo, hasArrived, hasFailed, pursue, stopJourney, travelState } from '../movement/seek'
import { toPlace, toSpot, toSteps } from '../movement/spots'
import type { Spot } from '../movement/types'
import { fits } from '../surface/trace'
import { planRoute } from '../world/plan'
import { openerOf, walkerFor } from '../world/world'
import { logEvent } from './events'
import type { ActorState, LiveActor, Playtest } from './types'

const STROLL_TRIES = 8

function stand(actor: LiveActor): ActorState {
  stopJourney(actor)
  return 'idle'
}

function seek(playtest: Playtest, actor: LiveActor, to: Spot): ActorState {
  const journey = goTo(playtest, actor, to)
  if (hasArrived(journey) && !actor.arrived) {
    actor.arrived = true
    logEvent(playtest, actor, 'arrived')
  }
  return travelState(actor, journey)
}

/** A point that cannot be reached is passed over, once the actor has come as near to it as it can. */
function patrol(playtest: Playtest, actor: LiveActor, points: readonly Place[]): ActorState {
  const journey = goTo(playtest, actor, toSpot(playtest.world, points[actor.patrolPoint]))
  const hasGivenUp = hasFailed(journey) && playtest.step >= journey.askedAt + toSteps(1)
  if (!hasArrived(journey) && !hasGivenUp) return travelState(actor, journey)
  actor.patrolPoint = (actor.patrolPoint + 1) % points.length
  if (hasGivenUp) return 'stuck'
  actor.arrived ||= actor.patrolPoint === 0
  return points.length > 1 ? 'moving' : 'idle'
}

function findStroll(playtest: Playtest, actor: LiveActor, radius: number): Spot | undefined {
  const { home, agent } = actor
  const { world } = playtest
  for (let tries = 0; tries < STROLL_TRIES; tries++) {
    const [dx, dy] = [2 * playtest.random() - 1, 2 * playtest.random() - 1]
    const spot = { x: home.x + dx * radius, y: home.y + dy * radius, floor: home.floor }
    if (dx * dx + dy * dy > 1 || !fits(walkerFor(world, openerOf(world, agent), home.floor), spot.x, spot.y)) continue
    const query = { from: toPlace(world, actor), to: toPlace(world, spot), agent: agent.id, opensDoors: true }
    if (planRoute(world, query).status === 'found') return spot
  }
  return undefined
}

function wander(playtest: Playtest, actor: LiveActor, radius: number): ActorState {
  if (playtest.step < actor.restUntil) return stand(actor)
  actor.stroll ??= findStroll(playtest, actor, radius)
  if (actor.stroll && travelState(actor, goTo(playtest, actor, actor.stroll)) === 'moving') return 'moving'
  actor.stroll = undefined
  actor.restUntil = playtest.step + toSteps(0.5 + 1.5 * playtest.random())
  return stand(actor)
}

function follow(playtest: Playtest, actor: LiveActor, leader: LiveActor | undefined, gap: number): ActorState {
  if (!leader || leader === actor || leader.state === 'dead') return stand(actor)
  const within = Math.max(actor.radius + leader.radius + gap, actor.arriveDistance)
  const journey = pursue(playtest, actor, leader, within)
  actor.arrived ||= hasArrived(journey)
  return travelState(actor, journey)
}

function guard(playtest: Playtest, actor: LiveActor, post: Spot): ActorState {
  const journey = goTo(playtest, actor, post)
  if (hasArrived(journey) && actor.leftPost) logEvent(playtest, actor, 'returned')
  if (hasArrived(journey)) actor.leftPost = false
  actor.arrived ||= hasArrived(journey)
  return travelState(actor, journey)
}

function goalOf({ player }: Playtest, actor: LiveActor): Goal | undefined {
  const { goal, onPlayer } = actor.placed
  return onPlayer === 'follow' && actor.noticedPlayer && player?.state !== 'dead' ? { type: 'follow' } : goal
}

export function pursueGoal(playtest: Playtest, actor: LiveActor): ActorState {
  const { world, player, actorsById } = playtest
  if (actor === player && actor.sentTo) return seek(playtest, actor, actor.sentTo)
  const goal = goalOf(playtest, actor)
  if (!goal) return stand(actor)
  const reach = toCells(world.grid, goalReach(goal, actor.agent))
  switch (goal.type) {
    case 'seek':
      return seek(playtest, actor, toSpot(world, goal.to))
    case 'patrol':
      return patrol(playtest, actor, goal.points)
    case 'wander':
      return wander(playtest, actor, reach)
    case 'follow':
      return follow(playtest, actor, goal.target === undefined ? player : actorsById.get(goal.target), reach)
    case 'guard':
      return guard(playtest, actor, goal.at ? toSpot(world, goal.at) : actor.home)
  }
}
