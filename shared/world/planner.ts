/** The seam above the search: a planner finds the route of a plan, and the smoothing mode says which planner. */
import type { SmoothMode } from '../level/types'
import type { ReachablePlan } from './plan'
import type { RouteResult } from './route-points'
import type { World } from './world'

/** A search that is under way. It is valid only while the graph stays as it was at the start. */
export interface Sliced<Result> {
  /** Expands up to `most` more nodes, and gives the result once there is one. */
  advance(most: number): Result | undefined
  /** How many nodes it has expanded so far. */
  expanded(): number
  /** Gives back the scratch memory of a search that will not be finished. */
  cancel(): void
}

export type RouteSearch = Sliced<RouteResult>

export type Planner = (world: World, plan: ReachablePlan, mode: SmoothMode) => RouteSearch
