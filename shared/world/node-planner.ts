/** Routes along the node graph. */
import { readPath, type GraphPath } from '../route/legs'
import { endSearch, runSearch, startSearch, type Search, type Space } from '../route/search'
import type { ReachablePlan } from './plan'
import type { Planner, Sliced } from './planner'
import { routeAlong } from './route-points'
import { routeSpace } from './speed-ups'
import type { World } from './world'

/** Searches for each goal in turn, and ends on the cheapest. */
export function searchGoals(
  world: World,
  { graph, from, goals }: ReachablePlan,
  spaceTo: (goal: number) => Space,
): Sliced<{ goal: number; path: GraphPath }> {
  let search: Search | undefined
  let best: { goal: number; path: GraphPath } | undefined
  let searched = 0
  let expanded = 0

  function cancel(): void {
    if (search) endSearch(world.spareScratch, search)
    search = undefined
  }

  function advance(most: number): typeof best {
    for (const last = expanded + most; searched < goals.length; searched++) {
      const goal = goals[searched]
      search ??= startSearch(world.spareScratch, spaceTo(goal), from.node, goal)
      const before = search.expanded
      const status = runSearch(search, last - expanded)
      expanded += search.expanded - before
      if (status === 'running') return undefined
      if (status === 'exhausted') throw new Error('The search missed a goal that the islands join to its start.')
      const path = readPath(graph, search, goal)
      if (!best || path.cost < best.path.cost * (1 - 1e-10)) best = { goal, path }
      cancel()
    }
    return best
  }

  return { advance, expanded: () => expanded, cancel }
}

/** A cheapest path on the node graph, by A*, which is then smoothed. */
export const planOnNodes: Planner = (world, plan, mode) => {
  const { advance, expanded, cancel } = searchGoals(world, plan, (goal) =>
    routeSpace(world, plan.graph, plan.from.node, goal),
  )
  return {
    advance(most) {
      const best = advance(most)
      return best && routeAlong(plan, best.path, mode, expanded())
    },
    expanded,
    cancel,
  }
}
