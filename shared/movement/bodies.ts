/** Makes bodies, and keeps them and their routes in step with a world that changes. */
import { distance, nearestOnSegment, type Point } from '../base/geometry'
import type { Work } from '../base/work'
import { changesSince, type Change, type Graph } from '../graph/graph'
import { toCells } from '../level/grid'
import type { Agent } from '../level/types'
import { canWalk, fits } from '../surface/trace'
import { measureWalk } from '../surface/walk'
import { closestPoint } from '../world/closest-point'
import { graphWork } from '../world/graph-work'
import { standingFloor } from '../world/plan'
import { graphFor, openerOf, type World } from '../world/world'
import { replan, requestRoute } from './searches'
import { stopJourney } from './seek'
import { plannedWalker, toSteps } from './spots'
import { STEPS_PER_SECOND, type Body, type Crowd, type Footing, type Journey, type Spot } from './types'

const ARRIVE_CELLS = 0.25
/** A route is found anew if its next so many cells have become this much costlier. Further on, things may change again. */
const REVIEWED_CELLS = 48
const COSTLIER = 1.05
const REVIEW_STEPS = toSteps(1)

export function emptyCrowd(world: World, tell: Crowd['tell']): Crowd {
  return { world, step: 0, time: 0, tick: 1, bodies: [], player: undefined, footings: new WeakMap(), ranks: 0, tell }
}

export function buildOf({ grid }: World, agent: Agent): Pick<Body, 'agent' | 'radius' | 'pace' | 'arriveDistance'> {
  return {
    agent,
    radius: toCells(grid, agent.radius),
    pace: agent.speed / grid.cellSize / STEPS_PER_SECOND,
    arriveDistance: agent.arriveDistance === undefined ? ARRIVE_CELLS : toCells(grid, agent.arriveDistance),
  }
}

export function createBody(world: World, agent: Agent, { x, y, floor }: Spot): Body {
  const { radius, pace, arriveDistance } = buildOf(world, agent)
  return {
    x,
    y,
    floor,
    agent,
    radius,
    pace,
    arriveDistance,
    footing: undefined,
    canStand: undefined,
    isHeld: false,
    holdsGround: false,
    waitsAtLinks: false,
    journey: undefined,
    detour: undefined,
    lent: { rank: Infinity, until: 0 },
    clearsAt: 0,
    opening: undefined,
    desired: { x: 1, y: 0, distance: 0, landing: undefined },
    coast: 0,
    movedAt: -1,
    claim: { x, y },
    crowded: false,
    anchor: { x, y },
    heldSteps: 0,
    stalls: 0,
  }
}

export function removeBody(crowd: Crowd, body: Body): void {
  stopJourney(body)
  body.detour = undefined
  crowd.bodies = crowd.bodies.filter((other) => other !== body)
}

function* building(world: World, agent: Agent, footing: Footing): Work {
  yield* graphWork(world, agent)
  yield* graphWork(world, openerOf(world, agent))
  footing.isBuilding = false
}

function footingOf({ world, footings, step }: Crowd, agent: Agent): Footing {
  let footing = footings.get(agent)
  if (footing?.step === step) return footing
  if (!footing)
    footings.set(
      agent,
      (footing = { ground: undefined, planned: undefined, revision: 0, changes: [], step, isBuilding: false }),
    )
  const planned = world.graphs.get(openerOf(world, agent))
  const ground = planned && world.graphs.get(agent)
  footing.changes = ground ? changesSince(ground, ground === footing.ground ? footing.revision : -Infinity) : []
  if (!ground && !footing.isBuilding) world.queue.upkeep.add(building(world, agent, footing))
  return Object.assign(footing, { ground, planned, revision: ground?.revision ?? 0, step, isBuilding: !ground })
}

/** A body that was placed in a wall, or has had one put over it, goes to the closest point where it fits. */
export function findFit(crowd: Crowd, body: Body): void {
  const floor = standingFloor(graphFor(crowd.world, body.agent), body.floor, body)
  if (floor.floor !== body.floor) {
    body.floor = floor.floor
    if (body.journey) replan(crowd, body, body.journey)
  }
  body.canStand = fits(floor.walker, body.x, body.y)
  const point = !body.canStand && closestPoint(floor, { x: body.x, y: body.y })
  if (!point) return
  body.x = point.x
  body.y = point.y
  body.coast = 0
  body.canStand = true
  crowd.tell(body, 'displaced')
}

function crosses(a: Point, b: Point, { floor: { spacing }, nodes }: Change): boolean {
  const { left, top, right, bottom } = nodes
  return (
    Math.max(a.x, b.x) >= left * spacing &&
    Math.min(a.x, b.x) <= right * spacing &&
    Math.max(a.y, b.y) >= top * spacing &&
    Math.min(a.y, b.y) <= bottom * spacing
  )
}

/** Whether a change has cut the route. One that only lies under it has the route reviewed. */
function isCut(crowd: Crowd, body: Body, journey: Journey, change: Change): boolean {
  const { walker } = (body.footing?.planned as Graph).floors[change.floor.floor]
  return journey.legs.some(({ floor, points }, leg) => {
    if (floor !== change.floor.floor) return false
    for (let at = leg === 0 ? journey.next : 0; at < points.length; at++) {
      const [from, to] = [points[Math.max(0, at - 1)], points[at]]
      if (!crosses(from, to, change)) continue
      const isUnderfoot = leg === 0 && at === journey.next
      const { x, y } = isUnderfoot && at > 0 ? nearestOnSegment(body, from, to) : from
      if (!canWalk(walker, x, y, to.x, to.y)) return true
      journey.reviewAt = Math.min(journey.reviewAt, crowd.time)
    }
    return false
  })
}

function hasBecomeCostlier(body: Body, { legs: [leg], next }: Journey): boolean {
  const walker = plannedWalker(body)
  let [before, now] = [0, 0]
  for (let at = Math.max(next, 1), ahead = 0; leg && at < leg.points.length && ahead < REVIEWED_CELLS; at++) {
    ahead += distance(at === next ? body : leg.points[at - 1], leg.points[at])
    before += leg.costs[at]
    now += measureWalk(walker, leg.points[at - 1], leg.points[at]).cost
  }
  return now > COSTLIER * before
}

function followChange(crowd: Crowd, body: Body, change: Change): void {
  const { journey, x, y, coast } = body
  const reach = Math.max(coast, 0) + 1
  const isNear = crosses({ x: x - reach, y: y - reach }, { x: x + reach, y: y + reach }, change)
  if (isNear) body.coast = 0
  if (journey && change.isCostOnly) journey.reviewAt = Math.min(journey.reviewAt, crowd.time)
  if (change.isCostOnly) return
  if (isNear || !body.canStand) findFit(crowd, body)
  if (journey && (journey.reaches === false || isCut(crowd, body, journey, change))) requestRoute(crowd, body, journey)
}

/** A change disturbs only the bodies and the routes that it touches, and those who have no way to their goal. */
export function followChanges(crowd: Crowd, body: Body): void {
  const { ground, changes } = (body.footing = footingOf(crowd, body.agent))
  if (!ground) body.canStand = undefined
  else if (body.canStand === undefined) findFit(crowd, body)
  for (const change of changes) followChange(crowd, body, change)
  const { journey } = body
  if (!journey || !ground || body.coast > 0) return
  if (crowd.time < journey.reviewAt) return
  journey.reviewAt = crowd.time + REVIEW_STEPS
  if (hasBecomeCostlier(body, journey)) requestRoute(crowd, body, journey)
}
