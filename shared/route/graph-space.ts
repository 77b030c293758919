/** A graph as the search sees it, edge by edge, with no speed-up. */
import { connectivityOf } from '../graph/connectivity'
import { edgeCost } from '../graph/edge-cost'
import { edgesInto, edgesOf, gapEdgesOf, type FloorGraph } from '../graph/floor-graph'
import { floorOfNode, type Graph } from '../graph/graph'
import type { LinkEdge } from '../graph/links'
import { lowestBit } from '../surface/mask'
import { addStep, isClosed, type Space, type Steps } from './search'

const NO_LINKS: readonly LinkEdge[] = []

/** Adds a step along each of the node's edges that is among `directions`, a bit for each. */
export function addEdgeSteps(floor: FloorGraph, node: number, directions: number, steps: Steps): void {
  const index = node - floor.firstNode
  for (let edges = edgesOf(floor, index) & directions; edges !== 0; edges &= edges - 1) {
    const direction = lowestBit(edges)
    if (isClosed(steps, node + floor.offsets[direction])) continue
    steps.nodes[steps.count] = node + floor.offsets[direction]
    steps.costs[steps.count++] = edgeCost(floor, index, direction)
  }
}

export function addGapSteps(floor: FloorGraph, node: number, way: 'cost' | 'costBack', steps: Steps): void {
  for (const edge of gapEdgesOf(floor, node)) if (edge[way] < Infinity) addStep(steps, edge.to, edge[way])
}

export function addLinkSteps(links: Map<number, LinkEdge[]>, node: number, far: 'entry' | 'exit', steps: Steps): void {
  for (const edge of links.get(node) ?? NO_LINKS) addStep(steps, edge[far].node, edge.cost)
}

export function mostStepsIn(graph: Graph): number {
  return 24 + connectivityOf(graph).mostLinks
}

export function forwardSpace(graph: Graph, heuristic?: Space['heuristic']): Space {
  const { linksFrom } = connectivityOf(graph)
  const expand: Space['expand'] = (node, _parent, steps) => {
    const floor = floorOfNode(graph, node)
    addEdgeSteps(floor, node, 0xff, steps)
    if (floor.gaps) addGapSteps(floor, node, 'cost', steps)
    if (linksFrom.size > 0) addLinkSteps(linksFrom, node, 'exit', steps)
  }
  return { size: graph.size, mostSteps: mostStepsIn(graph), expand, heuristic }
}

/** Every edge turned round: a search from a node finds the costs *to* it. */
export function backwardSpace(graph: Graph): Space {
  const { linksTo } = connectivityOf(graph)
  const expand: Space['expand'] = (node, _parent, steps) => {
    const floor = floorOfNode(graph, node)
    const index = node - floor.firstNode
    for (let edges = edgesInto(floor, index); edges !== 0; edges &= edges - 1) {
      const direction = lowestBit(edges)
      if (isClosed(steps, node + floor.offsets[direction])) continue
      steps.nodes[steps.count] = node + floor.offsets[direction]
      steps.costs[steps.count++] = edgeCost(floor, index + floor.offsets[direction], direction ^ 2)
    }
    if (floor.gaps) addGapSteps(floor, node, 'costBack', steps)
    if (linksTo.size > 0) addLinkSteps(linksTo, node, 'entry', steps)
  }
  return { size: graph.size, mostSteps: mostStepsIn(graph), expand, heuristic: undefined }
}

/** The gap edges and links of a node, whichever way they run. */
export function sideEdgesOf(graph: Graph, node: number): { to: number; cost: number }[] {
  const { linksFrom, linksTo } = connectivityOf(graph)
  return [
    ...gapEdgesOf(floorOfNode(graph, node), node).map(({ to, cost, costBack }) => ({
      to,
      cost: Math.min(cost, costBack),
    })),
    ...(linksFrom.get(node) ?? []).map(({ exit, cost }) => ({ to: exit.node, cost })),
    ...(linksTo.get(node) ?? []).map(({ entry, cost }) => ({ to: entry.node, cost })),
  ]
}
