/** One search backward from a goal that serves any number of units. */
import { isCurrent, nodePoint, versionOf, type GraphVersion } from '../graph/graph'
import type { Place } from '../level/shape-types'
import type { SmoothMode } from '../level/types'
import { backwardSpace } from '../route/graph-space'
import { linkTaken, readPath } from '../route/legs'
import { costTo, endSearch, parentOf, runSearch, startSearch, type Scratch, type Search } from '../route/search'
import type { Route, RoutePoint } from '../route/types'
import { canWalk } from '../surface/trace'
import { planRoute, type Plan } from './plan'
import { nodeInWorld } from './reach'
import { directRoute, noRoute, routeAlong, worldPoint } from './route-points'
import type { World } from './world'

export interface Flow {
  world: World
  agent: string | undefined
  to: Place
  /** Of the graph when the search began. */
  version: GraphVersion | undefined
  /** It spreads only as far as the units that have asked so far. */
  search: Search | undefined
  /** A flow keeps its scratch arrays for as long as it lives. */
  scratch: Scratch[]
}

export function createFlow(world: World, agent: string | undefined, to: Place): Flow {
  return { world, agent, to: { ...to }, version: undefined, search: undefined, scratch: [] }
}

/** The search, once it has come as far as the plan's start. A plan that has no path gives none. */
function spreadTo(flow: Flow, plan: Plan): Search | undefined {
  if (plan.status === 'unreachable') return undefined
  if (flow.search && !isCurrent(flow.version, plan.graph)) {
    endSearch(flow.scratch, flow.search)
    flow.search = undefined
  }
  if (!flow.search) flow.version = versionOf(plan.graph)
  const search = (flow.search ??= startSearch(flow.scratch, backwardSpace(plan.graph), plan.to.node, -1))
  while (costTo(search, plan.from.node) === Infinity && runSearch(search, 256) === 'running');
  return search
}

function planFrom({ world, agent, to }: Flow, from: Place, smooth?: SmoothMode): Plan {
  return planRoute(world, { from, to, agent, smooth })
}

const isDirect = (plan: Plan): boolean => plan.status !== 'unreachable' && plan.isDirect === true

/** The graph cost from a point to the goal; infinite if there is no way. */
export function flowCost(flow: Flow, from: Place): number {
  const plan = planFrom(flow, from)
  if (isDirect(plan)) return 0
  const search = spreadTo(flow, plan)
  return search ? costTo(search, plan.from.node) * flow.world.grid.cellSize : Infinity
}

export function flowRoute(flow: Flow, from: Place, smooth?: SmoothMode): Route {
  const plan = planFrom(flow, from, smooth)
  if (plan.status === 'unreachable') return noRoute(plan, plan.reason).route
  if (plan.isDirect) return directRoute(plan).route
  const search = spreadTo(flow, plan) as Search
  return routeAlong(plan, readPath(plan.graph, search, plan.from.node, true), smooth, search.expanded).route
}

/** The point to walk straight to next. One with a `link` is where to take it; `flowRoute` says where it ends. */
export function flowStep(flow: Flow, from: Place): RoutePoint | undefined {
  const plan = planFrom(flow, from)
  if (isDirect(plan)) return worldPoint(plan.to.floor.walker, plan.to.point)
  const search = spreadTo(flow, plan)
  if (!search) return undefined
  const { graph, to } = plan
  const { node, floor, point } = plan.from
  const next = parentOf(search, node)
  const edge = next < 0 ? undefined : linkTaken(graph, search, node, next, true)
  const onward = edge ? edge.entry.point : next >= 0 ? nodePoint(graph, next) : to.point
  // From beside its node a unit may not have a clear line to the next point, so it goes to the node first.
  if (!canWalk(floor.walker, point.x, point.y, onward.x, onward.y)) return nodeInWorld(graph, node)
  return { ...worldPoint(floor.walker, onward), ...(edge && { link: edge.link.id }) }
}
