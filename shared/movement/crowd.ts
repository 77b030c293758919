/**
 * Moves all bodies by one step, one after another. Each gives way to those that moved before it. Whoever stands in a
 * mover's way, or walks along with it, moves next and so borrows its precedence: the first in line can clear a whole
 * corridor, and a queue goes through a door as one.
 */
import { distance } from '../base/geometry'
import { sineAndCosine } from '../base/trigonometry'
import { fits, isClear } from '../surface/trace'
import type { Walker } from '../surface/walker'
import { makeWay } from './make-way'
import { bodiesWithin, createNeighbourhood, type Neighbourhood } from './neighbours'
import { routeEnd } from './searches'
import { leaveLink, MOST_STALLS } from './seek'
import { apart, gapTo, groundWalker, toSteps } from './spots'
import { FORESIGHT, leastApart, longestStride, steer, strideOf, type Claim } from './steer'
import type { Body, Crowd, Journey, Spot } from './types'

/** A body that gets nowhere for this long goes to the back of the line, so that others have a turn. */
const STALL_STEPS = toSteps(1.5)
const WEDGED_STALLS = 5
/** In degrees for each stall. */
const BACK_OFF_TURN = 46
/** Making less than this share of a stride is waiting. */
const CRAWL = 0.3
/** Of those that were placed on top of it, a body heeds only so many, or a large heap would stall the game. */
const MOST_IN_HEAP = 4
/** Ways that are cleared in one step. */
const MOST_CLEARINGS = 2

interface Turn {
  crowd: Crowd
  neighbourhood: Neighbourhood
  /** How far around it a body looks; 0 if nobody has a body. */
  reach: number
  landings: (Claim & Spot)[]
  /** Those who came off a link in this step, and so are not where the neighbourhood has them. */
  landed: Body[]
  /** Those who have given up their turn in this step. */
  stalled: Set<Body>
  /** Of those who stand at the ends of their routes, found when it is first needed. */
  standing: Map<string, number> | undefined
  clearings: number
}

function gather(crowd: Crowd): Turn {
  let radius = 0
  let stride = 0
  for (const body of crowd.bodies) {
    radius = Math.max(radius, body.radius)
    if (body.canStand) stride = Math.max(stride, longestStride(groundWalker(body), body))
  }
  const reach = radius === 0 ? 0 : Math.max(2 * radius * FORESIGHT, 2 * radius + 2 * stride)
  const neighbourhood = createNeighbourhood(crowd, Math.max(1, reach + stride))
  return {
    crowd,
    neighbourhood,
    reach,
    landings: [],
    landed: [],
    stalled: new Set(),
    standing: undefined,
    clearings: 0,
  }
}

function bodiesNear({ neighbourhood, reach, landed }: Turn, body: Body, spot: Spot): Body[] {
  if (reach === 0) return []
  const near = bodiesWithin(neighbourhood, spot, reach)
  for (const other of landed) if (apart(other, spot) <= reach && !near.includes(other)) near.push(other)
  if (near.length === 0) return near
  let inHeap = 0
  const isHeeded = (other: Body): boolean =>
    distance(spot, other) >= leastApart(body, other) || ++inHeap <= MOST_IN_HEAP
  return near.filter((other) => other !== body && body.radius + other.radius > 0 && isHeeded(other))
}

/** One that keeps stalling lets everyone go first now and then: another may be wedged in by its claim. */
const isLettingGo = ({ stalls }: Body): boolean => stalls % 3 === 2

/** Returns who should make room. */
function claimLanding(turn: Turn, body: Body, exit: Spot): Body[] {
  turn.landings.push({ ...exit, radius: body.radius })
  return bodiesNear(turn, body, exit).filter((other) => distance(other, exit) < body.radius + other.radius)
}

/** Comes off the link if its far end is free. */
function land(turn: Turn, body: Body, journey: Journey, exit: Spot): boolean {
  const { crowd } = turn
  if (!fits(groundWalker({ ...body, floor: exit.floor }), exit.x, exit.y)) return false
  if (bodiesNear(turn, body, exit).some((other) => distance(other, exit) < leastApart(body, other))) return false
  crowd.tell(body, 'link', journey.legs[0].link?.id)
  body.x = body.claim.x = exit.x
  body.y = body.claim.y = exit.y
  body.floor = exit.floor
  turn.landed.push(body)
  leaveLink(crowd, body, journey)
  return true
}

