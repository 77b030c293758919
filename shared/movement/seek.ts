/** Seek: keeps a body's route fresh, and turns it into the desired move for one step. */
import type { Point } from '../base/geometry'
import type { Graph } from '../graph/graph'
import { SEAM } from '../graph/links'
import { sharesGround } from '../surface/across'
import { canWalk, fits, isClear, ROUNDING } from '../surface/trace'
import type { Walker } from '../surface/walker'
import { areWalkable } from '../world/route-points'
import { cancelSearch, replan, requestRoute } from './searches'
import { apart, gapTo, groundWalker, plannedWalker, spotOf, toSteps } from './spots'
import { longestStride } from './steer'
import type { Body, Crowd, Detour, Journey, Progress, RouteLeg, Spot } from './types'

/** A goal may drift by this share of its distance before the route is found anew. */
const DRIFT = 0.1
const FOLLOW_UP_STEPS = toSteps(0.25)
const RETRY_STEPS = toSteps(2)
/** How far ahead on its route a body aims, as shares of its usual look, tried in turn. */
const LOOKS = [1, 0.3, 0]
/** A link is entered from no further than this, whatever the agent's `arriveDistance`. */
const LINK_REACH = 0.25
/** In cells. */
const LONGEST_COAST = 2
/** After this many stalls in one place a body counts as stuck. */
export const MOST_STALLS = 4

export function stopJourney(body: Body): void {
  if (body.journey) cancelSearch(body.journey)
  body.journey = undefined
  body.coast = 0
}

/** Sets out for a place, unless the body is on its way there already. */
export function goTo(crowd: Crowd, body: Body, to: Spot, within = body.arriveDistance): Journey {
  if (body.journey && apart(body.journey.to, to) === 0 && body.journey.within === within) return body.journey
  if (body.journey?.isOnLink) {
    // It ends the crossing, and asks for its new way on the other side.
    cancelSearch(body.journey)
    return Object.assign(body.journey, {
      to: spotOf(to),
      within,
      legs: body.journey.legs.slice(0, 1),
      reaches: undefined,
    })
  }
  stopJourney(body)
  body.journey = {
    to: spotOf(to),
    within,
    rank: crowd.ranks++,
    legs: [],
    next: 0,
    lastOnRoute: { x: body.x, y: body.y },
    reaches: undefined,
    endsShort: false,
    askedAt: 0,
    cancel: undefined,
    isAdrift: false,
    reviewAt: Infinity,
    atEnd: false,
    ended: false,
    crowdReach: 0,
    linkSteps: 0,
    isOnLink: false,
  }
  body.stalls = 0
  requestRoute(crowd, body, body.journey)
  return body.journey
}

/** Like `goTo` for a goal that moves: the body walks on while its route is renewed. */
export function pursue(crowd: Crowd, body: Body, to: Spot, within: number): Journey {
  const { journey } = body
  if (journey?.within !== within) return goTo(crowd, body, to, within)
  const drift = journey.atEnd ? within / 4 : Math.max(within / 4, DRIFT * gapTo(body, to))
  const isDue = crowd.time >= journey.askedAt + FOLLOW_UP_STEPS && !journey.cancel
  if (isDue && apart(journey.to, to) > drift) {
    journey.to = spotOf(to)
    requestRoute(crowd, body, journey)
  }
  return journey
}

export const hasArrived = (journey: Journey): boolean => journey.atEnd && journey.reaches === true

/** It has come as near as any route leads, and that is not near enough. */
export const hasFailed = ({ reaches, ended, legs }: Journey): boolean =>
  reaches === false && (ended || legs.length === 0)

export function travelState(body: Body, journey: Journey): 'idle' | 'moving' | 'stuck' {
  if (hasArrived(journey)) return 'idle'
  return hasFailed(journey) || body.stalls >= MOST_STALLS ? 'stuck' : 'moving'
}

const lengthOf = (a: Point, b: Point): number => Math.sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y))

/** How far along the line from A to B the point lies. */
function along(a: Point, b: Point, point: Point): number {
  return ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / lengthOf(a, b)
}

