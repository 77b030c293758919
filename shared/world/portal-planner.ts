/** Routes at any angle: a search over portals, which is then polished. docs/any-angle.md has the algorithm. */
import type { Point } from '../base/geometry'
import { finish } from '../base/work'
import { floorOfNode, nodePoint } from '../graph/graph'
import { forwardSpace } from '../route/graph-space'
import { distanceHeuristic } from '../route/heuristic'
import { withEveryNode, type GraphPath, type Leg } from '../route/legs'
import { joinEnds, nearTurns, type PortalQuery, type Terminal } from '../route/portals/portal-ends'
import { GOAL, START, TILE_WORK, updatePortalGraph } from '../route/portals/portal-graph'
import { readPortalPath } from '../route/portals/portal-path'
import { portalSpace, runPortalSearch } from '../route/portals/portal-search'
import { costTo, endSearch, hasSeen, parkSearch, startSearch, type Search, type Space } from '../route/search'
import { isUniform } from '../surface/cost'
import { canWalk } from '../surface/trace'
import { measureWalk } from '../surface/walk'
import { searchGoals } from './node-planner'
import type { ReachablePlan } from './plan'
import { missedGoal, smoothPath, spend, type Effort, type Planner, type Planning } from './planner'
import { routeAlong, type RouteResult } from './route-points'
import { portalHeuristic, portalSpeedUpsOf } from './speed-ups'
import type { World } from './world'

/** How many portals are expanded between two looks at how many tiles that has built. With landmarks, all are built. */
const STRIDE = 4

/** An end that was moved stands on its node. */
export function terminalsOf({ graph, from, to, status }: ReachablePlan, goal: number): [Terminal, Terminal] {
  return [
    { floor: from.floor, node: from.node, point: from.fit === 'fits' ? from.point : nodePoint(graph, from.node) },
    {
      floor: floorOfNode(graph, goal),
      node: goal,
      point: to.fit === 'fits' && status === 'found' ? to.point : nodePoint(graph, goal),
    },
  ]
}

function pathOver(legs: Leg[], cost: number, { start, goal }: PortalQuery): GraphPath {
  return {
    legs,
    cost,
    nodeCount: legs.reduce((sum, { turns }) => sum + turns.length, 2),
    ends: [start.point, goal.point],
  }
}

/** Lines on one floor, each with both ends, that may beat the portals' once all are smoothed. */
function rivalLines({ portals, start, goal }: PortalQuery, { smoothed }: RouteResult): Point[][] {
  const { walker, spacing } = start.floor
  const [from, to] = [start.point, goal.point]
  const hasLinks = smoothed.length > 1
  if (start.floor !== goal.floor || (!hasLinks && isUniform(walker) && smoothed[0].points.length <= 2)) return []
  // Portals are coarse for ends that are close together, and smoothing never leaves out a link.
  const turns = nearTurns(portals, start, goal)
  const lines = turns ? [withEveryNode([from, ...turns, to], spacing)] : []
  return hasLinks && canWalk(walker, from.x, from.y, to.x, to.y) ? [...lines, [from, to]] : lines
}

const pathOfSearch = (query: PortalQuery, search: Search): GraphPath =>
  pathOver(readPortalPath(query, search), costTo(search, GOAL) * query.portals.unit, query)

/** The cheapest of the portals' route and its rivals, and the path of that before smoothing. */
function bestRoute(
  plan: ReachablePlan,
  query: PortalQuery,
  result: RouteResult,
  path: GraphPath,
): [RouteResult, GraphPath] {
  const { floor } = query.start
  let best: [RouteResult, GraphPath] = [result, path]
  for (const line of rivalLines(query, result)) {
    const cost = line.slice(1).reduce((sum, point, at) => sum + measureWalk(floor.walker, line[at], point).cost, 0)
    const along = pathOver([{ floor, turns: line.slice(1, -1), exit: undefined }], cost, query)
    const rival = finish(routeAlong(plan, along, 'any-angle', result.route.expanded))
    if (rival.route.cost < best[0].route.cost * (1 - 1e-9)) best = [rival, along]
  }
  return best
}

/** The path, before smoothing, of the route of a search that has ended. */
export function chosenPath(plan: ReachablePlan, query: PortalQuery, search: Search): GraphPath {
  const path = pathOfSearch(query, search)
  return bestRoute(plan, query, finish(routeAlong(plan, path, 'any-angle', 0)), path)[1]
}

/** Whether a tile that the search has come to is stale, or newer than the first `builtCount`. */
function isDisturbed({ portals, start, goal }: PortalQuery, search: Search, builtCount: number): boolean {
  const isKept = (id: number): boolean | undefined =>
    portals.portals[id]?.tiles.every(({ isStale, number }) => !isStale && number < builtCount)
  if (start.ids.length === 0 || goal.ids.length === 0 || ![...start.ids, ...goal.ids].every(isKept)) return true
  for (let id = GOAL + 1; id < portals.portals.length; id++) if (hasSeen(search, id) && !isKept(id)) return true
  return false
}

/** It starts over when a change touches it, which is quick: the tiles that it has built stay. */
function* searchPortals(world: World, plan: ReachablePlan, goal: number, effort: Effort): Planning<RouteResult> {
  const { graph } = plan
  const { portals, landmarks, spareScratch } = portalSpeedUpsOf(world, graph)
  const query = joinEnds(portals, ...terminalsOf(plan, goal))
  const search = startSearch(spareScratch, portalSpace(query, portalHeuristic(world, query)), START, GOAL)
  let resume: (() => void) | undefined
  try {
    for (;;) {
      const built = portals.builtCount
      const most = effort.left === Infinity || landmarks ? effort.left : Math.min(STRIDE, effort.left)
      const status = spend(effort, search, () => runPortalSearch(search, most))
      if (status === 'exhausted') return missedGoal(plan)
      if (status === 'found') {
        const path = pathOfSearch(query, search)
        const result = yield* smoothPath(plan, path, 'any-angle', effort, search.expanded)
        return result && bestRoute(plan, query, result, path)[0]
      }
      effort.left -= TILE_WORK * (portals.builtCount - built)
      if (effort.left > 0) continue
      const [{ revision }, { builtCount }] = [graph, portals]
      if (!effort.isQueued) resume = parkSearch(spareScratch, search)
      yield
      resume?.()
      resume = undefined
      if (graph.revision === revision) continue
      updatePortalGraph(portals)
      if (isDisturbed(query, search, builtCount)) return undefined
      search.space.heuristic = portalHeuristic(world, query)
    }
  } finally {
    if (!resume) endSearch(spareScratch, search)
  }
}

/** Of equally near goals a partial route ends at the one that is cheapest on the node graph, as in the other modes. */
export const planOnPortals: Planner = function* (world, plan, _mode, effort) {
  const { graph, from, goals } = plan
  const spaceTo = (goal: number): Space => forwardSpace(graph, distanceHeuristic(graph, from.node, goal))
  const goal = goals.length === 1 ? goals[0] : (yield* searchGoals(world, plan, effort, spaceTo))?.goal
  return goal === undefined ? undefined : yield* searchPortals(world, plan, goal, effort)
}