/** The sum of the squared radii of those whose routes end in a cell, and who are there. */
function standingAt(turn: Turn, end: Spot): number {
  const keyOf = ({ x, y, floor }: Spot): string => `${Math.floor(x)} ${Math.floor(y)} ${floor}`
  if (!turn.standing) {
    turn.standing = new Map()
    for (const { journey, radius } of turn.crowd.bodies) {
      const own = journey?.atEnd && routeEnd(journey)
      if (own) turn.standing.set(keyOf(own), (turn.standing.get(keyOf(own)) ?? 0) + radius * radius)
    }
  }
  return turn.standing.get(keyOf(end)) ?? 0
}

/** Where many share a goal, a body is there once it touches those who are, as near as their number allows. */
function joinCrowd(turn: Turn, walker: Walker, body: Body, near: readonly Body[]): void {
  const { journey, radius, stalls } = body
  const end = near.some((other) => other.journey?.atEnd) && journey?.legs.length === 1 && routeEnd(journey)
  if (!journey || !end) return
  const standsThere = (other: Body): boolean => {
    const own = other.journey?.atEnd && routeEnd(other.journey)
    return own ? apart(own, end) < leastApart(body, other) : false
  }
  const touches = (other: Body): boolean =>
    gapTo(body, other) < 1.1 * (body.radius + other.radius) &&
    standsThere(other) &&
    isClear(walker, body.x, body.y, other.x, other.y)
  if (!near.some(touches)) return
  const squaredRadii = standingAt(turn, end)
  const away = gapTo(body, end)
  // A crowd that pushes its members out again lies against a wall: in a corner it reaches twice as far.
  const spread = journey.ended ? 2.4 : 1.2
  if (stalls > 0 || away <= spread * Math.sqrt(squaredRadii) + radius) {
    journey.crowdReach = away + 2 * radius
    body.coast = 0
  }
}

function noteProgress({ crowd, stalled }: Turn, body: Body, stride: number): void {
  const isTrying = body.desired.distance > 0 || body.desired.landing !== undefined
  // Getting somewhere is leaving its own outline, by more than shuffling to and fro can.
  const headway = Math.max(2 * stride, Math.min(2 * body.radius, CRAWL * STALL_STEPS * stride))
  if (!isTrying || gapTo(body, body.anchor) > headway) {
    body.anchor.x = body.x
    body.anchor.y = body.y
    body.heldSteps = body.stalls = 0
  } else if ((body.heldSteps += crowd.tick) >= STALL_STEPS) {
    body.heldSteps = 0
    body.stalls++
    stalled.add(body)
    // It gives up its right of way too.
    if (body.stalls % MOST_STALLS === 0 && body.journey) body.journey.rank = crowd.ranks++
  }
}

/**
 * Where taking turns has not helped, bodies are wedged against each other. One that lets go then backs off, another way
 * each time, and by too little to count as headway.
 */
function backOff(body: Body): void {
  const { stalls, desired, anchor, radius } = body
  if (stalls < WEDGED_STALLS || !isLettingGo(body)) return
  const [sine, cosine] = sineAndCosine(180 + BACK_OFF_TURN * (stalls - WEDGED_STALLS))
  ;[desired.x, desired.y] = [desired.x * cosine - desired.y * sine, desired.x * sine + desired.y * cosine]
  if (gapTo(body, anchor) > 1.5 * radius) desired.distance = 0
}

const NOBODY: readonly never[] = []

