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

/** The link, if any, by which the search's path steps from one closed node to the next. */
export function linkTaken(
  graph: Graph,
  search: Search,
  from: number,
  to: number,
  backward: boolean,
): LinkEdge | undefined {
  const links = joinsOf(graph).linksFrom.get(from)
  if (!links) return undefined
  const earlier = costTo(search, backward ? to : from)
  const later = costTo(search, backward ? from : to)
  // The search made this very sum, so it is equal to the last bit.
  return links.find((edge) => edge.exit.node === to && earlier + edge.cost === later)
}

/** The path between a search's start and a closed node: from the start, or to it if the search ran `backward`. */
export function readPath(graph: Graph, search: Search, node: number, backward = false): GraphPath {
  const legs: Leg[] = []
  const beginLeg = (first: number): void => {
    const floor = floorOfNode(graph, first)
    legs.push({ floor, nodes: [boxCentre(floor, first - floor.firstNode)], exit: undefined })
  }
  const path = backward ? pathTo(search, node).reverse() : pathTo(search, node)
  beginLeg(path[0])
  for (let step = 1; step < path.length; step++) {
    const from = path[step - 1]
    const to = path[step]
    const leg = legs[legs.length - 1]
    leg.exit = linkTaken(graph, search, from, to, backward)
    if (leg.exit) beginLeg(to)
    else addNodesUpTo(leg, to)
  }
  return { legs, cost: costTo(search, node), nodeCount: legs.reduce((count, leg) => count + leg.nodes.length, 0) }
}
