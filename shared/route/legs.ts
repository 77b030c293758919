/** Turns a search's result into lines on floors. */
import type { Point } from '../base/geometry'
import { connectivityOf } from '../graph/connectivity'
import { nodePosition, type FloorGraph } from '../graph/floor-graph'
import { floorOfNode, type Graph } from '../graph/graph'
import type { LinkEdge } from '../graph/links'
import { costTo, pathTo, type Search } from './search'

/** A run of neighbouring nodes, and the link by which the path then leaves it. */
export interface Leg {
  floor: FloorGraph
  /** The positions, in cells, of the first and last node and at least those between at which the path turns. */
  turns: Point[]
  exit: LinkEdge | undefined
}

export interface GraphPath {
  legs: Leg[]
  /** In cells. */
  cost: number
  nodeCount: number
  /** Only for a path at any angle, whose turns may leave out the nodes that are closest to its ends. */
  ends?: readonly [Point, Point]
}

/**
 * A step may jump over nodes: it runs diagonally for as long as it can, or with four neighbours up or down, and then
 * straight. Returns their number.
 */
function extendLeg({ floor, turns }: Leg, node: number): number {
  const start = turns[turns.length - 1]
  const end = nodePosition(floor, node - floor.firstNode)
  const across = Math.abs(end.x - start.x)
  const down = Math.abs(end.y - start.y)
  const diagonal = Math.min(across, down)
  const four = floor.walker.surface.grid.neighbours === 4
  const isGapEdge = !Number.isInteger(across) || !Number.isInteger(down)
  if (diagonal > 0 && four && !isGapEdge) turns.push({ x: start.x, y: end.y })
  else if (diagonal > 0 && across !== down && !isGapEdge) {
    turns.push({
      x: start.x + Math.sign(end.x - start.x) * diagonal,
      y: start.y + Math.sign(end.y - start.y) * diagonal,
    })
  }
  turns.push(end)
  return isGapEdge ? 1 : (four ? across + down : Math.max(across, down)) / floor.spacing
}

/** The link, if any, by which the search's path steps from one closed node to the next. */
export function linkTaken(
  graph: Graph,
  search: Search,
  from: number,
  to: number,
  backward: boolean,
): LinkEdge | undefined {
  const links = connectivityOf(graph).linksFrom.get(from)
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
    legs.push({ floor, turns: [nodePosition(floor, first - floor.firstNode)], exit: undefined })
  }
  const path = backward ? pathTo(search, node).reverse() : pathTo(search, node)
  beginLeg(path[0])
  let nodeCount = 1
  for (let step = 1; step < path.length; step++) {
    const from = path[step - 1]
    const to = path[step]
    const leg = legs[legs.length - 1]
    leg.exit = linkTaken(graph, search, from, to, backward)
    if (leg.exit) beginLeg(to)
    nodeCount += leg.exit ? 1 : extendLeg(leg, to)
  }
  return { legs, cost: costTo(search, node), nodeCount }
}

/** From one node toward another along an axis. A gap edge is shorter than the spacing. */
export const stepBetween = (from: number, to: number, spacing: number): number =>
  Math.max(-spacing, Math.min(spacing, to - from))

/** Puts back the nodes between the turns of a line that is a start, a leg's turns and an end. */
export function withEveryNode(points: readonly Point[], spacing: number): Point[] {
  const nodes = [points[0], points[1]]
  for (let turn = 2; turn < points.length - 1; turn++) {
    const end = points[turn]
    for (let { x, y } = points[turn - 1]; x !== end.x || y !== end.y;) {
      x += stepBetween(x, end.x, spacing)
      y += stepBetween(y, end.y, spacing)
      nodes.push({ x, y })
    }
  }
  nodes.push(points[points.length - 1])
  return nodes
}
