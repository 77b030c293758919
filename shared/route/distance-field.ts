/**
 * The costs from a few sources to every node, with each edge and link taken at the cheaper of its two ways. It finds
 * no path, so it needs no exact order: nodes are taken in bands of cost, and taken again if they get cheaper. That is
 * several times as fast as a search's queue, which matters when `prepare` floods a million nodes eight times.
 */
import { connectivityOf } from '../graph/connectivity'
import { FORWARD } from '../graph/directions'
import { edgeCost, forwardSlot } from '../graph/edge-cost'
import { gapEdgesOf, joinsOf, type FloorGraph } from '../graph/floor-graph'
import { floorOfNode, type Graph } from '../graph/graph'
import { isPlanar, isSymmetric } from '../surface/cost'
import { lowestBit } from '../surface/mask'

export interface FieldCosts {
  graph: Graph
  /** By floor: the cost of each forward edge, where it is slow to work out. */
  edgeCosts: (Float64Array | undefined)[]
  /** The width of a band: about what one edge costs. */
  band: number
}

export function cheaperWay(floor: FloorGraph, index: number, direction: number): number {
  const cost = edgeCost(floor, index, direction)
  if (isSymmetric(floor.walker)) return cost
  return Math.min(cost, edgeCost(floor, index + floor.offsets[direction], direction ^ 2))
}

function forwardCosts(floor: FloorGraph): Float64Array | undefined {
  if (isPlanar(floor.walker) && isSymmetric(floor.walker)) return floor.meanCosts
  const costs = new Float64Array(4 * floor.edges.length)
  for (let index = 0; index < floor.edges.length; index++) {
    for (const way of FORWARD) {
      if ((joinsOf(floor, index) >> way) & 1) costs[forwardSlot(index, way)] = cheaperWay(floor, index, way)
    }
  }
  return costs
}

export function fieldCostsOf(graph: Graph): FieldCosts {
  const bands = graph.floors.map(({ walker, spacing }) =>
    walker.leastCost < Infinity ? Math.sqrt(walker.leastCost) * Math.sqrt(walker.greatestCost) * spacing : 0,
  )
  return { graph, edgeCosts: graph.floors.map(forwardCosts), band: Math.max(...bands) }
}

/** Fills `costs`, which has a place for every node. */
export function fillDistanceField(
  { graph, edgeCosts, band }: FieldCosts,
  sources: readonly number[],
  costs: Float64Array,
): void {
  const { linksFrom, linksTo } = connectivityOf(graph)
  const waiting = new Uint8Array(graph.size)
  let front = [...sources]
  let later: number[] = []
  const offer = (node: number, cost: number): void => {
    if (cost >= costs[node]) return
    costs[node] = cost
    if (waiting[node] === 0) later.push(node)
    waiting[node] = 1
  }
  costs.fill(Infinity)
  for (const node of sources) costs[node] = 0
  for (; front.length > 0; front = later, later = []) {
    let limit = Infinity
    for (const node of front) limit = Math.min(limit, costs[node] + band)
    for (const node of front) {
      const here = costs[node]
      if (here > limit) {
        later.push(node)
        continue
      }
      waiting[node] = 0
      const floor = floorOfNode(graph, node)
      const index = node - floor.firstNode
      const stored = edgeCosts[floor.floor]
      for (let edges = joinsOf(floor, index); edges !== 0; edges &= edges - 1) {
        const way = lowestBit(edges)
        const offset = floor.offsets[way]
        if (costs[node + offset] <= here) continue
        const cost = stored ? stored[forwardSlot(way & 2 ? index + offset : index, way)] : edgeCost(floor, index, way)
        offer(node + offset, here + cost)
      }
      if (floor.gaps)
        for (const { to, cost, costBack } of gapEdgesOf(floor, node)) offer(to, here + Math.min(cost, costBack))
      if (linksFrom.size === 0) continue
      for (const { exit, cost } of linksFrom.get(node) ?? []) offer(exit.node, here + cost)
      for (const { entry, cost } of linksTo.get(node) ?? []) offer(entry.node, here + cost)
    }
  }
}
