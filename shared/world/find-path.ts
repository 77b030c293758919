import type { Graph } from '../graph/graph'
import type { SmoothMode } from '../level/types'
import type { GoalsQuery, Route } from '../route/types'
import { planGoal, routeToGoals, type GoalPlan } from './goals'
import { planOnNodes } from './node-planner'
import type { Plan } from './plan'
import type { Effort, Planner, Planning } from './planner'
import { planOnPortals } from './portal-planner'
import { checkGoalsQuery, goalsOf } from './query'
import { areWalkable, directRoute, noRoute, type RouteResult } from './route-points'
import { isForgotten, withDoors, type World } from './world'

const PLANNERS: Record<SmoothMode, Planner> = {
  off: planOnNodes,
  skip: planOnNodes,
  taut: planOnNodes,
  'any-angle': planOnPortals,
}

/** After so many restarts a search gets twice the nodes with each more, so that it ends however often the map changes. */
const PATIENT_RESTARTS = 2

/** A route that is being found, a few nodes at a time. */
export interface RouteJob {
  world: World
  query: GoalsQuery
  effort: Effort
  /** One for each goal. */
  goals: GoalPlan[]
  /** Of the graph when the plans were last found to hold, and its links then. */
  revision: number
  links: Graph['links']
  planning: Planning<RouteResult> | undefined
}

function planGoals(world: World, query: GoalsQuery): GoalPlan[] {
  const { from, agent, smooth, partial, maxSnap, opensDoors, within } = query
  return goalsOf(query).map((to) => planGoal(world, { from, to, agent, smooth, partial, maxSnap, opensDoors }, within))
}

function begin(world: World, query: GoalsQuery): Omit<RouteJob, 'effort'> {
  const goals = planGoals(world, query)
  const { revision, links } = goals[0].plan.graph
  return { world, query, goals, revision, links, planning: undefined }
}

export function startRoute(world: World, query: GoalsQuery, isQueued = false): RouteJob {
  checkGoalsQuery(query)
  return { effort: { left: 0, expanded: 0, isQueued, restarts: 0 }, ...begin(world, query) }
}

/** Gives back the scratch arrays of a job that will not be finished. */
export function cancelRoute(job: RouteJob): void {
  job.planning?.return(undefined)
  job.planning = undefined
}

function restart(job: RouteJob): void {
  if (job.planning) job.effort.restarts++
  cancelRoute(job)
  Object.assign(job, begin(job.world, job.query))
  job.effort.expanded = 0
}

/** Whether the search still runs between the right nodes. */
function holds(job: RouteJob): boolean {
  const { world, query, goals, revision, links, planning } = job
  const { graph } = goals[0].plan
  if (isForgotten(world, graph)) return false
  if (graph.revision === revision) return true
  const outline = ({ plan }: GoalPlan): unknown => [
    plan.status,
    plan.from.node,
    plan.from.fit,
    plan.to.fit,
    'goals' in plan && plan.goals,
  ]
  job.revision = graph.revision
  return (
    planning !== undefined &&
    graph.links === links &&
    `${goals.map(outline)}` === `${planGoals(world, query).map(outline)}`
  )
}

function planningOf({ world, query, goals, effort }: RouteJob): Planning<RouteResult> {
  const mode = query.smooth ?? goals[0].plan.from.floor.walker.agent.smooth
  function* route(plan: Plan): Planning<RouteResult> {
    if (plan.status === 'unreachable') return noRoute(plan, plan.reason)
    return plan.isDirect ? directRoute(plan) : yield* PLANNERS[mode](world, plan, mode, effort)
  }
  const isPlain = !Array.isArray(query.to) && goals[0].range === undefined
  return isPlain ? route(goals[0].plan) : routeToGoals(world, goals, mode === 'any-angle', effort, route)
}

/** Expands up to `most` nodes, and returns the result once there is one. That can be walked in the graph as it is now. */
export function advanceRoute(job: RouteJob, most: number): RouteResult | undefined {
  const { world, query, effort } = job
  // Doors of its own would disturb it in each slice.
  if (query.doors) return withDoors(world, query.doors, () => solveRoute(world, { ...query, doors: undefined }))
  if (!holds(job)) restart(job)
  effort.left = most * 2 ** Math.max(0, effort.restarts - PATIENT_RESTARTS)
  for (;;) {
    const { done, value } = (job.planning ??= planningOf(job)).next()
    if (!done) return undefined
    const { graph, revision } = job.goals[0].plan
    if (value && (graph.revision === revision || areWalkable(value.smoothed))) return value
    restart(job)
  }
}

export function solveRoute(world: World, query: GoalsQuery): RouteResult {
  return advanceRoute(startRoute(world, query), Infinity) as RouteResult
}

/** A bad query, or one that names an unknown agent or floor, is an input error. */
export function findPath(world: World, query: GoalsQuery): Route {
  return solveRoute(world, query).route
}
