/** Seek: keeps an actor's route fresh, and turns it into the desired move for one step. */
import { distance, type Point } from '../base/geometry'
import { isCurrent } from '../graph/graph'
import { canWalk } from '../surface/trace'
import type { Walker } from '../surface/walker'
import { walkerOf } from '../world/world'
import { planningGraph, planningWorld } from './doors'
import { cancelSearch, isSearching, requestRoute } from './searches'
import { apart, spotOf, toSteps } from './spots'
import { longestStride } from './steer'
import type { Journey, LiveActor, Playtest, RouteLeg, Spot } from './types'

/** A goal may drift by this share of its distance before the route is found anew. */
const DRIFT = 0.1
const FOLLOW_UP_STEPS = toSteps(0.25)
const RETRY_STEPS = toSteps(2)
/** How far ahead on its route an actor aims, as shares of its usual look, tried in turn. */
const LOOKS = [1, 0.3, 0]
/** A link is entered from no further than this, whatever the agent's `arriveDistance`. */
const LINK_REACH = 0.25
/** After this many stalls in one place an actor counts as stuck. */
const MOST_STALLS = 4

export function stopJourney(playtest: Playtest, actor: LiveActor): void {
  if (!actor.journey) return
  cancelSearch(playtest, actor)
  actor.journey = undefined
}

/** Sets out for a place, unless the actor is on its way there already. */
export function goTo(playtest: Playtest, actor: LiveActor, to: Spot, within = actor.arriveDistance): Journey {
  if (actor.journey && apart(actor.journey.to, to) === 0 && actor.journey.within === within) return actor.journey
  stopJourney(playtest, actor)
  const progress = { next: 0, atEnd: false, ended: false, crowdReach: 0, linkSteps: 0, version: undefined, askedAt: 0 }
  actor.journey = { to: spotOf(to), within, legs: [], reaches: undefined, lastOnRoute: spotOf(actor), ...progress }
  actor.stalls = 0
  requestRoute(playtest, actor, actor.journey)
  return actor.journey
}

/** Like `goTo` for a goal that moves: the actor walks on while its route is renewed. */
export function pursue(playtest: Playtest, actor: LiveActor, to: Spot, within: number): Journey {
  const { journey } = actor
  if (journey?.within !== within) return goTo(playtest, actor, to, within)
  const drift = journey.atEnd ? within / 4 : Math.max(within / 4, DRIFT * distance(actor, to))
  const isDue = playtest.step >= journey.askedAt + FOLLOW_UP_STEPS && !isSearching(playtest, actor)
  if (isDue && apart(journey.to, to) > drift) {
    journey.to = spotOf(to)
    requestRoute(playtest, actor, journey)
  }
  return journey
}

export const hasArrived = (journey: Journey): boolean => journey.atEnd && journey.reaches === true

/** It has come as near as any route leads, and that is not near enough. */
export const hasFailed = ({ reaches, ended, legs }: Journey): boolean =>
  reaches === false && (ended || legs.length === 0)

export function travelState(actor: LiveActor, journey: Journey): 'idle' | 'moving' | 'stuck' {
  if (hasArrived(journey)) return 'idle'
  return hasFailed(journey) || actor.stalls >= MOST_STALLS ? 'stuck' : 'moving'
}

/** How far along the line from A to B the point lies. */
function along(a: Point, b: Point, point: Point): number {
  return ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distance(a, b)
}

/**
 * A point that the actor can walk to, a little ahead on the line that ends at `points[next]`. Aiming there, and not
 * at the line's end, brings a jostled actor back to its route, and so back to the road.
 */
function aimOn(walker: Walker, actor: LiveActor, points: readonly Point[], next: number): Point | undefined {
  const to = points[next]
  if (next === 0) return canWalk(walker, actor.x, actor.y, to.x, to.y) ? to : undefined
  const from = points[next - 1]
  const length = distance(from, to)
  const passed = Math.max(0, along(from, to, actor))
  const look = Math.max(3, 10 * actor.radius, 4 * longestStride(walker, actor))
  for (const share of LOOKS) {
    const part = (passed + share * look) / length
    const aim = part >= 1 ? to : { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }
    if (canWalk(walker, actor.x, actor.y, aim.x, aim.y) && (aim === to || distance(actor, aim) > 1e-9)) return aim
  }
  return undefined
}

