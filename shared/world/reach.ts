/** What an agent can get to from a point. Costs are graph costs, from the point's closest node. */
import type { Random } from '../base/random'
import { componentOf, reachableComponents } from '../graph/connectivity'
import { nodePosition } from '../graph/floor-graph'
import { floorOfNode, nodePoint, type Graph } from '../graph/graph'
import { toCells } from '../level/grid'
import type { Place } from '../level/shape-types'
import { forwardSpace } from '../route/graph-space'
import { costTo, endSearch, runSearch, startSearch } from '../route/search'
import type { RoutePoint } from '../route/types'
import { measureWalk } from '../surface/walk'
import { findEnd } from './plan'
import { worldPoint } from './route-points'
import { graphOf, type World } from './world'

/** How often a random node is drawn in the hope that it is reachable, before the reachable ones are listed. */
const MOST_DRAWS = 256

export function nodeInWorld(graph: Graph, node: number): RoutePoint {
  const floor = floorOfNode(graph, node)
  return worldPoint(floor.walker, nodePosition(floor, node - floor.firstNode))
}

/** Visits every node that costs at most `budget` to reach, the cheapest first. Costs are in world units. */
export function floodFrom(
  world: World,
  agentId: string | undefined,
  from: Place,
  budget: number,
  visit: (node: number, cost: number) => void,
): void {
  const graph = graphOf(world, agentId)
  const start = findEnd(world, graph, from).node
  if (start < 0) return
  const search = startSearch(world.spareScratch, forwardSpace(graph), start, -1)
  search.observe = (node) => visit(node, costTo(search, node) * world.grid.cellSize)
  runSearch(search, Infinity, toCells(world.grid, budget) + 1e-8)
  endSearch(world.spareScratch, search)
}

/**
 * Each node within the budget is as likely as any other. The walk from the point to its closest node counts, and where
 * that alone is past the budget, the agent stays where it is.
 */
export function randomReachable(
  world: World,
  agentId: string | undefined,
  from: Place,
  budget: number,
  random: Random,
): RoutePoint | undefined {
  const graph = graphOf(world, agentId)
  const { node: start, floor, point, fit } = findEnd(world, graph, from)
  if (start < 0) return undefined
  const toNode = fit === 'fits' ? measureWalk(floor.walker, point, nodePoint(graph, start)).cost : 0
  const left = budget - toNode * world.grid.cellSize
  if (left < 0) return { ...worldPoint(floor.walker, point), x: from.x, y: from.y }
  if (budget === Infinity) {
    const parts = reachableComponents(graph, start)
    for (let draw = 0; draw < MOST_DRAWS; draw++) {
      const node = Math.floor(random() * graph.gapNumbers.first)
      const { areas, firstNode } = floorOfNode(graph, node)
      if (areas[node - firstNode] !== 0 && parts.has(componentOf(graph, node))) return nodeInWorld(graph, node)
    }
  }
  const nodes: number[] = []
  floodFrom(world, agentId, from, left, (node) => nodes.push(node))
  return nodeInWorld(graph, nodes[Math.floor(random() * nodes.length)])
}
