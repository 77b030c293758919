/** Turns a search's result into lines on floors. */
import { boxCentre, type FloorGraph } from '../graph/floor-graph'
import { floorOfNode, type Graph } from '../graph/graph'
import { joinsOf } from '../graph/joins'
import type { LinkEdge } from '../graph/links'
import type { Point } from '../level/types'
import { costTo, pathTo, type Search } from './search'

/** A run of neighbouring nodes, and the link by which the path then leaves it. */
export interface Leg {
  floor: FloorGraph
  /** The nodes' positions, in cells. */
  nodes: Point[]
  exit: LinkEdge | undefined
}

export interface GraphPath {
  legs: Leg[]
  /** In cells. */
  cost: number
  nodeCount: number
}

/** A step may jump over nodes: it runs diagonally for as long as it can, and then straight. */
function addNodesUpTo({ floor, nodes }: Leg, node: number): void {
  const { spacing } = floor
  const end = boxCentre(floor, node - floor.firstNode)
  let { x, y } = nodes[nodes.length - 1]
  while (x !== end.x || y !== end.y) {
    x += Math.sign(end.x - x) * spacing
    y += Math.sign(end.y - y) * spacing
    nodes.push({ x, y })
  }
}

/** The path that a search from the start found to a closed node. */
export function readPath(graph: Graph, search: Search, goal: number): GraphPath {
  const { linksFrom } = joinsOf(graph)
  const legs: Leg[] = []
  const beginLeg = (node: number): void => {
    const floor = floorOfNode(graph, node)
    legs.push({ floor, nodes: [boxCentre(floor, node - floor.firstNode)], exit: undefined })
  }
  const path = pathTo(search, goal)
  beginLeg(path[0])
  for (let step = 1; step < path.length; step++) {
    const from = path[step - 1]
    const to = path[step]
    const leg = legs[legs.length - 1]
    // The search made this very sum, so it is equal to the last bit.
    leg.exit = linksFrom
      .get(from)
      ?.find((edge) => edge.exit.node === to && costTo(search, from) + edge.cost === costTo(search, to))
    if (leg.exit) beginLeg(to)
    else addNodesUpTo(leg, to)
  }
  return { legs, cost: costTo(search, goal), nodeCount: legs.reduce((count, leg) => count + leg.nodes.length, 0) }
}