/**
 * A point that the body can walk to, a little ahead on the line that ends at `points[next]`. Aiming there, and not
 * at the line's end, brings a jostled body back to its route, and so back to the road.
 */
function aimOn(walker: Walker, body: Body, points: readonly Point[], next: number): Point | undefined {
  const to = points[next]
  if (next === 0) return canWalk(walker, body.x, body.y, to.x, to.y) ? to : undefined
  const from = points[next - 1]
  const length = lengthOf(from, to)
  const passed = Math.max(0, along(from, to, body))
  const look = Math.max(3, 10 * body.radius, 4 * longestStride(walker, body))
  for (const share of LOOKS) {
    const part = (passed + share * look) / length
    const aim = part >= 1 ? to : { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part }
    if (canWalk(walker, body.x, body.y, aim.x, aim.y) && (aim === to || gapTo(body, aim) > 1e-9)) return aim
  }
  return undefined
}

/** Advances along the route as far as the body has come, or back if it was pushed round a corner. */
function findAim(walker: Walker, body: Body, points: readonly Point[], progress: Progress): Point | undefined {
  // In a crowd not everyone can touch the same corner.
  const reach = body.crowded ? Math.max(body.arriveDistance, 8 * body.radius) : body.arriveDistance
  for (let { next } = progress; next < points.length - 1; next++) {
    const to = points[next]
    if (next > 0 && gapTo(body, to) > reach && along(points[next - 1], to, body) < lengthOf(points[next - 1], to)) break
    const onward = aimOn(walker, body, points, next + 1)
    if (onward && (next === 0 || along(to, points[next + 1], onward) > 1e-9)) progress.next = next + 1
  }
  for (let { next } = progress; next >= 0; next--) {
    const aim = aimOn(walker, body, points, next)
    if (!aim) continue
    progress.next = next
    progress.lastOnRoute.x = body.x
    progress.lastOnRoute.y = body.y
    return aim
  }
  // It may have been pushed into a nook with no node, from which no search can start.
  const { x, y } = progress.lastOnRoute
  return canWalk(walker, body.x, body.y, x, y) && gapTo(body, { x, y }) > 1e-9 ? { x, y } : undefined
}

function isAtLegEnd(walker: Walker, body: Body, { points }: RouteLeg, within: number): boolean {
  const end = points[points.length - 1]
  return gapTo(body, end) <= within + 1e-9 && canWalk(walker, body.x, body.y, end.x, end.y)
}

/** A link takes as long as a walk of its cost. Time in the queue counts, as several can be on a ladder at once. */
function isOnLink(crowd: Crowd, walker: Walker, body: Body, journey: Journey): boolean {
  const leg = journey.legs[0]
  if (!leg.link || leg.link.id === SEAM) return false
  if (
    journey.isOnLink &&
    !fits(groundWalker({ ...body, floor: leg.link.exit.floor }), leg.link.exit.x, leg.link.exit.y)
  ) {
    journey.isOnLink = false
    journey.linkSteps = 0
    crowd.tell(body, 'displaced')
    replan(crowd, body, journey)
    return true
  }
  // One that is wedged in beside the entry takes the link from there, or it would block the way for good.
  const slack = body.stalls >= MOST_STALLS ? 2 * body.radius : 0
  const isAtEntry = isAtLegEnd(walker, body, leg, Math.min(body.arriveDistance, LINK_REACH) + slack)
  if (isAtEntry || (body.crowded && isAtLegEnd(walker, body, leg, 8 * body.radius))) journey.linkSteps += crowd.tick
  if (isAtEntry && !journey.isOnLink) crowd.tell(body, 'entered', leg.link.id)
  // One that is being animated is on the link, however it is jostled.
  journey.isOnLink = isAtEntry || (journey.isOnLink && body.waitsAtLinks)
  const isOver = body.waitsAtLinks ? journey.linkSteps === Infinity : journey.linkSteps * body.pace >= leg.link.cost
  if (journey.isOnLink && isOver) body.desired.landing = leg.link.exit
  return journey.isOnLink
}

