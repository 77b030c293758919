import { distance, type Point } from '../base/geometry'
import { indexOfId } from '../base/input-error'
import { addToList } from '../base/lists'
import { toCellPoint, toCells } from '../level/grid'
import type { Place } from '../level/shape-types'
import type { Link } from '../level/types'
import { heightAt } from '../surface/heights'
import { fits } from '../surface/trace'
import { measureWalk } from '../surface/walk'
import { closestNode, type Approach } from './closest-node'
import { nodePosition, type FloorGraph } from './floor-graph'

/** One end of a link, as one agent meets it. */
export interface LinkEnd {
  /** As the level gives it. */
  place: Place
  floor: FloorGraph
  /** In cells. */
  point: Point
  /** The closest node, or -1 where the agent does not fit. */
  node: number
  /** The same for one who walks to the end, which differs only on one-way ground. */
  nodeBefore: number
}

export interface LinkEnds {
  link: Link
  from: LinkEnd
  to: LinkEnd
}

/** One way over a link. Costs and lengths are in cells. */
export interface LinkEdge {
  link: Link
  entry: LinkEnd
  exit: LinkEnd
  /** The 3D distance between the ends. */
  length: number
  /** Of the link alone. */
  linkCost: number
  /** From node to node: with the walk to the entry and the walk from the exit. */
  cost: number
}

/** The id of the links that join floors where they share ground. It is no text that anyone types. */
export const SEAM = '\0seam'

export const isSeam = ({ link }: { link: { id: string } }): boolean => link.id === SEAM

export function findLinkEnd(floor: FloorGraph, place: Place): LinkEnd {
  const { walker } = floor
  const point = toCellPoint(walker.surface.grid, place)
  const nodeFor = (approach: Approach): number => {
    const index = fits(walker, point.x, point.y) ? closestNode(floor, point, approach).index : -1
    return index < 0 ? -1 : floor.firstNode + index
  }
  const node = nodeFor('leaves')
  return { place, floor, point, node, nodeBefore: walker.surface.currents ? nodeFor('reaches') : node }
}

/** A link that lists no agents is for all of them. */
export function mayUseLink(link: Link, agentId: string): boolean {
  return link.agents?.includes(agentId) ?? true
}

/** The ends of each link that the floors' agent may use. */
export function findLinkEnds(floors: readonly FloorGraph[], links: readonly Link[]): LinkEnds[] {
  const surfaces = floors.map((floor) => floor.walker.surface)
  const endAt = (place: Place): LinkEnd => findLinkEnd(floors[indexOfId(surfaces, place.floor, 'floor')], place)
  return links
    .filter((link) => mayUseLink(link, floors[0].walker.agent.id))
    .map((link) => ({ link, from: endAt(link.from), to: endAt(link.to) }))
}

function linkEdge(link: Link, entry: LinkEnd, exit: LinkEnd): LinkEdge {
  const { grid } = entry.floor.walker.surface
  const height = ({ floor: { walker }, point }: LinkEnd): number =>
    heightAt(walker.surface, point.x, point.y, walker.waterline) / grid.cellSize
  const nodePoint = ({ floor, node }: LinkEnd): Point => nodePosition(floor, node - floor.firstNode)
  const across = distance(entry.point, exit.point)
  const rise = height(exit) - height(entry)
  const length = Math.sqrt(across * across + rise * rise)
  const linkCost = link.cost === undefined ? length : toCells(grid, link.cost)
  const cost =
    measureWalk(entry.floor.walker, nodePoint(entry), entry.point).cost +
    linkCost +
    measureWalk(exit.floor.walker, exit.point, nodePoint(exit)).cost
  return { link, entry, exit, length, linkCost, cost }
}

/** No edge, one or two. */
function linkEdges({ link, from, to }: LinkEnds): LinkEdge[] {
  const over = (entry: LinkEnd, exit: LinkEnd): LinkEdge[] =>
    entry.nodeBefore < 0 || exit.node < 0 ? [] : [linkEdge(link, { ...entry, node: entry.nodeBefore }, exit)]
  return link.oneWay ? over(from, to) : [...over(from, to), ...over(to, from)]
}

/** The ways over all of an agent's links. */
export interface LinkTable {
  linkEdges: LinkEdge[]
  /** By the node that they leave, and by the node that they reach. */
  linksFrom: Map<number, LinkEdge[]>
  linksTo: Map<number, LinkEdge[]>
  /** The most that leave or reach one node. */
  mostLinks: number
}

const knownEdges = new WeakMap<LinkEnds, LinkEdge[]>()

export function linkTableOf(links: readonly LinkEnds[]): LinkTable {
  const table: LinkTable = { linkEdges: [], linksFrom: new Map(), linksTo: new Map(), mostLinks: 0 }
  for (const ends of links) {
    const edges = knownEdges.get(ends) ?? linkEdges(ends)
    knownEdges.set(ends, edges)
    for (const edge of edges) {
      table.linkEdges.push(edge)
      const counts = [addToList(table.linksFrom, edge.entry.node, edge), addToList(table.linksTo, edge.exit.node, edge)]
      table.mostLinks = Math.max(table.mostLinks, ...counts)
    }
  }
  return table
}
