/** Routes to the cheapest of several goals, or to within range of one. */
import { distance } from '../base/geometry'
import { floorOfNode, nodePoint } from '../graph/graph'
import { toCells } from '../level/grid'
import { forwardSpace } from '../route/graph-space'
import { distanceHeuristic, leastRateOf } from '../route/heuristic'
import type { Heuristic, Space } from '../route/search'
import type { RouteQuery } from '../route/types'
import { searchNodes } from './node-planner'
import { nearestReachable, planRoute, whyOffGraph, type End, type Plan, type ReachablePlan } from './plan'
import type { Effort, Planning } from './planner'
import { endWithin, type RouteResult } from './route-points'
import type { World } from './world'

/** An any-angle route to each of this many goals is quicker than one search over nodes. */
const MOST_IN_TURN = 32
/** Past this many, the heuristic costs more than it saves. */
const MOST_AIMED_AT = 8

export interface GoalPlan {
  plan: Plan
  /** In cells. With a range, any node that near to the goal will do. */
  range: number | undefined
}

const isInRange = ({ graph, to }: Plan, node: number, range: number): boolean =>
  floorOfNode(graph, node) === to.floor && distance(nodePoint(graph, node), to.point) <= range

/** A goal that cannot be reached itself, such as a building or the far bank, may still be within range. */
export function planGoal(world: World, query: RouteQuery, within: number | undefined): GoalPlan {
  const plan = planRoute(world, query)
  const { graph, revision, from, to } = plan
  const range = within && toCells(world.grid, within)
  if (!range || whyOffGraph(from, 'start', query.maxSnap)) return { plan, range: undefined }
  if (from.fit === 'fits' && from.floor === to.floor && distance(from.point, to.point) <= range)
    return { plan: { graph, revision, from, to: from, status: 'found', goals: [from.node], isDirect: true }, range: 0 }
  const [nearest] = nearestReachable(graph, from.node, to)
  if (!isInRange(plan, nearest, range)) return { plan, range: undefined }
  return { plan: { graph, revision, from, to, status: 'found', goals: [nearest] }, range }
}

type Rival = GoalPlan & { plan: ReachablePlan; index: number }

/** The least of the estimates for each rival. Two nodes in one range are at most √2 of its width apart on the graph. */
function heuristicTo(rivals: readonly Rival[]): Heuristic | undefined {
  if (rivals.length > MOST_AIMED_AT) return undefined
  const parts = rivals.map(({ plan: { graph, from, goals }, range = 0 }) => ({
    estimate: distanceHeuristic(graph, from.node, goals[0]),
    slack: 2 * Math.SQRT2 * range * leastRateOf(graph),
  }))
  const least: number[] = []
  return (steps) => {
    const { count, estimates } = steps
    parts.forEach(({ estimate, slack }, part) => {
      estimate(steps)
      for (let step = 0; step < count; step++)
        least[step] = Math.min(part > 0 ? least[step] : Infinity, Math.max(0, estimates[step] - slack))
    })
    for (let step = 0; step < count; step++) estimates[step] = least[step]
  }
}

/** One search over nodes chooses the goal, and the planner then finds the route to it. */
function* chooseOnNodes(
  world: World,
  rivals: readonly Rival[],
  effort: Effort,
  route: (plan: ReachablePlan) => Planning<RouteResult>,
): Planning<RouteResult> {
  const ranged = rivals.filter(({ range }) => range)
  const byNode = new Map([...rivals].reverse().map((rival) => [rival.plan.goals[0], rival]))
  const rivalAt = (node: number): Rival | undefined =>
    byNode.get(node) ?? ranged.find(({ plan, range }) => isInRange(plan, node, range as number))
  const [{ plan: first }] = rivals
  const space = (): Space => forwardSpace(first.graph, heuristicTo(rivals))
  const found = yield* searchNodes(world, first, effort, space, (node) => rivalAt(node)?.index ?? -1)
  if (!found) return undefined
  const { plan, range, index } = rivalAt(found.goal) as Rival
  // An end at which the agent does not fit stands on its node.
  const to: End = range ? { ...plan.to, node: found.goal, fit: 'nearWall', snapped: 0 } : plan.to
  const result = yield* route({ ...plan, to, goals: [found.goal] })
  return result && withGoal(range ? endWithin(plan, result, range) : result, index)
}

function withGoal(result: RouteResult, goal: number): RouteResult {
  return { ...result, route: { ...result.route, goal } }
}

/** No route to this goal costs less, in world units. */
function leastCostOf({ plan: { graph, from, to } }: Rival): number {
  const { cellSize } = from.floor.walker.surface.grid
  const apart = distance(from.point, to.point) * cellSize - from.snapped - to.snapped
  return graph.links.length > 0 ? 0 : leastRateOf(graph) * apart
}

/** The route has the index of its `goal`. If none can be reached, it is the route that the nearest one gets. */
export function* routeToGoals(
  world: World,
  goals: readonly GoalPlan[],
  isAnyAngle: boolean,
  effort: Effort,
  route: (plan: Plan) => Planning<RouteResult>,
): Planning<RouteResult> {
  const all = goals.map((goal, index) => ({ ...goal, index }))
  const apart = ({ plan }: GoalPlan): number => distance(plan.from.point, plan.to.point)
  const rivals = all.filter((goal): goal is Rival => goal.plan.status === 'found')
  const settled =
    rivals.length === 0 ? all.sort((a, b) => apart(a) - apart(b))[0] : rivals.find(({ plan }) => plan.isDirect)
  if (settled) {
    const result = yield* route(settled.plan)
    return result && withGoal(result, settled.index)
  }
  const isInTurn = rivals.length <= (isAnyAngle ? MOST_IN_TURN : 1) && rivals.every(({ range }) => !range)
  if (!isInTurn) return yield* chooseOnNodes(world, rivals, effort, route)
  rivals.sort((a, b) => leastCostOf(a) - leastCostOf(b))
  let best: RouteResult | undefined
  for (const rival of rivals) {
    if (best && leastCostOf(rival) > best.route.cost) break
    const result = yield* route(rival.plan)
    if (!result) return undefined
    if (!best || result.route.cost < best.route.cost) best = withGoal(result, rival.index)
  }
  return best
}
