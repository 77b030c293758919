import { isCurrent, versionOf, type GraphVersion } from '../graph/graph'
import type { SmoothMode } from '../level/types'
import type { Route, RouteQuery } from '../route/types'
import { planOnNodes } from './node-planner'
import { planRoute, type Plan } from './plan'
import type { Planner, RouteSearch } from './planner'
import { planOnPortals } from './portal-planner'
import { directRoute, noRoute, type RouteResult } from './route-points'
import type { World } from './world'

const PLANNERS: Record<SmoothMode, Planner> = {
  off: planOnNodes,
  skip: planOnNodes,
  taut: planOnNodes,
  'any-angle': planOnPortals,
}

/** A route that is being found, a few nodes at a time. */
export interface RouteJob {
  world: World
  query: RouteQuery
  plan: Plan
  /** Of the plan's graph when the plan was made. */
  version: GraphVersion
  search: RouteSearch | undefined
}

export function startRoute(world: World, query: RouteQuery): RouteJob {
  const plan = planRoute(world, query)
  return { world, query, plan, version: versionOf(plan.graph), search: undefined }
}

/** Gives back the scratch arrays of a job that will not be finished. */
export function cancelRoute(job: RouteJob): void {
  job.search?.cancel()
}

/** Whether the graph has changed since the job began. */
export function isStale({ world, plan, version }: RouteJob): boolean {
  return !isCurrent(version, world.graphs.get(plan.from.floor.walker.agent))
}

/** Expands up to `most` nodes, and returns the result once there is one. If the graph has changed, it starts over. */
export function advanceRoute(job: RouteJob, most: number): RouteResult | undefined {
  const { world, query } = job
  if (isStale(job)) {
    cancelRoute(job)
    Object.assign(job, startRoute(world, query))
  }
  const { plan } = job
  if (plan.status === 'unreachable') return noRoute(plan, plan.reason)
  if (plan.isDirect) return directRoute(plan)
  const mode = query.smooth ?? plan.from.floor.walker.agent.smooth
  return (job.search ??= PLANNERS[mode](world, plan, mode)).advance(most)
}

export function solveRoute(world: World, query: RouteQuery): RouteResult {
  return advanceRoute(startRoute(world, query), Infinity) as RouteResult
}

/** A bad query, or one that names an unknown agent or floor, is an input error. */
export function findPath(world: World, query: RouteQuery): Route {
  return solveRoute(world, query).route
}
