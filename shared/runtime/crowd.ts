/** What a game sees of the playtest's movement: world units, seconds, and checked arguments. */
import type { Point } from '../base/geometry'
import { SEAM } from '../graph/links'
import { toCells, toWorldPoint } from '../level/grid'
import type { Place } from '../level/shape-types'
import { createBody, emptyCrowd, removeBody } from '../movement/bodies'
import { goTo, pursue, stopJourney, travelState } from '../movement/seek'
import { beginStep, endStep } from '../movement/step'
import { STEPS_PER_SECOND, type Body, type Spot } from '../movement/types'
import { expectNumber, flag, length, positive, refuse } from '../pathmap/expect'
import type { RoutePoint } from '../route/types'
import { heightAt } from '../surface/heights'
import { charged, runQueue } from '../world/work-queue'
import { agentOf } from '../world/world'
import { expectBudget, locate, options } from './arguments'
import type { Crowd, CrowdEvent, Unit, UnitState } from './crowd-types'
import { worldOfMap } from './path-map'
import type { PathMap } from './types'

/** About a millisecond. */
const USUAL_BUDGET = { work: 4000 }
const LONGEST_UPDATE = 60

interface Member {
  unit: Unit
  body: Body
  /** What it follows, and how closely, in cells. */
  chase: { target: Unit | Place; within: number | undefined } | undefined
  /** Where it was before the last update, unless it has jumped. */
  before: Point
  /** The last of `arrived` and `stuck` that has been told of its order. */
  told: UnitState | undefined
}

function stateOf(body: Body): UnitState {
  if (body.canStand === false) return 'stuck'
  const state = body.journey ? travelState(body, body.journey) : undefined
  return state === 'idle' ? 'arrived' : (state ?? 'idle')
}

/** Moves units through a map, as the editor's playtest moves its actors. */
export function createCrowd(map: PathMap): Crowd {
  const world = worldOfMap(map)
  const members = new Map<Body, Member>()
  const bodyOf = new WeakMap<object, Body>()
  let events: CrowdEvent[] = []
  let elapsed = 0
  const crowd = emptyCrowd(world, (body, event, id) => {
    const member = members.get(body) as Member
    const type = event === 'entered' ? 'link' : event === 'link' ? 'landed' : event
    events.push({ type, unit: member.unit, ...(id !== undefined && { id }) })
  })
  const inCells = (within: number | undefined): number | undefined =>
    within === undefined ? within : toCells(world.grid, length(within, 'within'))
  const inWorld = ({ agent }: Body, spot: Spot): RoutePoint => {
    const surface = world.surfaces[spot.floor]
    const { x, y } = toWorldPoint(world.grid, spot)
    return {
      x,
      y,
      z: heightAt(surface, spot.x, spot.y, agent.floats ? surface.seaLevel : undefined),
      floor: surface.id,
    }
  }

  function remove(unit: Unit): void {
    const body = bodyOf.get(unit)
    if (body && members.delete(body)) removeBody(crowd, body)
  }

  function order(body: Body, chase?: Member['chase']): void {
    const member = members.get(body) ?? refuse('the unit', 'has been removed')
    member.chase = chase
  }

  function unitOf(body: Body): Unit {
    const unit: Unit = {
      agent: body.agent.id,
      get position() {
        return inWorld(body, body)
      },
      get velocity() {
        const { x, y } = members.get(body)?.before ?? body
        const scale = elapsed > 0 ? world.grid.cellSize / elapsed : 0
        return { x: (body.x - x) * scale, y: (body.y - y) * scale }
      },
      get state() {
        return members.get(body)?.chase && !body.journey ? 'moving' : stateOf(body)
      },
      get route() {
        const { legs = [], next = 0, atEnd } = body.journey ?? {}
        return (atEnd ? [] : legs).flatMap(({ floor, points, link }, leg) =>
          points
            .map((point, at) => ({
              ...inWorld(body, { ...point, floor }),
              ...(link && link.id !== SEAM && at === points.length - 1 && { link: link.id }),
            }))
            .slice(leg === 0 ? next : 0),
        )
      },
      get link() {
        const { journey } = body
        const link = journey?.isOnLink ? journey.legs[0].link : undefined
        const progress = link && journey && Math.min(1, (journey.linkSteps * body.pace) / link.cost || 0)
        return link && { id: link.id, to: inWorld(body, link.exit), progress: progress ?? 0 }
      },
      moveTo(to, near) {
        const [spot, reach] = [locate(world, to, 'to'), inCells(near?.within)]
        order(body)
        const before = body.journey?.to
        if (goTo(crowd, body, spot, reach).to !== before) (members.get(body) as Member).told = undefined
      },
      follow(target, near) {
        if (!bodyOf.has(target)) locate(world, target as Place, 'target')
        order(body, { target, within: inCells(near?.within) })
      },
      stop() {
        order(body)
        stopJourney(body)
      },
      finishLink() {
        if (body.journey?.isOnLink) body.journey.linkSteps = Infinity
      },
      remove: () => remove(unit),
    }
    return unit
  }

  function chaseTarget(member: Member): void {
    const { body, chase, unit } = member
    if (!chase) return
    const other = bodyOf.get(chase.target)
    if (other && !members.has(other)) return unit.stop()
    const touch = body.radius + (other?.radius ?? 0)
    const within = Math.max(chase.within ?? touch + 1, other ? touch : 0, body.arriveDistance)
    pursue(crowd, body, other ?? locate(world, chase.target as Place, 'target'), within)
  }

  return {
    get units() {
      return [...members.values()].map(({ unit }) => unit)
    },
    add(fields) {
      const { at, agent, speed, animatesLinks = false } = options(fields)
      const body = createBody(world, agentOf(world, agent), locate(world, at, 'at'))
      if (speed !== undefined) body.pace *= positive(speed, 'speed') / body.agent.speed
      body.waitsAtLinks = flag(animatesLinks, 'animatesLinks')
      const unit = unitOf(body)
      members.set(body, { unit, body, chase: undefined, before: { x: body.x, y: body.y }, told: undefined })
      bodyOf.set(unit, body)
      crowd.bodies.push(body)
      return unit
    },
    remove,
    update(seconds, budget = USUAL_BUDGET) {
      const whole = expectNumber(0, LONGEST_UPDATE)(seconds, 'seconds') * STEPS_PER_SECOND
      const checked = expectBudget(budget)
      const steps = Math.ceil(whole - 1e-9)
      events = []
      elapsed = seconds
      for (const member of members.values()) {
        member.before.x = member.body.x
        member.before.y = member.body.y
        chaseTarget(member)
      }
      if (steps <= 0) runQueue(world, checked)
      for (let step = 0; step < steps; step++) {
        if (step > 0) beginStep(crowd, whole / steps)
        else {
          charged(world, () => beginStep(crowd, whole / steps))
          runQueue(world, checked)
        }
        endStep(crowd)
      }
      for (const { type, unit } of events) {
        const body = bodyOf.get(unit) as Body
        if (type === 'landed' || type === 'displaced') (members.get(body) as Member).before = { x: body.x, y: body.y }
      }
      for (const member of members.values()) {
        const state = stateOf(member.body)
        if (member.chase && state === 'moving') member.told = undefined
        if (state === member.told || (state !== 'arrived' && state !== 'stuck')) continue
        events.push({ type: (member.told = state), unit: member.unit })
      }
      return events
    },
  }
}
