/** Joins the two ends of a route to the portals round them. */
import { distance, type Point } from '../../base/geometry'
import { regionHolds } from '../../base/region'
import { nodePosition, type FloorGraph } from '../../graph/floor-graph'
import { nodePoint } from '../../graph/graph'
import { isUniform } from '../../surface/cost'
import { canWalk } from '../../surface/trace'
import { measureWalk } from '../../surface/walk'
import { FAR_CELLS } from '../polish'
import { chooseTile, floodTile, indexOfSlot, isReached, slotOf, turnsToSource } from './flood'
import { portalOfNode, tileAt, type PortalGraph } from './portal-graph'
import { TILE_EDGES } from './tiles'
import { inUnits } from './units'
import { waysAt, type Way } from './ways'

/** Where a route starts or ends, in cells, and the closest node, to which it can walk. */
export interface Terminal {
  floor: FloorGraph
  point: Point
  node: number
}

/** An end, joined to the portals of its tile. */
export interface Joined extends Terminal {
  ids: readonly number[]
  /** In units. */
  costs: readonly number[]
  /** Counted from the end. */
  bends: (readonly number[])[]
}

export interface PortalQuery {
  portals: PortalGraph
  start: Joined
  goal: Joined
  /** The way that passes no portal, in units. */
  direct: Way | undefined
}

/** The way on from a node to the end that it is closest to. */
function withLastWalk(portals: PortalGraph, way: Way | undefined, { floor, node, point }: Terminal): Way | undefined {
  if (!way) return undefined
  const last = measureWalk(floor.walker, nodePoint(portals.graph, node), point)
  return { cost: inUnits(portals, way.cost + last.cost), bends: [...way.bends, node - floor.firstNode] }
}

/** Also gives the way to the other end, if that is a goal in the same tile. */
function join(portals: PortalGraph, end: Terminal, backward: boolean, other: Terminal): [Joined, Way | undefined] {
  const { floor, point, node } = end
  const position = nodePoint(portals.graph, node)
  const isFar = distance(point, other.point) > FAR_CELLS
  const walk = (from: Point, to: Point): number => measureWalk(floor.walker, from, to).cost
  if (node >= portals.graph.gapNumbers.first) {
    const cost = inUnits(portals, backward ? walk(position, point) : walk(point, position))
    return [{ floor, point, node, ids: [portalOfNode(portals, node).id], costs: [cost], bends: [[]] }, undefined]
  }
  const tile = tileAt(portals, floor, position)
  chooseTile(portals.flood, floor, tile.boxes, backward)
  const wayTo = waysAt(portals.flood, point, node - floor.firstNode, isFar)
  const joined = { floor, point, node, ids: [] as number[], costs: [] as number[], bends: [] as (readonly number[])[] }
  for (let place = 0; place < tile.ids.length; place++) {
    const way = wayTo(tile.portals[place].node - floor.firstNode)
    if (!way) continue
    joined.ids.push(tile.ids[place])
    joined.costs.push(inUnits(portals, way.cost))
    joined.bends.push(way.bends)
  }
  if (backward || other.floor !== floor || other.node >= portals.graph.gapNumbers.first) return [joined, undefined]
  const last = nodePoint(portals.graph, other.node)
  const way = regionHolds(tile.boxes, last.x / floor.spacing, last.y / floor.spacing)
    ? wayTo(other.node - floor.firstNode)
    : undefined
  return [joined, withLastWalk(portals, way, other)]
}

/** The turns of a cheapest path between two near ends, within a block of a tile's size round their middle. */
export function nearTurns(portals: PortalGraph, from: Terminal, to: Terminal): Point[] | undefined {
  const { floor } = from
  if (to.floor !== floor || Math.max(from.node, to.node) >= portals.graph.gapNumbers.first) return undefined
  const [a, b] = [from, to].map(({ node }) => nodePoint(portals.graph, node))
  if (Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) > TILE_EDGES * floor.spacing) return undefined
  const left = Math.floor((a.x + b.x) / (2 * floor.spacing)) - TILE_EDGES / 2
  const top = Math.floor((a.y + b.y) / (2 * floor.spacing)) - TILE_EDGES / 2
  chooseTile(portals.flood, floor, { left, top, right: left + TILE_EDGES + 1, bottom: top + TILE_EDGES + 1 }, false)
  const { flood } = portals
  floodTile(flood, slotOf(flood, from.node - floor.firstNode))
  const last = slotOf(flood, to.node - floor.firstNode)
  if (!isReached(flood, last)) return undefined
  return turnsToSource(flood, last)
    .reverse()
    .map((slot) => nodePosition(floor, indexOfSlot(flood, slot)))
}

export function joinEnds(portals: PortalGraph, from: Terminal, to: Terminal): PortalQuery {
  const { walker } = from.floor
  const cannotBeBeaten = from.floor === to.floor && isUniform(walker) && portals.links.linkEdges.length === 0
  if (cannotBeBeaten && canWalk(walker, from.point.x, from.point.y, to.point.x, to.point.y)) {
    const alone = ({ floor, point, node }: Terminal): Joined => ({ floor, point, node, ids: [], costs: [], bends: [] })
    const cost = inUnits(portals, measureWalk(walker, from.point, to.point).cost)
    return { portals, start: alone(from), goal: alone(to), direct: { cost, bends: [] } }
  }
  const [start, direct] = join(portals, from, false, to)
  return { portals, start, goal: join(portals, to, true, from)[0], direct }
}
