import { readPath, type GraphPath } from '../route/legs'
import { endSearch, runSearch, startSearch, type Search } from '../route/search'
import type { Planner } from './planner'
import { routeAlong, type RouteResult } from './route-points'
import { routeSpace } from './speed-ups'

/** A cheapest path on the node graph, by A*, which is then smoothed. */
export const planOnNodes: Planner = (world, plan, mode) => {
  const { graph, from, goals } = plan
  let search: Search | undefined
  let best: GraphPath | undefined
  let searched = 0
  let expanded = 0

  function cancel(): void {
    if (search) endSearch(world.spareScratch, search)
    search = undefined
  }

  function advance(most: number): RouteResult | undefined {
    for (const last = expanded + most; searched < goals.length; searched++) {
      const goal = goals[searched]
      search ??= startSearch(world.spareScratch, routeSpace(world, graph, goal), from.node, goal)
      const before = search.expanded
      const status = runSearch(search, last - expanded)
      expanded += search.expanded - before
      if (status === 'running') return undefined
      if (status === 'exhausted') throw new Error('The search missed a goal that the islands join to its start.')
      const path = readPath(graph, search, goal)
      if (!best || path.cost < best.cost * (1 - 1e-10)) best = path
      cancel()
    }
    return routeAlong(plan, best as GraphPath, mode, expanded)
  }

  return { advance, expanded: () => expanded, cancel }
}
