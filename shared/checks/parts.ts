/** The size and place of each part and island of a graph. */
import { componentOf, connectivityOf } from '../graph/connectivity'
import { EAST } from '../graph/directions'
import { gapNodesInOrder } from '../graph/floor-graph'
import type { Graph } from '../graph/graph'

interface Parts {
  /** By part: how many nodes it has, and one in the middle of its middle row. */
  sizes: Int32Array
  middles: Int32Array
  /** By island: how many nodes it has, and its largest part. */
  islandSizes: Int32Array
  largestComponents: Int32Array
}

export interface Survey {
  graph: Graph
  parts: Parts
}

/** In cells. */
const CRUMB = 16

/** Uneven ground strews a graph with islands of a few nodes, which nobody would miss. */
export function isCrumb({ floors }: Graph, nodes: number): boolean {
  return nodes * floors[0].spacing ** 2 < CRUMB
}

/** Visits each run of nodes that edges join from left to right. A gap node is a run of its own. */
export function forEachRun(graph: Graph, visit: (part: number, firstNode: number, length: number) => void): void {
  for (const floor of graph.floors) {
    const { areas, edges, firstNode } = floor
    for (let index = 0; index < areas.length; index++) {
      if (areas[index] === 0) continue
      const first = index
      while (edges[index] & (1 << EAST)) index++
      visit(componentOf(graph, firstNode + first), firstNode + first, index + 1 - first)
    }
    for (const node of gapNodesInOrder(floor)) visit(componentOf(graph, node), node, 1)
  }
}

export function surveyGraph(graph: Graph): Survey {
  const { componentCount, islandCount, islandOfComponent } = connectivityOf(graph)
  const [sizes, middles, passed] = [0, 0, 0].map(() => new Int32Array(componentCount))
  forEachRun(graph, (part, _firstNode, length) => (sizes[part] += length))
  forEachRun(graph, (part, firstNode, length) => {
    if (2 * passed[part] <= sizes[part]) middles[part] = firstNode + (length >> 1)
    passed[part] += length
  })
  const islandSizes = new Int32Array(islandCount)
  const largestComponents = new Int32Array(islandCount).fill(-1)
  islandOfComponent.forEach((island, part) => {
    islandSizes[island] += sizes[part]
    if (largestComponents[island] < 0 || sizes[part] > sizes[largestComponents[island]])
      largestComponents[island] = part
  })
  return { graph, parts: { sizes, middles, islandSizes, largestComponents } }
}

/** The indexes of the `most` greatest values above 0, the greatest first and equal ones in order. */
export function greatest(values: Int32Array, most: number): number[] {
  const best: number[] = []
  values.forEach((value, index) => {
    if (value <= (best.length < most ? 0 : values[best[most - 1]])) return
    const place = best.findIndex((each) => values[each] < value)
    best.splice(place < 0 ? best.length : place, 0, index)
    best.length = Math.min(best.length, most)
  })
  return best
}
