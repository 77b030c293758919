/** Routes along the node graph. */
import { distance } from '../base/geometry'
import { islandOf } from '../graph/connectivity'
import { boxIndex } from '../graph/floor-graph'
import { changesSince, type Change, type Graph } from '../graph/graph'
import { leastRateOf } from '../route/heuristic'
import { readPath, type GraphPath } from '../route/legs'
import { costTo, endSearch, hasSeen, runSearch, startSearch, type Search, type Space } from '../route/search'
import type { ReachablePlan } from './plan'
import { missedGoal, smoothPath, spend, type Effort, type Planner, type Planning } from './planner'
import { areWalkable, stretchesOf } from './route-points'
import { routeSpace } from './speed-ups'
import type { World } from './world'

export interface NodeGoal {
  goal: number
  path: GraphPath
}

/** A search for whichever of many goals comes first looks after so many nodes. */
const STRIDE = 32

/** Whether a changed block holds a node that the search may have passed already. */
function touches({ graph, from, to }: ReachablePlan, search: Search, { floor, nodes }: Change): boolean {
  const { left, top, right, bottom } = nodes
  const middle = { x: ((left + right) * floor.spacing) / 2, y: ((top + bottom) * floor.spacing) / 2 }
  const detour =
    distance(from.point, middle) + distance(middle, to.point) - (right - left + bottom - top) * floor.spacing
  if (graph.links.length === 0 && detour * leastRateOf(graph) > search.scratch.queue.keys[0]) return false
  const island = islandOf(graph, from.node)
  for (let row = top; row < bottom; row++) {
    for (let index = boxIndex(floor, left, row); index < boxIndex(floor, right, row); index++)
      if (floor.areas[index] !== 0 && islandOf(graph, floor.firstNode + index) === island) return true
  }
  return false
}

/** Gap nodes are numbered anew when they change. */
function hasSeenGapNode({ gapNumbers: { first, floors } }: Graph, search: Search): boolean {
  return floors.some((_, at) => hasSeen(search, first + at))
}

/**
 * Searches for a node, or for the cheapest of those to which `goal` gives a rank, and of equally cheap ones the lowest.
 * The first change that touches it makes it start over. It goes on through later ones, or it might never end.
 */
export function* searchNodes(
  world: World,
  plan: ReachablePlan,
  effort: Effort,
  spaceOf: () => Space,
  goal: number | ((node: number) => number),
): Planning<NodeGoal> {
  const { graph } = plan
  const search = startSearch(world.spareScratch, spaceOf(), plan.from.node, typeof goal === 'number' ? goal : -1)
  let best = -1
  let limit = Infinity
  if (typeof goal !== 'number') {
    search.observe = (node) => {
      if (goal(node) < 0 || costTo(search, node) > limit) return
      if (best < 0) limit = costTo(search, node) * (1 + 1e-10)
      if (best < 0 || goal(node) < goal(best)) best = node
    }
  }
  try {
    for (;;) {
      const most = Math.min(effort.left, search.observe ? STRIDE : Infinity)
      const status = spend(effort, search, () => runSearch(search, most, limit))
      if (status === 'found') best = search.goal
      if (status !== 'running') return best < 0 ? missedGoal(plan) : { goal: best, path: readPath(graph, search, best) }
      if (effort.left > 0) continue
      const { revision, gapRevision } = graph
      yield
      if (graph.revision === revision) continue
      if (graph.gapRevision !== gapRevision && hasSeenGapNode(graph, search)) return undefined
      if (effort.restarts === 0 && changesSince(graph, revision).some((change) => touches(plan, search, change)))
        return undefined
      search.space = spaceOf()
    }
  } finally {
    endSearch(world.spareScratch, search)
  }
}

/** Searches for each of the plan's goals in turn, and ends on the cheapest. */
export function* searchGoals(
  world: World,
  plan: ReachablePlan,
  effort: Effort,
  spaceTo: (goal: number) => Space,
): Planning<NodeGoal> {
  let best: NodeGoal | undefined
  for (const goal of plan.goals) {
    const found = yield* searchNodes(world, plan, effort, () => spaceTo(goal), goal)
    if (!found) return undefined
    if (!best || found.path.cost < best.path.cost * (1 - 1e-10)) best = found
  }
  return best
}

/** A cheapest path on the node graph, by A*, which is then smoothed. */
export const planOnNodes: Planner = function* (world, plan, mode, effort) {
  const { graph, from, revision } = plan
  const best = yield* searchGoals(world, plan, effort, (goal) => routeSpace(world, graph, from.node, goal))
  if (!best || (graph.revision !== revision && !areWalkable(stretchesOf(plan, best.path)))) return undefined
  return yield* smoothPath(plan, best.path, mode, effort, effort.expanded)
}
