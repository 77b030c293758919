/** One search backward from a goal, or from several at once, that serves any number of units. */
import { finish, type Work } from '../base/work'
import { connectivityOf } from '../graph/connectivity'
import { gapEdgesOf } from '../graph/floor-graph'
import { floorOfNode, isCurrent, nodePoint, versionOf, type GraphVersion } from '../graph/graph'
import { isSeam, type LinkEdge } from '../graph/links'
import type { Place } from '../level/shape-types'
import type { SmoothMode } from '../level/types'
import { backwardSpace } from '../route/graph-space'
import { linkTaken, readPath } from '../route/legs'
import {
  allowReopening,
  costSoFar,
  costTo,
  endSearch,
  hasEverSeen,
  parentOf,
  pathTo,
  runSearch,
  startSearch,
  type Scratch,
  type Search,
} from '../route/search'
import type { Route, RoutePoint } from '../route/types'
import { canWalk } from '../surface/trace'
import { repairFlow } from './flow-repair'
import { graphWork } from './graph-work'
import { findEnd, planRoute, type End, type Plan } from './plan'
import { goalsOf } from './query'
import { nodeInWorld } from './reach'
import { directRoute, noRoute, routeAlong, worldPoint } from './route-points'
import { agentOf, graphOf, isForgotten, type World } from './world'

/** Nodes between two looks at whether the search has come far enough. */
const SLICE = 256
/** The queue keeps a flow mended until it has not been asked for so many updates. */
const IDLE_UPDATES = 120
const MOST_BEFORE_UPDATE = 4
/** A node that is asked more often than this between two updates waits no longer for the queue. */
const MOST_EXCUSES = 8

export interface Flow {
  world: World
  agent: string | undefined
  goals: Place[]
  /** What the search has caught up with. */
  version: GraphVersion | undefined
  linkEdges: readonly LinkEdge[]
  ends: End[]
  /** It spreads only as far as the units that have asked so far: to this cost. Until one has, the queue spreads it everywhere. */
  search: Search | undefined
  furthest: number | undefined
  /** A repair that is under way, and whether the queue has yet to spread the search as far as it was. */
  repair: Work | undefined
  isMending: boolean
  /** How often each node has been given its former way since the last update. */
  excuses: { update: number; counts: Map<number, number> }
  /** A flow keeps its scratch arrays for as long as it lives. */
  scratch: Scratch[]
}

function keepInUse(flow: Flow): void {
  const { flows, updates } = flow.world.queue
  // A game that never calls `update` would never let go of them.
  if (updates === 0 && flows.size >= MOST_BEFORE_UPDATE) flows.clear()
  flows.set(flow, updates)
}

export function createFlow(world: World, agent: string | undefined, to: Place | readonly Place[]): Flow {
  const goals = goalsOf({ to }).map((goal) => ({ ...goal }))
  const flow: Flow = {
    world,
    agent,
    goals,
    version: undefined,
    linkEdges: [],
    ends: [],
    search: undefined,
    furthest: undefined,
    repair: undefined,
    isMending: false,
    excuses: { update: 0, counts: new Map() },
    scratch: [],
  }
  keepInUse(flow)
  return flow
}

/** Begins a repair, if one is needed and none is under way. */
function catchUp(flow: Flow): Search {
  const { world, version, search, linkEdges, ends: before } = flow
  const graph = graphOf(world, flow.agent)
  if (search && version?.graph === graph && (flow.repair || isCurrent(version, graph))) return search
  flow.repair = undefined
  flow.version = versionOf(graph)
  flow.linkEdges = connectivityOf(graph).linkEdges
  flow.ends = flow.goals.map((goal) => findEnd(world, graph, goal, 'reaches'))
  if (search && version?.graph === graph && flow.ends.every(({ node }, at) => node === before[at].node)) {
    flow.repair = repairFlow(graph, search, version.revision, linkEdges)
    return search
  }
  if (search) endSearch(flow.scratch, search)
  const sources = flow.ends.map(({ node }) => node).filter((node) => node >= 0)
  flow.search = startSearch(flow.scratch, backwardSpace(graph), sources, -1)
  return flow.search
}

/** Repairs the search, and spreads it up to a cost. A change meanwhile waits for the next round, or none might ever end. */
function* spread(flow: Flow, limitOf: (search: Search) => number): Work {
  const search = catchUp(flow)
  const { graph } = flow.version as GraphVersion
  for (let { revision } = graph; flow.search === search && !isForgotten(flow.world, graph);) {
    if (graph.revision !== revision) allowReopening(search, backwardSpace(graph))
    revision = graph.revision
    const step = flow.repair?.next()
    if (step?.done) flow.repair = undefined
    else if (step) yield step.value
    else if (runSearch(search, SLICE, limitOf(search)) === 'running') yield SLICE
    else return
  }
}

function* mend(flow: Flow): Work {
  yield* graphWork(flow.world, agentOf(flow.world, flow.agent))
  const asked = (search: Search): number[] => [...flow.excuses.counts.keys()].map((node) => costSoFar(search, node))
  yield* spread(flow, (search) => asked(search).reduce((most, cost) => Math.max(most, cost), flow.furthest ?? Infinity))
  flow.isMending = false
}

const isBehind = ({ version, world }: Flow): boolean =>
  version === undefined || isForgotten(world, version.graph) || !isCurrent(version, version.graph)

/** Has the queue mend the flows that are in use, before a unit asks. */
export function queueFlowRepairs({ queue }: World): void {
  queue.updates++
  for (const [flow, askedAt] of queue.flows as Map<Flow, number>) {
    if (flow.isMending && flow.furthest === undefined) keepInUse(flow)
    else if (queue.updates > askedAt + IDLE_UPDATES) queue.flows.delete(flow)
    else if (!flow.isMending && isBehind(flow)) {
      flow.isMending = true
      queue.upkeep.add(mend(flow))
    }
  }
}