/** Returns those who borrow its precedence. */
function move(turn: Turn, body: Body): readonly Body[] {
  const { crowd } = turn
  const { step, tick } = crowd
  const { desired, claim, journey } = body
  const walker = groundWalker(body)
  const wholeStride = strideOf(walker, body)
  const stride = wholeStride * tick
  body.movedAt = step
  claim.x = body.x
  claim.y = body.y
  noteProgress(turn, body, wholeStride)
  const landings =
    turn.landings.length === 0
      ? NOBODY
      : turn.landings.filter((each) => apart(each, body) < each.radius + body.radius + stride)
  if (desired.landing && journey) {
    crowd.count?.(body, 'waited')
    // Of two who wait for each other's end of a link, the later one steps aside.
    if (land(turn, body, journey, desired.landing)) return NOBODY
    if (landings.length === 0 && !isLettingGo(body)) return claimLanding(turn, body, desired.landing)
  }
  const near = bodiesNear(turn, body, body)
  body.crowded = near.length > 0 || landings.length > 0
  if (desired.distance > 0 && body.crowded) {
    if (!body.detour) joinCrowd(turn, walker, body, near)
    if (turn.clearings < MOST_CLEARINGS && makeWay(crowd, body, near)) turn.clearings++
  }
  if (desired.distance > 0) backOff(body)
  const { taken, meant } = steer(body, { walker, near, landings, step, stride, pace: body.pace * tick })
  const gained = (taken.x - body.x) * desired.x + (taken.y - body.y) * desired.y
  const isWalking = desired.distance > 0 && gained >= CRAWL * Math.min(stride, desired.distance)
  if (desired.distance > 0) crowd.count?.(body, isWalking ? 'walked' : 'waited')
  // The claim lies a little beyond the step, so that others make room in time.
  const beyond = Math.min(1 / tick, body.radius / 4 / stride)
  claim.x = meant.x + (meant.x - body.x) * beyond
  claim.y = meant.y + (meant.y - body.y) * beyond
  const isOnLine = Math.abs((taken.x - body.x) * desired.y - (taken.y - body.y) * desired.x) < 1e-12
  body.coast = isWalking && isOnLine && body.stalls === 0 ? body.coast - gained : 0
  if (body.coast > 0) desired.distance -= gained
  body.x = taken.x
  body.y = taken.y
  if (near.length === 0) return NOBODY
  return near.filter((other) => {
    const touch = body.radius + other.radius
    const goesAlong =
      isWalking && other.desired.distance > 0 && other.desired.x * desired.x + other.desired.y * desired.y > 0.5
    return distance(claim, other) < touch || (goesAlong && gapTo(body, other) < 2 * touch)
  })
}

/** First to last. One that was pushed from its goal is in no hurry. */
const URGENCY = { holding: 3, underWay: 2, returning: 1, standing: 0 }

function urgencyOf(body: Body): number {
  const { desired, journey, detour } = body
  if (isLettingGo(body)) return URGENCY.standing
  if (detour) return URGENCY.holding
  if (desired.distance > 0 || desired.landing) return journey?.ended ? URGENCY.returning : URGENCY.underWay
  return body.holdsGround ? URGENCY.holding : URGENCY.standing
}

function sendBack(crowd: Crowd, goesBack: (body: Body) => boolean): void {
  const back = crowd.bodies.filter(goesBack)
  if (back.length > 0) crowd.bodies = crowd.bodies.filter((body) => !goesBack(body)).concat(back)
}

export function moveCrowd(crowd: Crowd): void {
  const byUrgency: Body[][] = [[], [], [], []]
  for (const body of crowd.bodies) byUrgency[urgencyOf(body)].push(body)
  // Those who stand go to the back, so one that has just been pushed aside does not push straight back.
  if (byUrgency[URGENCY.standing].length > 0) sendBack(crowd, (body) => urgencyOf(body) === URGENCY.standing)
  const turn = gather(crowd)
  const { player, step } = crowd
  const line: Body[] = []
  const moveFrom = (first: Body): void => {
    line[0] = first
    for (let at = 0, end = 1; at < end; at++) {
      if (line[at].movedAt !== step && line[at].canStand) for (const next of move(turn, line[at])) line[end++] = next
    }
  }
  if (player && urgencyOf(player) === URGENCY.underWay && player.stalls === 0) moveFrom(player)
  for (const bodies of byUrgency.reverse()) for (const body of bodies) moveFrom(body)
  if (turn.stalled.size > 0) sendBack(crowd, (body) => turn.stalled.has(body))
}
