/** Why an agent cannot get from one point to another, and where. */
import type { Point } from '../base/geometry'
import { quote } from '../base/input-error'
import { addToList } from '../base/lists'
import type { FloorGraph } from '../graph/floor-graph'
import { findLinkEnd } from '../graph/links'
import { nameOf } from '../level/defaults'
import type { RouteQuery } from '../route/types'
import { currentAt } from '../surface/currents'
import { closestPoint } from '../world/closest-point'
import { findEnd, planRoute, type End } from '../world/plan'
import { graphOf, type World } from '../world/world'
import { groundBeside, groundBlockage, lacksGround, nearestClosedDoor, type Blockage } from './blocked-cell'
import { easiestWay, type LinkStep, type WayPoint } from './easiest-way'
import { figure, spotOf, type Finding } from './finding'
import { missedGapFinding, missedPlaceFinding, narrowGapFinding } from './gap-findings'
import { narrowestGap } from './gaps'
import { linkCause } from './link-findings'
import { againstFinding, isAgainst, oneWayFinding } from './one-way-ground'
import { openGraphOf } from './open-graph'

const MOST_CAUSES = 4

function doorName(world: World, { floor }: FloorGraph, point: Point): string {
  const door = nearestClosedDoor(world, floor, point)
  return door ? `door ${quote(nameOf(door))}` : 'a door'
}

function doorCause(world: World, floor: FloorGraph, point: Point): Finding {
  const door = nearestClosedDoor(world, floor.floor, point)
  const region = door?.cover.region
  const centre = region ? { x: (region.left + region.right) / 2, y: (region.top + region.bottom) / 2 } : point
  return {
    kind: 'door',
    message: `${doorName(world, floor, point)} is closed`,
    at: spotOf(world.surfaces[door?.floor ?? floor.floor], centre),
  }
}

function blockedEndCause(world: World, { floor, point, fit }: End, name: string): Finding[] {
  if (fit !== 'blocked') return []
  const { kind, where } = groundBlockage(world, floor.walker, point) ?? {
    kind: 'door',
    where: `under ${doorName(world, floor, point)}, which is closed`,
  }
  return [{ kind, message: `the ${name} is ${where}`, at: spotOf(floor.walker.surface, point) }]
}

/** An end in a free cell that has no node, although no gap lies between it and the graph. */
function strandedEndCause(world: World, end: End, openFloor: FloorGraph, name: string): Finding {
  const { walker } = openFloor
  if (findEnd(world, openGraphOf(world, walker.agent.id), end.place, name === 'goal' ? 'reaches' : 'leaves').node >= 0)
    return doorCause(world, openFloor, end.point)
  const current = currentAt(walker.surface, Math.floor(end.point.x), Math.floor(end.point.y))
  if (end.fit === 'fits' && current?.oneWay) return oneWayFinding(walker.surface, current, end.point)
  if (closestPoint(openFloor, end.point)) return missedPlaceFinding(walker, end.point)
  const ground = groundBeside(world, walker, end.point, walker.radius)
  if (ground) {
    const message = `there is no room at the ${name}: the ground beside it lies ${ground.where}`
    return { kind: 'narrow', message, at: spotOf(walker.surface, end.point) }
  }
  const message = `there is no room at the ${name}; ${nameOf(walker.agent)} needs ${figure(2 * walker.agent.radius)}`
  return { kind: 'narrow', message, at: spotOf(walker.surface, end.point) }
}

/** A wall if the stretch crosses one, or else the kind of ground that blocks most of it. */
function groundCause(world: World, { walker }: FloorGraph, points: readonly Point[]): Finding | undefined {
  const byKind = new Map<string, (Blockage & { point: Point })[]>()
  for (const point of points) {
    const blockage = groundBlockage(world, walker, point)
    if (!blockage) continue
    addToList(byKind, blockage.kind, { ...blockage, point })
  }
  const cells = byKind.get('barrier') ?? [...byKind.values()].sort((a, b) => b.length - a.length).at(0)
  if (!cells) return undefined
  const { kind, where, point } = cells[cells.length >> 1]
  const at = spotOf(walker.surface, point)
  if (kind !== 'barrier') return { kind, message: `the way ends ${where}`, at }
  const message = lacksGround(walker.surface, point)
    ? 'no ground leads to the goal; the wall or the gap is narrowest here'
    : 'the goal is walled off; the barrier is thinnest here'
  return { kind: 'walled-off', message, at }
}

