/**
 * Moves all actors by one step, one after another. Each gives way to those that moved before it. Whoever stands in a
 * mover's way, or walks along with it, moves next and so borrows its precedence: the first in line can clear a whole
 * corridor, and a queue goes through a door as one.
 */
import { distance } from '../base/geometry'
import { sineAndCosine } from '../base/trigonometry'
import { fits, isClear } from '../surface/trace'
import type { Walker } from '../surface/walker'
import { walkerOf } from '../world/world'
import { logEvent } from './events'
import { waitInLayBy } from './lay-by'
import { actorsNear, createNeighbourhood, type Neighbourhood } from './neighbours'
import { routeEnd } from './searches'
import { leaveLink } from './seek'
import { apart, toSteps } from './spots'
import { FORESIGHT, leastApart, longestStride, steer, strideOf, type Claim } from './steer'
import { countTraffic } from './traffic'
import type { Journey, LiveActor, Playtest, Spot } from './types'

/** An actor that gets nowhere for this long goes to the back of the line, so that others have a turn. */
const STALL_STEPS = toSteps(1.5)
const WEDGED_STALLS = 5
/** In degrees for each stall. */
const BACK_OFF_TURN = 46
/** Making less than this share of a stride is waiting. */
const CRAWL = 0.3
/** Of those that were placed on top of it, an actor heeds only so many, or a large heap would stall the playtest. */
const MOST_IN_HEAP = 4

interface Crowd {
  playtest: Playtest
  neighbourhood: Neighbourhood
  /** How far around it an actor looks; 0 if nobody has a body. */
  reach: number
  landings: (Claim & Spot)[]
  /** Those who came off a link in this step, and so are not where the neighbourhood has them. */
  landed: LiveActor[]
}

function gather(playtest: Playtest): Crowd {
  let radius = 0
  let stride = 0
  for (const actor of playtest.actors) {
    radius = Math.max(radius, actor.radius)
    stride = Math.max(stride, longestStride(walkerOf(playtest.world, actor.agent.id, actor.floor), actor))
  }
  const reach = radius === 0 ? 0 : Math.max(2 * radius * FORESIGHT, 2 * radius + 2 * stride)
  const neighbourhood = createNeighbourhood(playtest.actors, Math.max(1, reach + stride))
  return { playtest, neighbourhood, reach, landings: [], landed: [] }
}

function bodiesNear({ neighbourhood, reach, landed }: Crowd, actor: LiveActor, spot: Spot): LiveActor[] {
  if (reach === 0) return []
  const near = actorsNear(neighbourhood, spot, reach)
  for (const other of landed) if (apart(other, spot) <= reach && !near.includes(other)) near.push(other)
  let inHeap = 0
  const isHeeded = (other: LiveActor): boolean =>
    distance(spot, other) >= leastApart(actor, other) || ++inHeap <= MOST_IN_HEAP
  return near.filter((other) => other !== actor && actor.radius + other.radius > 0 && isHeeded(other))
}

/** One that keeps stalling lets everyone go first now and then: another may be wedged in by its claim. */
const isLettingGo = ({ stalls }: LiveActor): boolean => stalls % 3 === 2

/** Returns who should make room. */
function claimLanding(crowd: Crowd, actor: LiveActor, exit: Spot): LiveActor[] {
  crowd.landings.push({ ...exit, radius: actor.radius })
  return bodiesNear(crowd, actor, exit).filter((other) => distance(other, exit) < actor.radius + other.radius)
}

/** Comes off the link if its far end is free. */
function land(crowd: Crowd, actor: LiveActor, journey: Journey, exit: Spot): boolean {
  const { playtest } = crowd
  if (!fits(walkerOf(playtest.world, actor.agent.id, exit.floor), exit.x, exit.y)) return false
  if (bodiesNear(crowd, actor, exit).some((other) => distance(other, exit) < leastApart(actor, other))) return false
  logEvent(playtest, actor, 'link', journey.legs[0].link?.id)
  actor.x = actor.claim.x = exit.x
  actor.y = actor.claim.y = exit.y
  actor.floor = exit.floor
  crowd.landed.push(actor)
  leaveLink(playtest, actor, journey)
  return true
}

/** Where many share a goal, an actor is there once it touches those who are, as near as their number allows. */
function joinCrowd({ actors }: Playtest, walker: Walker, actor: LiveActor, near: readonly LiveActor[]): void {
  const { journey, radius, stalls } = actor
  const end = journey?.legs.length === 1 && routeEnd(journey)
  if (!journey || !end) return
  const standsThere = (other: LiveActor): boolean => {
    const own = other.journey?.atEnd && routeEnd(other.journey)
    return own ? apart(own, end) < leastApart(actor, other) : false
  }
  const touches = (other: LiveActor): boolean =>
    distance(actor, other) < 1.1 * (actor.radius + other.radius) &&
    standsThere(other) &&
    isClear(walker, actor.x, actor.y, other.x, other.y)
  if (!near.some(touches)) return
  const squaredRadii = actors.reduce((sum, other) => sum + (standsThere(other) ? other.radius * other.radius : 0), 0)
  const away = distance(actor, end)
  // A crowd that pushes its members out again lies against a wall: in a corner it reaches twice as far.
  const spread = journey.ended ? 2.4 : 1.2
  if (stalls > 0 || away <= spread * Math.sqrt(squaredRadii) + radius) journey.crowdReach = away + 2 * radius
}