/**
 * While the queue mends the flow, a unit keeps its former way, or waits where that is cut. Nothing if there is no such
 * way, or the game has stopped calling `update`.
 */
function formerStep(flow: Flow, from: Place): RoutePoint | undefined {
  const { world, search, version, excuses } = flow
  const isOutOfDate = isBehind(flow) || (flow.isMending && search?.reopens)
  if (!search || world.queue.updates === 0 || !world.queue.flows.has(flow) || !isOutOfDate) return undefined
  const { graph, from: start, status } = planRoute(world, { from, to: flow.goals[0], agent: flow.agent })
  if (graph !== version?.graph || status === 'unreachable' || !hasEverSeen(search, start.node)) return undefined
  if (excuses.update !== world.queue.updates) excuses.counts.clear()
  excuses.update = world.queue.updates
  const count = (excuses.counts.get(start.node) ?? 0) + 1
  excuses.counts.set(start.node, count)
  const next = parentOf(search, start.node)
  if (count > MOST_EXCUSES || next < 0) return undefined
  const { floor, point, node } = start
  const link = connectivityOf(graph)
    .linksFrom.get(node)
    ?.find(({ exit }) => exit.node === next)
  if (link && isSeam(link)) return worldPoint(link.exit.floor.walker, link.exit.point)
  const isBeside =
    floorOfNode(graph, next) === floor &&
    ((next < graph.gapNumbers.first && floor.offsets.includes(next - node)) ||
      gapEdgesOf(floor, node).some(({ to }) => to === next))
  const onward = link?.entry.point ?? (isBeside && nodePoint(graph, next))
  if (!onward || !canWalk(floor.walker, point.x, point.y, onward.x, onward.y)) return nodeInWorld(graph, node)
  return { ...worldPoint(floor.walker, onward), ...(link && { link: link.link.id }) }
}

interface Way {
  plan: Plan
  /** The index of the goal. */
  goal: number
  /** It has come as far as the plan's start. None if the plan needs no path, or has none. */
  search?: Search
}

function wayFrom(flow: Flow, from: Place, smooth?: SmoothMode): Way {
  const { world, agent, goals } = flow
  keepInUse(flow)
  const planTo = (goal: number): Way => ({ plan: planRoute(world, { from, to: goals[goal], agent, smooth }), goal })
  let way = planTo(0)
  while (way.plan.status === 'unreachable' && way.goal < goals.length - 1) way = planTo(way.goal + 1)
  if (way.plan.status === 'unreachable' || way.plan.isDirect) return way
  const { node } = way.plan.from
  do finish(spread(flow, (held) => costSoFar(held, node)))
  while (isBehind(flow))
  const search = flow.search as Search
  flow.furthest = Math.max(flow.furthest ?? 0, costTo(search, node))
  return { ...way, search }
}

/** With several goals, the way is planned anew for the one at which the search's path from `node` ends. */
function toItsGoal(flow: Flow, way: Way, node: number): Way {
  const [root] = flow.goals.length > 1 && way.search ? pathTo(way.search, node) : [way.plan.to.node]
  const goal = root === way.plan.to.node ? way.goal : flow.ends.findIndex((end) => end.node === root)
  return goal === way.goal ? way : { ...way, goal, plan: { ...way.plan, to: flow.ends[goal] } }
}

/** The graph cost from a point to the goal; infinite if there is no way. */
export function flowCost(flow: Flow, from: Place): number {
  const { plan, search } = wayFrom(flow, from)
  if (plan.status === 'unreachable') return Infinity
  return search ? costTo(search, plan.from.node) * flow.world.grid.cellSize : 0
}

export function flowRoute(flow: Flow, from: Place, smooth?: SmoothMode): Route {
  const way = wayFrom(flow, from, smooth)
  const { plan, search, goal } = toItsGoal(flow, way, way.plan.from.node)
  if (plan.status === 'unreachable') return noRoute(plan, plan.reason).route
  const { route } = search
    ? finish(routeAlong(plan, readPath(plan.graph, search, plan.from.node, true), smooth, search.expanded))
    : directRoute(plan)
  return flow.goals.length > 1 ? { ...route, goal } : route
}

/** The point to walk straight to next. One with a `link` is where to take it; `flowRoute` says where it ends. */
export function flowStep(flow: Flow, from: Place): RoutePoint | undefined {
  const former = formerStep(flow, from)
  if (former) keepInUse(flow)
  if (former) return former
  const way = wayFrom(flow, from)
  const { plan, search } = way
  if (plan.status === 'unreachable') return undefined
  const { graph } = plan
  const { point } = plan.from
  let { node, floor } = plan.from
  if (!search) return worldPoint(floor.walker, plan.to.point)
  let next: number
  let edge: LinkEdge | undefined
  // Over a seam the way goes on from the same place.
  do {
    if (edge) ({ node, floor } = edge.exit)
    next = parentOf(search, node)
    edge = next < 0 ? undefined : linkTaken(graph, search, node, next, true)
  } while (edge && isSeam(edge))
  const onward = edge ? edge.entry.point : next >= 0 ? nodePoint(graph, next) : toItsGoal(flow, way, node).plan.to.point
  // From beside its node a unit may not have a clear line to the next point, so it goes to the node first.
  if (!canWalk(floor.walker, point.x, point.y, onward.x, onward.y)) return nodeInWorld(graph, node)
  return { ...worldPoint(floor.walker, onward), ...(edge && { link: edge.link.id }) }
}
