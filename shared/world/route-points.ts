/** From a path on the graph to the points that a game walks. */
import type { LinkEdge } from '../graph/links'
import { distance } from '../level/grid'
import type { Point, SmoothMode } from '../level/types'
import type { GraphPath } from '../route/legs'
import type { ShortcutObserver } from '../route/shortcut'
import { skipPoints } from '../route/skip'
import { pullTaut } from '../route/taut'
import type { FoundRoute, Route, RoutePoint } from '../route/types'
import { heightAt } from '../surface/heights'
import { measureWalk } from '../surface/walk'
import type { Walker } from '../surface/walker'
import type { Plan } from './plan'

/** A part of a route that is walked on one floor, and the link that follows it. */
export interface Stretch {
  walker: Walker
  /** In cells. */
  points: readonly Point[]
  /** The ends in world units, where the query or a link gives them: a round trip through cells would blur them. */
  start: Point | undefined
  end: Point | undefined
  exit: LinkEdge | undefined
}

export interface RouteResult {
  route: Route
  /** The route in cells, before and after smoothing. Both are empty if there is none. */
  unsmoothed: Stretch[]
  smoothed: Stretch[]
}

/** Each stretch is its start, its nodes and its end. An end that was moved stands on its node. */
export function stretchesOf({ from, to, status }: Plan, { legs }: GraphPath): Stretch[] {
  const first = from.footing === 'fits' ? from : undefined
  const last = to.footing === 'fits' && status === 'found' ? to : undefined
  return legs.map(({ floor, nodes, exit }, index) => {
    const start = index === 0 ? first : legs[index - 1].exit?.exit
    const end = exit?.entry ?? last
    const points = [start?.point ?? nodes[0]].concat(nodes, end?.point ?? nodes[nodes.length - 1])
    return { walker: floor.walker, points, start: start?.place, end: end?.place, exit }
  })
}

export function smoothStretch(stretch: Stretch, mode: SmoothMode, observe?: ShortcutObserver): Stretch {
  if (mode === 'off') return stretch
  return { ...stretch, points: (mode === 'skip' ? skipPoints : pullTaut)(stretch.walker, stretch.points, observe) }
}

export function worldPoint({ surface, waterline }: Walker, { x, y }: Point): RoutePoint {
  const { origin, cellSize } = surface.grid
  const z = heightAt(surface, x, y, waterline)
  return { x: origin.x + x * cellSize, y: origin.y + y * cellSize, z, floor: surface.id }
}

/** In world units, without repeats. */
export function worldPoints(stretches: readonly Stretch[]): RoutePoint[] {
  const route: RoutePoint[] = []
  for (const { walker, points, start, end, exit } of stretches) {
    const first = route.length
    for (let index = 0; index < points.length; index++) {
      const { x, y } = points[index]
      if (index > 0 && x === points[index - 1].x && y === points[index - 1].y) continue
      route.push(worldPoint(walker, points[index]))
    }
    const last = route[route.length - 1]
    if (start) [route[first].x, route[first].y] = [start.x, start.y]
    if (end) [last.x, last.y] = [end.x, end.y]
    if (exit) last.link = exit.link.id
  }
  return route
}

function finishRoute(plan: Plan, path: GraphPath, stretches: readonly Stretch[], expanded: number): FoundRoute {
  let cost = 0
  let length = 0
  for (const { walker, points, exit } of stretches) {
    for (let index = 1; index < points.length; index++) {
      const walk = measureWalk(walker, points[index - 1], points[index])
      cost += walk.cost
      length += walk.length
    }
    cost += exit?.linkCost ?? 0
    length += exit?.length ?? 0
  }
  const { cellSize } = plan.from.floor.walker.surface.grid
  const partial = plan.status === 'partial'
  const { points } = stretches[stretches.length - 1]
  return {
    status: partial ? 'partial' : 'found',
    points: worldPoints(stretches),
    cost: cost * cellSize,
    length: length * cellSize,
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
export function routeAlong(plan: Plan, path: GraphPath, mode: SmoothMode | undefined, expanded: number): RouteResult {
  const unsmoothed = stretchesOf(plan, path)
  const smoothed = unsmoothed.map((stretch) => smoothStretch(stretch, mode ?? stretch.walker.agent.smooth))
  return { route: finishRoute(plan, path, smoothed, expanded), unsmoothed, smoothed }
}

export function noRoute({ from, to }: Plan, reason: string): RouteResult {
  const snapped = { from: from.snapped, to: to.snapped }
  const figures = { points: [], cost: 0, length: 0, graphCost: 0, nodeCount: 0, expanded: 0, snapped }
  return { route: { status: 'unreachable', reason, ...figures }, unsmoothed: [], smoothed: [] }
}
