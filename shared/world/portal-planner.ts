/** Routes at any angle: a search over portals, which is then polished. docs/any-angle.md has the algorithm. */
import type { Point } from '../base/geometry'
import { floorOfNode, nodePoint } from '../graph/graph'
import { forwardSpace } from '../route/graph-space'
import { distanceHeuristic } from '../route/heuristic'
import { withEveryNode, type GraphPath, type Leg } from '../route/legs'
import { joinEnds, nearTurns, type PortalQuery, type Terminal } from '../route/portals/portal-ends'
import { GOAL, START } from '../route/portals/portal-graph'
import { readPortalPath } from '../route/portals/portal-path'
import { portalSpace, runPortalSearch } from '../route/portals/portal-search'
import { costTo, endSearch, parkSearch, startSearch, type Search, type SearchStatus } from '../route/search'
import { isUniform } from '../surface/cost'
import { canWalk } from '../surface/trace'
import { measureWalk } from '../surface/walk'
import { searchGoals } from './node-planner'
import type { ReachablePlan } from './plan'
import type { Planner, RouteSearch } from './planner'
import { routeAlong, type RouteResult } from './route-points'
import { portalHeuristic, portalSpeedUpsOf } from './speed-ups'
import type { World } from './world'

/** Building a tile counts as expanding this many nodes, so that one slice of a search stays short. */
const TILE_WORK = 256
/** How many portals are expanded between two looks at that. */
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

/** The route of a search that has ended, and its path before smoothing. */
export function routeOfSearch(plan: ReachablePlan, query: PortalQuery, search: Search): [RouteResult, GraphPath] {
  const { floor } = query.start
  const smooth = (path: GraphPath): [RouteResult, GraphPath] => [
    routeAlong(plan, path, 'any-angle', search.expanded),
    path,
  ]
  let best = smooth(pathOver(readPortalPath(query, search), costTo(search, GOAL) * query.portals.unit, query))
  for (const line of rivalLines(query, best[0])) {
    const cost = line.slice(1).reduce((sum, point, at) => sum + measureWalk(floor.walker, line[at], point).cost, 0)
    const rival = smooth(pathOver([{ floor, turns: line.slice(1, -1), exit: undefined }], cost, query))
    if (rival[0].route.cost < best[0].route.cost * (1 - 1e-9)) best = rival
  }
  return best
}

function searchPortals(world: World, plan: ReachablePlan, goal: number): RouteSearch {
  const { portals, spareScratch } = portalSpeedUpsOf(world, plan.graph)
  const query = joinEnds(portals, ...terminalsOf(plan, goal))
  const search = startSearch(spareScratch, portalSpace(query, portalHeuristic(world, query)), START, GOAL)
  let resume: (() => void) | undefined

  function advance(most: number): RouteResult | undefined {
    resume?.()
    resume = undefined
    const workDone = (): number => search.expanded + TILE_WORK * portals.builtCount
    let status: SearchStatus = 'running'
    for (const last = workDone() + most; status === 'running' && workDone() < last;) {
      status = runPortalSearch(search, most === Infinity ? most : Math.min(STRIDE, last - workDone()))
    }
    if (status === 'exhausted') throw new Error('The search missed a goal that the islands join to its start.')
    if (status === 'running') {
      resume = parkSearch(spareScratch, search)
      return undefined
    }
    const [result] = routeOfSearch(plan, query, search)
    endSearch(spareScratch, search)
    return result
  }

  // Between slices it is parked, so there is nothing to give back.
  return { advance, expanded: () => search.expanded, cancel() {} }
}

/** Of equally near goals a partial route ends at the one that is cheapest on the node graph, as in the other modes. */
export const planOnPortals: Planner = (world, plan) => {
  const { graph, from, goals } = plan
  if (goals.length === 1) return searchPortals(world, plan, goals[0])
  const choosing = searchGoals(world, plan, (goal) => forwardSpace(graph, distanceHeuristic(graph, from.node, goal)))
  let search: RouteSearch | undefined
  return {
    advance(most) {
      const before = choosing.expanded()
      const best = choosing.advance(most)
      return best && (search ??= searchPortals(world, plan, best.goal)).advance(most - (choosing.expanded() - before))
    },
    expanded: () => choosing.expanded() + (search?.expanded() ?? 0),
    cancel: choosing.cancel,
  }
}
