/** From a path on the graph to the points that a game walks. */
import { distance, distanceToSegment, type Point } from '../base/geometry'
import type { Work } from '../base/work'
import { isSeam } from '../graph/links'
import type { SmoothMode } from '../level/types'
import { stepBetween, withEveryNode, type GraphPath } from '../route/legs'
import { polish } from '../route/polish'
import type { ShortcutObserver } from '../route/shortcut'
import { skipPoints } from '../route/skip'
import { pullTaut } from '../route/taut'
import type { FoundRoute, Route, RoutePoint } from '../route/types'
import { isUniform } from '../surface/cost'
import { heightAt } from '../surface/heights'
import { canWalk } from '../surface/trace'
import { measureWalk, timeWalk } from '../surface/walk'
import type { Walker } from '../surface/walker'
import type { Plan } from './plan'
import { smoothSeams } from './seam-smoothing'
import type { Stretch } from './stretch'

export interface RouteResult {
  route: Route
  /** The route in cells, before and after smoothing. Both are empty if there is none. */
  unsmoothed: Stretch[]
  smoothed: Stretch[]
}

/** An end that was moved stands on its node. */
export function stretchesOf({ from, to, status }: Plan, { legs, ends }: GraphPath): Stretch[] {
  const first = from.fit === 'fits' ? from : undefined
  const last = to.fit === 'fits' && status === 'found' ? to : undefined
  return legs.map(({ floor, turns, exit }, index) => {
    const start = index === 0 ? first : legs[index - 1].exit?.exit
    const end = exit?.entry ?? last
    const points = [start?.point ?? ends?.[0] ?? turns[0], ...turns, end?.point ?? ends?.[1] ?? turns[turns.length - 1]]
    return { walker: floor.walker, points, onNodes: !ends, start: start?.place, end: end?.place, exit }
  })
}

export function* smoothStretch(stretch: Stretch, mode: SmoothMode, observe?: ShortcutObserver): Work<Stretch> {
  if (mode === 'off') return stretch
  const { walker, start, end, exit } = stretch
  if (mode === 'any-angle')
    return { walker, points: yield* polish(walker, stretch.points, observe), onNodes: false, start, end, exit }
  // Where all ground costs the same, a taut line has no use for the nodes between turns.
  const turnsSuffice = mode === 'taut' && !observe && isUniform(walker)
  const line = turnsSuffice ? stretch.points : withEveryNode(stretch.points, walker.surface.grid.nodeSpacing)
  const points = yield* (mode === 'skip' ? skipPoints : pullTaut)(walker, line, observe)
  return { walker, points, onNodes: false, start, end, exit }
}

export function worldPoint({ surface, waterline }: Walker, { x, y }: Point): RoutePoint {
  const { origin, cellSize } = surface.grid
  const z = heightAt(surface, x, y, waterline)
  return { x: origin.x + x * cellSize, y: origin.y + y * cellSize, z, floor: surface.id }
}

/** Adds the nodes that lie between two turns. Most of an unsmoothed route's time goes here. */
function addNodesBetween(route: RoutePoint[], { surface, waterline }: Walker, from: Point, to: Point): void {
  const { origin, cellSize, nodeSpacing } = surface.grid
  const { id, heights } = surface
  const flat = heightAt(surface, from.x, from.y, waterline)
  const stepX = stepBetween(from.x, to.x, nodeSpacing)
  const stepY = stepBetween(from.y, to.y, nodeSpacing)
  for (let x = from.x + stepX, y = from.y + stepY; x !== to.x || y !== to.y; x += stepX, y += stepY) {
    const z = heights ? heightAt(surface, x, y, waterline) : flat
    route.push({ x: origin.x + x * cellSize, y: origin.y + y * cellSize, z, floor: id })
  }
}

function moveTo(point: RoutePoint, { x, y }: Point): void {
  point.x = x
  point.y = y
}

/** In world units, without repeats. */
export function worldPoints(stretches: readonly Stretch[]): RoutePoint[] {
  const route: RoutePoint[] = []
  for (const { walker, points, onNodes, start, end, exit } of stretches) {
    const first = route.length
    for (let index = 0; index < points.length; index++) {
      const point = points[index]
      if (index > 0 && point.x === points[index - 1].x && point.y === points[index - 1].y) continue
      if (onNodes && index > 1 && index < points.length - 1) addNodesBetween(route, walker, points[index - 1], point)
      route.push(worldPoint(walker, point))
    }
    const last = route[route.length - 1]
    if (start) moveTo(route[first], start)
    if (end) moveTo(last, end)
    if (exit && !isSeam(exit)) last.link = exit.link.id
  }
  return route
}

