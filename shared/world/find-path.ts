import { readPath, type GraphPath } from '../route/legs'
import { endSearch, runSearch, startSearch, type Search } from '../route/search'
import type { Route, RouteQuery } from '../route/types'
import { planRoute, type Plan } from './plan'
import { noRoute, routeAlong, type RouteResult } from './route-points'
import { routeSpace } from './speed-ups'
import type { World } from './world'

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
  const { graph, from } = plan
  if (plan.status === 'unreachable') return noRoute(plan, plan.reason)
  for (const last = job.expanded + most; job.searched < plan.goals.length; job.searched++) {
    const goal = plan.goals[job.searched]
    job.search ??= startSearch(world.spareScratch, routeSpace(world, graph, goal), from.node, goal)
    const before = job.search.expanded
    const status = runSearch(job.search, last - job.expanded)
    job.expanded += job.search.expanded - before
    if (status === 'running') return undefined
    if (status === 'exhausted') throw new Error('The search missed a goal that the islands join to its start.')
    const path = readPath(graph, job.search, goal)
    if (!job.best || path.cost < job.best.cost * (1 - 1e-10)) job.best = path
    cancelRoute(job)
  }
  return routeAlong(plan, job.best as GraphPath, query.smooth, job.expanded)
}

export function solveRoute(world: World, query: RouteQuery): RouteResult {
  return advanceRoute(startRoute(world, query), Infinity) as RouteResult
}

/** A bad query, or one that names an unknown agent or floor, is an input error. */
export function findPath(world: World, query: RouteQuery): Route {
  return solveRoute(world, query).route
}