/** What stops the agent on a stretch off the graph that has no blocked cell; nothing if it has no gap either. */
function stretchCause(world: World, floor: FloorGraph, points: readonly Point[]): Finding | undefined {
  const { walker, spacing } = floor
  const against = points.findIndex((to, at) => at > 0 && isAgainst(walker.surface, points[at - 1], to))
  if (against > 0) return againstFinding(walker.surface, points[against - 1], points[against])
  const gap = narrowestGap(walker.blocked, points, 2 * (walker.radius + spacing))
  return (
    gap && (gap.width < 2 * walker.radius - 1e-7 ? narrowGapFinding(world, walker, gap) : missedGapFinding(walker, gap))
  )
}

function linkStepCause(world: World, { ends, entry }: LinkStep): Finding | undefined {
  const { floors } = graphOf(world, entry.floor.walker.agent.id)
  const shut = [ends.from, ends.to].find(({ floor, place }) => findLinkEnd(floors[floor.floor], place).node < 0)
  return linkCause(world, ends, entry) ?? (shut && doorCause(world, shut.floor, shut.point))
}

function causesAlong(world: World, way: readonly WayPoint[], from: End, to: End): Finding[] {
  const causes: (Finding | undefined)[] = []
  const stranded = (index: number): Finding | undefined => {
    if (index === 0 && from.node < 0) return strandedEndCause(world, from, way[index].floor, 'start')
    return index === way.length - 1 && to.node < 0 ? strandedEndCause(world, to, way[index].floor, 'goal') : undefined
  }
  for (let index = 1; index < way.length; index++) {
    const { floor, point, by } = way[index]
    if (by === 'door') causes.push(doorCause(world, floor, point))
    if (typeof by === 'object') causes.push(linkStepCause(world, by))
    if (by !== 'cell') continue
    const first = index - 1
    while (way[index + 1]?.by === 'cell') index++
    const stretch = way.slice(first, index + 1)
    const pointsOn = (on: FloorGraph): Point[] => stretch.flatMap((each) => (each.floor === on ? each.point : []))
    const points = pointsOn(floor)
    // It may go on over a seam.
    const grounds = [...new Set(stretch.map((each) => each.floor))].flatMap(
      (on) => groundCause(world, on, pointsOn(on)) ?? [],
    )
    const cause = grounds[0] ?? stretchCause(world, floor, points) ?? stranded(first) ?? stranded(index)
    causes.push(cause ?? missedPlaceFinding(floor.walker, points[points.length >> 1]))
  }
  const found = causes.filter((cause) => cause !== undefined)
  return found.length > 0 ? found : [stranded(0), stranded(way.length - 1)].filter((cause) => cause !== undefined)
}

/** Closer nodes cannot help while anything else is in the way, and nothing can while a wall is. */
function mostTelling(causes: readonly Finding[]): Finding[] {
  const wall = causes.find(({ kind }) => kind === 'walled-off')
  if (wall) return [wall]
  const firsts = new Map<string, Finding>()
  for (const cause of causes) if (!firsts.has(cause.message)) firsts.set(cause.message, cause)
  const distinct = [...firsts.values()]
  return distinct.sort((a, b) => +(a.kind === 'spacing') - +(b.kind === 'spacing')).slice(0, MOST_CAUSES)
}

/**
 * What is in the way, from the start on; nothing if the goal can be reached. An end in a blocked cell is a cause,
 * although `findPath` would move it. It searches up to `most` cells; past that it names only what blocks an end.
 */
export function explainRoute(world: World, { from: start, to: goal, agent }: RouteQuery, most = Infinity): Finding[] {
  const plan = planRoute(world, { from: start, to: goal, agent })
  const { from, to } = plan
  const blocked = [...blockedEndCause(world, from, 'start'), ...blockedEndCause(world, to, 'goal')]
  if (blocked.length > 0 || plan.status !== 'unreachable') return blocked
  const at = spotOf(to.floor.walker.surface, to.point)
  const way = most > 0 ? easiestWay(world, plan.graph, openGraphOf(world, agent), from, to, most) : 'gaveUp'
  if (way !== 'none') {
    const causes = way === 'gaveUp' ? [] : mostTelling(causesAlong(world, way, from, to))
    return causes.length > 0 ? causes : [{ kind: 'unexplained', message: plan.reason, at }]
  }
  const ways = from.floor.walker.surface.scene && to.floor.walker.surface.scene ? 'stair, ramp or link' : 'link'
  const message = `no ${ways} leads from floor ${quote(from.floor.walker.surface.id)} to floor ${quote(at.floor)}`
  return [{ kind: 'no-link', message, at }]
}