/** Advances along the route as far as the actor has come, or back if it was pushed round a corner. */
function findAim(walker: Walker, actor: LiveActor, journey: Journey): Point | undefined {
  const { points } = journey.legs[0]
  // In a crowd not everyone can touch the same corner.
  const reach = actor.crowded ? Math.max(actor.arriveDistance, 8 * actor.radius) : actor.arriveDistance
  for (let { next } = journey; next < points.length - 1; next++) {
    const [from, to] = [points[next - 1], points[next]]
    if (next > 0 && distance(actor, to) > reach && along(from, to, actor) < distance(from, to)) break
    const onward = aimOn(walker, actor, points, next + 1)
    if (onward && (next === 0 || along(to, points[next + 1], onward) > 1e-9)) journey.next = next + 1
  }
  for (let { next } = journey; next >= 0; next--) {
    const aim = aimOn(walker, actor, points, next)
    if (!aim) continue
    journey.next = next
    journey.lastOnRoute = { x: actor.x, y: actor.y }
    return aim
  }
  // It may have been pushed into a nook with no node, from which no search can start.
  const { x, y } = journey.lastOnRoute
  return canWalk(walker, actor.x, actor.y, x, y) && distance(actor, { x, y }) > 1e-9 ? { x, y } : undefined
}

function isAtLegEnd(walker: Walker, actor: LiveActor, { points }: RouteLeg, within: number): boolean {
  const end = points[points.length - 1]
  return distance(actor, end) <= within + 1e-9 && canWalk(walker, actor.x, actor.y, end.x, end.y)
}

/** A link takes as long as a walk of its cost. Time in the queue counts, as several can be on a ladder at once. */
function isOnLink(walker: Walker, actor: LiveActor, journey: Journey): boolean {
  const [leg] = journey.legs
  if (!leg.link) return false
  // One that is wedged in beside the entry takes the link from there, or it would block the way for good.
  const slack = actor.stalls >= MOST_STALLS ? 2 * actor.radius : 0
  const isAtEntry = isAtLegEnd(walker, actor, leg, Math.min(actor.arriveDistance, LINK_REACH) + slack)
  if (isAtEntry || (actor.crowded && isAtLegEnd(walker, actor, leg, 8 * actor.radius))) journey.linkSteps++
  if (isAtEntry && journey.linkSteps * actor.pace >= leg.link.cost) actor.desired.landing = leg.link.exit
  return isAtEntry
}

export function leaveLink(playtest: Playtest, actor: LiveActor, journey: Journey): void {
  journey.legs.shift()
  journey.next = journey.linkSteps = 0
  journey.lastOnRoute = spotOf(actor)
  // A search that is under way began on the other side.
  if (playtest.search?.actor !== actor) return
  cancelSearch(playtest, actor)
  requestRoute(playtest, actor, journey)
}

export function followRoute(playtest: Playtest, actor: LiveActor): void {
  const { journey, desired } = actor
  desired.distance = 0
  desired.landing = undefined
  if (!journey || actor.action || !actor.canStand) return
  const isLost = journey.legs.length === 0 && playtest.step >= journey.askedAt + RETRY_STEPS
  if (isLost || !isCurrent(journey.version, planningGraph(playtest, actor))) requestRoute(playtest, actor, journey)
  const leg = journey.legs.at(0)
  if (leg?.floor !== actor.floor) return

  const world = planningWorld(playtest, actor)
  const walker = walkerOf(world, actor.agent.id, actor.floor)
  const within = journey.reaches ? journey.within : actor.arriveDistance
  const ground = walkerOf(playtest.world, actor.agent.id, actor.floor)
  const isInCrowd = distance(actor, leg.points[leg.points.length - 1]) < journey.crowdReach
  journey.atEnd = !leg.link && (isInCrowd || isAtLegEnd(ground, actor, leg, within))
  journey.ended ||= journey.atEnd
  if (journey.atEnd || isOnLink(ground, actor, journey)) return

  const aim = findAim(walker, actor, journey)
  const away = aim ? distance(actor, aim) : 0
  if (aim && away > 0) {
    desired.x = (aim.x - actor.x) / away
    desired.y = (aim.y - actor.y) / away
    desired.distance = away
  } else if (playtest.step >= journey.askedAt + FOLLOW_UP_STEPS) {
    journey.legs = []
    journey.reaches = undefined
    requestRoute(playtest, actor, journey)
  }
}
