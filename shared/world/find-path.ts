import { distanceEstimate } from '../route/estimate'
import { forwardSpace } from '../route/graph-space'
import { readPath, type GraphPath } from '../route/legs'
import { endSearch, runSearch, startSearch, type Search } from '../route/search'
import type { Route, RouteQuery } from '../route/types'
import { planRoute, type Plan } from './plan'
import { finishRoute, smoothStretch, stretchesOf, type Stretch } from './route-points'
import type { World } from './world'

export interface RouteResult {
  route: Route
  /** The route in cells, before and after smoothing. Both are empty if there is none. */
  unsmoothed: Stretch[]
  smoothed: Stretch[]
}

/** A route that is being found, a few nodes at a time. */
export interface RouteJob {
  world: World
  query: RouteQuery
  /** Of the world when the plan was made. */
  revision: number
  plan: Plan
  search: Search | undefined
  /** How many of the plan's goals have been searched for, and the cheapest path to any of them. */
  searched: number
  best: GraphPath | undefined
  expanded: number
}

export function startRoute(world: World, query: RouteQuery): RouteJob {
  const plan = planRoute(world, query)
  return { world, query, revision: world.revision, plan, search: undefined, searched: 0, best: undefined, expanded: 0 }
}

/** Gives back the scratch arrays of a job that will not be finished. */
export function cancelRoute(job: RouteJob): void {
  if (job.search) endSearch(job.world.spareScratch, job.search)
  job.search = undefined
}

/** Expands up to `most` nodes, and returns the result once there is one. If the world has changed, it starts over. */
export function advanceRoute(job: RouteJob, most: number): RouteResult | undefined {
  const { world, query } = job
  if (job.revision !== world.revision) {
    cancelRoute(job)
    Object.assign(job, startRoute(world, query))
  }
  const { plan } = job
  const { graph, from, to } = plan
  if (plan.status === 'unreachable') {
    const snapped = { from: from.snapped, to: to.snapped }
    const figures = { points: [], cost: 0, length: 0, graphCost: 0, nodeCount: 0, expanded: 0, snapped }
    return { route: { status: 'unreachable', reason: plan.reason, ...figures }, unsmoothed: [], smoothed: [] }
  }
  for (const last = job.expanded + most; job.searched < plan.goals.length; job.searched++) {
    const goal = plan.goals[job.searched]
    job.search ??= startSearch(world.spareScratch, forwardSpace(graph, distanceEstimate(graph, goal)), from.node, goal)
    const before = job.search.expanded
    const status = runSearch(job.search, last - job.expanded)
    job.expanded += job.search.expanded - before
    if (status === 'running') return undefined
    if (status === 'exhausted') throw new Error('The search missed a goal that the islands join to its start.')
    const path = readPath(graph, job.search, goal)
    if (!job.best || path.cost < job.best.cost * (1 - 1e-10)) job.best = path
    cancelRoute(job)
  }
  const path = job.best as GraphPath
  const unsmoothed = stretchesOf(plan, path)
  const smoothed = unsmoothed.map((stretch) => smoothStretch(stretch, query.smooth ?? stretch.walker.agent.smooth))
  return { route: finishRoute(plan, path, smoothed, job.expanded), unsmoothed, smoothed }
}

export function solveRoute(world: World, query: RouteQuery): RouteResult {
  return advanceRoute(startRoute(world, query), Infinity) as RouteResult
}

/** A bad query, or one that names an unknown agent or floor, is an input error. */
export function findPath(world: World, query: RouteQuery): Route {
  return solveRoute(world, query).route
}