function finishRoute(
  plan: Plan,
  path: Pick<GraphPath, 'cost' | 'nodeCount'>,
  stretches: readonly Stretch[],
  expanded: number,
): FoundRoute {
  let cost = 0
  let length = 0
  let time = 0
  for (const { walker, points, exit } of stretches) {
    for (let index = 1; index < points.length; index++) {
      const walk = measureWalk(walker, points[index - 1], points[index])
      cost += walk.cost
      length += walk.length
      time += timeWalk(walker, points[index - 1], points[index], walk.cost)
    }
    cost += exit?.linkCost ?? 0
    length += exit?.length ?? 0
    time += exit?.linkCost ?? 0
  }
  const { surface, agent } = plan.from.floor.walker
  const { cellSize } = surface.grid
  const partial = plan.status === 'partial'
  const { points } = stretches[stretches.length - 1]
  return {
    status: partial ? 'partial' : 'found',
    agent: agent.id,
    points: worldPoints(stretches),
    cost: cost * cellSize,
    length: length * cellSize,
    seconds: (time * cellSize) / agent.speed,
    graphCost: path.cost * cellSize,
    nodeCount: path.nodeCount,
    expanded,
    snapped: {
      from: plan.from.snapped,
      to: partial ? distance(plan.to.point, points[points.length - 1]) * cellSize : plan.to.snapped,
    },
  }
}

/** The route along a path that was found for the plan. The mode is the agent's own unless given. */
export function* routeAlong(
  plan: Plan,
  path: GraphPath,
  mode: SmoothMode | undefined,
  expanded: number,
): Work<RouteResult> {
  const unsmoothed = stretchesOf(plan, path)
  const smooth = mode ?? plan.from.floor.walker.agent.smooth
  let smoothed: Stretch[] = []
  for (const stretch of unsmoothed) smoothed.push(yield* smoothStretch(stretch, smooth))
  if (smoothed.length > 1 && (smooth === 'taut' || smooth === 'any-angle'))
    smoothed = yield* smoothSeams(plan.graph, smoothed, smooth === 'taut')
  return { route: finishRoute(plan, path, smoothed, expanded), unsmoothed, smoothed }
}

export function areWalkable(stretches: readonly Pick<Stretch, 'walker' | 'points'>[]): boolean {
  return stretches.every(({ walker, points }) =>
    points.every(({ x, y }, at) => canWalk(walker, points[at - 1]?.x ?? x, points[at - 1]?.y ?? y, x, y)),
  )
}

/** Cuts a route off where it first comes within `range` cells of the plan's goal. One that is not smoothed ends on its node. */
export function endWithin(plan: Plan, result: RouteResult, range: number): RouteResult {
  const { route, smoothed } = result
  const last = smoothed[smoothed.length - 1]
  const goal = plan.to.point
  // A hair less, so that rounding leaves the end inside.
  const reach = range * (1 - 1e-6)
  const at = last.points.findIndex(
    (to, index) => index > 0 && distanceToSegment(goal, last.points[index - 1], to) <= reach,
  )
  if (at < 0 || last.onNodes || distance(last.points[at - 1], goal) <= reach) return result
  const [a, b] = last.points.slice(at - 1)
  const [dx, dy] = [(b.x - a.x) / distance(a, b), (b.y - a.y) / distance(a, b)]
  const aside = (goal.x - a.x) * dy - (goal.y - a.y) * dx
  const along = (goal.x - a.x) * dx + (goal.y - a.y) * dy - Math.sqrt(Math.max(0, reach * reach - aside * aside))
  const points = [...last.points.slice(0, at), { x: a.x + dx * along, y: a.y + dy * along }]
  const cut = [...smoothed.slice(0, -1), { ...last, points }]
  const { graphCost, nodeCount, expanded, snapped } = route
  const figures = finishRoute(plan, { cost: 0, nodeCount }, cut, expanded)
  return { ...result, route: { ...figures, graphCost, snapped }, smoothed: cut }
}

/** The straight walk of a direct plan. */
export function directRoute(plan: Plan): RouteResult {
  const { from, to } = plan
  const points = [from.point, to.point]
  const line = [
    { walker: from.floor.walker, points, onNodes: false, start: from.place, end: to.place, exit: undefined },
  ]
  return { route: finishRoute(plan, { cost: 0, nodeCount: 0 }, line, 0), unsmoothed: line, smoothed: line }
}

export function noRoute({ from, to }: Plan, reason: string): RouteResult {
  const snapped = { from: from.snapped, to: to.snapped }
  const figures = { points: [], cost: 0, length: 0, seconds: 0, graphCost: 0, nodeCount: 0, expanded: 0, snapped }
  return {
    route: { status: 'unreachable', agent: from.floor.walker.agent.id, reason, ...figures },
    unsmoothed: [],
    smoothed: [],
  }
}
