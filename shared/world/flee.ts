/** A route that leads away from a point. */
import type { Point } from '../base/geometry'
import { finish } from '../base/work'
import { connectivityOf } from '../graph/connectivity'
import type { FloorGraph } from '../graph/floor-graph'
import { floorOfNode, nodePoint } from '../graph/graph'
import { toCells } from '../level/grid'
import type { Place } from '../level/shape-types'
import { forwardSpace } from '../route/graph-space'
import { readPath } from '../route/legs'
import { endSearch, runSearch, startSearch, type Space } from '../route/search'
import type { Route, RouteQuery } from '../route/types'
import { distanceAcross } from '../surface/across'
import { findEnd, planRoute } from './plan'
import { nodeInWorld } from './reach'
import { directRoute, noRoute, routeAlong } from './route-points'
import type { World } from './world'

/** Beside the threat a step costs this many times more, falling to nothing at the safe distance. */
const DREAD = 8

/**
 * To the node at least `away` from the threat that is cheapest to get to without running past it. An agent that is
 * cornered gets a partial route, to the furthest node that it can reach. On another floor it is safe, unless
 * both are from a scene.
 */
export function fleeRoute(world: World, query: Omit<RouteQuery, 'to'>, threat: Place, away: number): Route {
  const plan = planRoute(world, { ...query, to: query.from })
  if (plan.status === 'unreachable') return noRoute(plan, plan.reason).route
  const { graph, from } = plan
  const { floor, point } = findEnd(world, graph, threat)
  const safe = toCells(world.grid, away)
  const gapAt = ({ walker }: FloorGraph, at: Point): number =>
    distanceAcross(walker.surface, at, floor.walker.surface, point)
  if (from.fit === 'fits' && gapAt(from.floor, from.point) >= safe) return directRoute(plan).route
  const gapOf = (node: number): number => gapAt(floorOfNode(graph, node), nodePoint(graph, node))
  const space = forwardSpace(graph)
  const expand: Space['expand'] = (node, parent, steps) => {
    space.expand(node, parent, steps)
    const nearness = Math.max(0, 1 - gapOf(node) / safe)
    // Links keep their costs, by which the path is read.
    for (let step = 0; step < steps.count - (connectivityOf(graph).linksFrom.get(node)?.length ?? 0); step++)
      steps.costs[step] *= 1 + DREAD * nearness * nearness
  }
  const search = startSearch(world.spareScratch, { ...space, expand }, from.node, -1)
  let furthest = from.node
  search.observe = (node) => void (gapOf(node) > gapOf(furthest) && (furthest = node))
  while (gapOf(furthest) < safe && runSearch(search, 1) === 'running');
  const path = readPath(graph, search, furthest)
  endSearch(world.spareScratch, search)
  const to = findEnd(world, graph, nodeInWorld(graph, furthest))
  // The other modes look only at cost, and might cut back past the threat.
  const mode = (query.smooth ?? from.floor.walker.agent.smooth) === 'off' ? 'off' : 'skip'
  const { route } = finish(routeAlong({ ...plan, to }, path, mode, search.expanded))
  return { ...route, graphCost: route.cost, status: gapOf(furthest) < safe ? 'partial' : 'found' }
}