function noteProgress(playtest: Playtest, actor: LiveActor, stride: number): void {
  const isTrying = actor.desired.distance > 0 || actor.desired.landing !== undefined
  // Getting somewhere is leaving its own outline, by more than shuffling to and fro can.
  const headway = Math.max(2 * stride, Math.min(2 * actor.radius, CRAWL * STALL_STEPS * stride))
  if (!isTrying || distance(actor, actor.anchor) > headway) {
    actor.anchor.x = actor.x
    actor.anchor.y = actor.y
    actor.heldSteps = actor.stalls = 0
  } else if (++actor.heldSteps >= STALL_STEPS) {
    actor.heldSteps = 0
    actor.stalls++
    playtest.precedence = [...playtest.precedence.filter((other) => other !== actor), actor]
  }
}

/**
 * Where taking turns has not helped, bodies are wedged against each other. One that lets go then backs off, another way
 * each time, and by too little to count as headway.
 */
function backOff(actor: LiveActor): void {
  const { stalls, desired, anchor, radius } = actor
  if (stalls < WEDGED_STALLS || !isLettingGo(actor)) return
  const [sine, cosine] = sineAndCosine(180 + BACK_OFF_TURN * (stalls - WEDGED_STALLS))
  ;[desired.x, desired.y] = [desired.x * cosine - desired.y * sine, desired.x * sine + desired.y * cosine]
  if (distance(actor, anchor) > 1.5 * radius) desired.distance = 0
}

/** Returns those who borrow its precedence. */
function move(crowd: Crowd, actor: LiveActor): LiveActor[] {
  const { playtest } = crowd
  const { world, step, traffic } = playtest
  const { desired, claim, journey } = actor
  const walker = walkerOf(world, actor.agent.id, actor.floor)
  const stride = strideOf(walker, actor)
  actor.movedAt = step
  claim.x = actor.x
  claim.y = actor.y
  noteProgress(playtest, actor, stride)
  const landings = crowd.landings.filter((each) => apart(each, actor) < each.radius + actor.radius + stride)
  if (desired.landing && journey) {
    countTraffic(traffic, actor.floor, actor, 'waited')
    // Of two who wait for each other's end of a link, the later one steps aside.
    if (land(crowd, actor, journey, desired.landing)) return []
    if (landings.length === 0 && !isLettingGo(actor)) return claimLanding(crowd, actor, desired.landing)
  }

  const near = bodiesNear(crowd, actor, actor)
  actor.crowded = near.length > 0 || landings.length > 0
  if (desired.distance > 0 && actor.crowded) joinCrowd(playtest, walker, actor, near)
  if (desired.distance > 0) waitInLayBy(walker, actor, near, step)
  if (desired.distance > 0) backOff(actor)
  const [taken, meant] = steer(actor, { walker, near, landings, step })
  const gained = (taken.x - actor.x) * desired.x + (taken.y - actor.y) * desired.y
  actor.stepsBack = desired.distance > 0 && gained < 0 ? actor.stepsBack + 1 : 0
  const isWalking = desired.distance > 0 && gained >= CRAWL * Math.min(stride, desired.distance)
  if (desired.distance > 0) countTraffic(traffic, actor.floor, actor, isWalking ? 'walked' : 'waited')
  // The claim lies a little beyond the step, so that others make room in time.
  const beyond = Math.min(1, actor.radius / 4 / stride)
  claim.x = meant.x + (meant.x - actor.x) * beyond
  claim.y = meant.y + (meant.y - actor.y) * beyond
  actor.x = taken.x
  actor.y = taken.y
  return near.filter((other) => {
    const touch = actor.radius + other.radius
    const goesAlong =
      isWalking && other.desired.distance > 0 && other.desired.x * desired.x + other.desired.y * desired.y > 0.5
    return distance(claim, other) < touch || (goesAlong && distance(actor, other) < 2 * touch)
  })
}

/** First to last. Whoever is striking holds its ground, and one that was pushed from its goal is in no hurry. */
const URGENCY = { fighting: 3, underWay: 2, returning: 1, standing: 0 }

function urgencyOf(actor: LiveActor): number {
  const { desired, journey, state } = actor
  if (isLettingGo(actor)) return URGENCY.standing
  if (desired.distance > 0 || desired.landing) return journey?.ended ? URGENCY.returning : URGENCY.underWay
  return state === 'attacking' || state === 'defending' ? URGENCY.fighting : URGENCY.standing
}

export function moveCrowd(playtest: Playtest): void {
  const crowd = gather(playtest)
  const { player, step } = playtest
  // Those who stand go to the back, so one that has just been pushed aside does not push straight back.
  const precedence = playtest.precedence.toSorted(
    (a, b) => Number(urgencyOf(a) === URGENCY.standing) - Number(urgencyOf(b) === URGENCY.standing),
  )
  playtest.precedence = precedence
  const moveFrom = (first: LiveActor): void => {
    const line = [first]
    for (const actor of line) {
      if (actor.movedAt !== step && actor.state !== 'dead' && actor.canStand) line.push(...move(crowd, actor))
    }
  }
  if (player && urgencyOf(player) === URGENCY.underWay && player.stalls === 0) moveFrom(player)
  for (const urgency of Object.values(URGENCY)) {
    for (const actor of precedence) if (actor.movedAt !== step && urgencyOf(actor) >= urgency) moveFrom(actor)
  }
}