export function leaveLink(crowd: Crowd, body: Body, journey: Journey): void {
  const { legs } = journey
  legs.shift()
  journey.next = journey.linkSteps = 0
  journey.isOnLink = false
  journey.lastOnRoute = { x: body.x, y: body.y }
  // A search that is under way began on the other side.
  const isSound = legs.every(({ floor, points }) =>
    areWalkable([{ walker: plannedWalker({ ...body, floor }), points }]),
  )
  if (!journey.cancel && isSound && journey.reaches) return
  cancelSearch(journey)
  requestRoute(crowd, body, journey)
}

/** Over ground that two floors share, a body changes floors in its stride, as soon as the next leg is in sight. */
function crossSeams(crowd: Crowd, body: Body, journey: Journey): void {
  for (let exit; journey.legs[0]?.link?.id === SEAM && (exit = journey.legs[0].link.exit);) {
    const { walker } = (body.footing?.ground as Graph).floors[exit.floor]
    const isNear = gapTo(body, exit) <= Math.max(2, 8 * body.radius)
    if (!isNear || !sharesGround(groundWalker(body), walker, body) || !canWalk(walker, body.x, body.y, exit.x, exit.y))
      return
    body.floor = exit.floor
    leaveLink(crowd, body, journey)
  }
}

/** Whether there is anywhere to head for. */
function headFor(body: Body, aim: Point | undefined): boolean {
  const { desired } = body
  desired.distance = aim ? gapTo(body, aim) : 0
  if (!aim || desired.distance === 0) return false
  desired.x = (aim.x - body.x) / desired.distance
  desired.y = (aim.y - body.y) / desired.distance
  return true
}

function followDetour(body: Body, detour: Detour): void {
  const { points } = detour
  const walker = groundWalker(body)
  if (body.journey) body.journey.atEnd = false
  detour.isParked = gapTo(body, points[points.length - 1]) < body.radius / 4
  if (!detour.isParked && !headFor(body, findAim(walker, body, points, detour))) detour.until = 0
}

export function followRoute(crowd: Crowd, body: Body): void {
  const { journey, desired, detour } = body
  if (body.coast > 0 && !body.isHeld && !detour && body.canStand) return
  body.coast = desired.distance = 0
  desired.landing = undefined
  if (body.isHeld || body.opening || !body.canStand) return
  if (detour) return followDetour(body, detour)
  if (!journey || journey.isAdrift) return
  if (journey.legs.length === 0 && crowd.time >= journey.askedAt + RETRY_STEPS) requestRoute(crowd, body, journey)
  crossSeams(crowd, body, journey)
  const leg = journey.legs[0] as RouteLeg | undefined
  if (leg?.floor !== body.floor) return
  const within = journey.reaches && !journey.endsShort ? journey.within : body.arriveDistance
  const isInRange = journey.endsShort && gapTo(body, journey.to) <= journey.within
  const ground = groundWalker(body)
  const isInCrowd = journey.crowdReach > 0 && gapTo(body, leg.points[leg.points.length - 1]) < journey.crowdReach
  const wasAtEnd = journey.atEnd
  journey.atEnd = !leg.link && (isInCrowd || isInRange || isAtLegEnd(ground, body, leg, within))
  // It has had its turn.
  if (journey.atEnd && !wasAtEnd) journey.rank = crowd.ranks++
  journey.ended ||= journey.atEnd
  if (journey.atEnd || isOnLink(crowd, ground, body, journey)) return
  const planned = plannedWalker(body)
  if (headFor(body, findAim(planned, body, leg.points, journey))) {
    if (
      body.stalls > 0 ||
      (planned !== ground &&
        !isClear(ground, body.x, body.y, body.x + desired.x * desired.distance, body.y + desired.y * desired.distance))
    )
      return
    const toEnd =
      gapTo(body, leg.points[leg.points.length - 1]) -
      Math.max(journey.reaches ? journey.within : within, journey.crowdReach, leg.link ? 8 * body.radius : 0)
    body.coast = Math.min(desired.distance - body.arriveDistance, toEnd, LONGEST_COAST) - ROUNDING
    return
  }
  if (crowd.time < journey.askedAt + FOLLOW_UP_STEPS) return
  journey.legs = []
  journey.reaches = undefined
  requestRoute(crowd, body, journey)
}
