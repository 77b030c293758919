/** The seam above the search: a planner finds the route of a plan, and the smoothing mode says which planner. */
import { finish } from '../base/work'
import type { SmoothMode } from '../level/types'
import type { GraphPath } from '../route/legs'
import type { Search, SearchStatus } from '../route/search'
import type { Plan, ReachablePlan } from './plan'
import { areWalkable, routeAlong, stretchesOf, type RouteResult } from './route-points'
import type { World } from './world'

/** What a search that is spread over frames may still do, and has done. */
export interface Effort {
  /** Nodes that may be expanded before the next pause. */
  left: number
  expanded: number
  /** In the queue, smoothing pauses too. Outside it many searches may be under way, so those over portals park. */
  isQueued: boolean
  /** How often a change to the graph has made it start over. */
  restarts: number
}

/** It pauses when its effort is spent. It gives nothing if the graph has changed so that it must start over. */
export type Planning<Result> = Generator<void, Result | undefined, void>

export type Planner = (world: World, plan: ReachablePlan, mode: SmoothMode, effort: Effort) => Planning<RouteResult>

/** Runs a part of a search, and books what it expands. */
export function spend(effort: Effort, search: Search, run: () => SearchStatus): SearchStatus {
  const before = search.expanded
  const status = run()
  effort.left -= search.expanded - before
  effort.expanded += search.expanded - before
  return status
}

/** The route along a path that can be walked. It gives nothing if a change cuts the path during a pause. */
export function* smoothPath(
  plan: Plan,
  path: GraphPath,
  mode: SmoothMode,
  effort: Effort,
  expanded: number,
): Planning<RouteResult> {
  const work = routeAlong(plan, path, mode, expanded)
  if (!effort.isQueued) return finish(work)
  for (;;) {
    const { done, value } = work.next()
    if (done) return value
    if ((effort.left -= value) > 0) continue
    const { revision } = plan.graph
    yield
    if (plan.graph.revision !== revision && !areWalkable(stretchesOf(plan, path))) return undefined
  }
}

/** A search misses a goal that the islands join to its start only if the graph has changed under it. */
export function missedGoal({ graph, revision }: Plan): undefined {
  if (graph.revision === revision) throw new Error('The search missed a goal that the islands join to its start.')
  return undefined
}
