/** What is joined to what: the edges of links, and the islands. Found anew at the first query after a change. */
import type { NodeFilter } from './closest-node'
import type { FloorGraph } from './floor-graph'
import { floorOfNode, type Graph } from './graph'
import { linkEdges, type LinkEdge } from './links'
import { relabelStaleTiles, tileOfNode } from './tile-labels'
import { createSets, joinSets, numberSets } from './union-find'

/** A part is a set of nodes joined without links, so each reaches every other. An island is parts joined by links. */
export interface Joins {
  linkEdges: LinkEdge[]
  /** By the node that they leave, and by the node that they reach. */
  linksFrom: Map<number, LinkEdge[]>
  linksTo: Map<number, LinkEdge[]>
  /** By floor and tile: the place of the tile's first label in `partOfLabel`. */
  firstLabels: Int32Array[]
  partOfLabel: Int32Array
  partCount: number
  islandOfPart: Int32Array
  islandCount: number
  /** By part, the parts to which a link leads. */
  exits: Map<number, number[]>
}

function addTo<Item>(lists: Map<number, Item[]>, key: number, item: Item): void {
  const list = lists.get(key)
  if (list) list.push(item)
  else lists.set(key, [item])
}

function labelOf(graph: Graph, firstLabels: readonly Int32Array[], node: number): number {
  const floor = floorOfNode(graph, node)
  const labelled = graph.labels[floor.floor]
  const index = node - floor.firstNode
  return firstLabels[floor.floor][tileOfNode(floor, labelled, index)] + labelled.labels[index]
}

function findJoins(graph: Graph): Joins {
  let labelCount = 0
  const firstLabels = graph.labels.map((labelled, index) => {
    relabelStaleTiles(graph.floors[index], labelled)
    return Int32Array.from(labelled.tiles, (tile) => (labelCount += tile.labelCount) - tile.labelCount)
  })
  const label = (node: number): number => labelOf(graph, firstLabels, node)
  const partOfLabel = createSets(labelCount)
  for (const { floor, firstNode } of graph.floors) {
    for (const { seams } of graph.labels[floor].tiles) {
      for (let at = 0; at < seams.length; at += 2) {
        joinSets(partOfLabel, label(firstNode + seams[at]), label(firstNode + seams[at + 1]))
      }
    }
  }
  const partCount = numberSets(partOfLabel)

  const edges = graph.links.flatMap(linkEdges)
  const linksFrom: Joins['linksFrom'] = new Map()
  const linksTo: Joins['linksTo'] = new Map()
  const exits: Joins['exits'] = new Map()
  const islandOfPart = createSets(partCount)
  for (const edge of edges) {
    addTo(linksFrom, edge.entry.node, edge)
    addTo(linksTo, edge.exit.node, edge)
    const from = partOfLabel[label(edge.entry.node)]
    const to = partOfLabel[label(edge.exit.node)]
    if (from !== to) addTo(exits, from, to)
    joinSets(islandOfPart, from, to)
  }
  const islandCount = numberSets(islandOfPart)
  return { linkEdges: edges, linksFrom, linksTo, firstLabels, partOfLabel, partCount, islandOfPart, islandCount, exits }
}

export function joinsOf(graph: Graph): Joins {
  return (graph.joins ??= findJoins(graph))
}

export function partOf(graph: Graph, node: number): number {
  const { partOfLabel, firstLabels } = joinsOf(graph)
  return partOfLabel[labelOf(graph, firstLabels, node)]
}

export function islandOf(graph: Graph, node: number): number {
  return joinsOf(graph).islandOfPart[partOf(graph, node)]
}

/** The parts that can be reached from a node, minding which way links run. */
export function reachableParts(graph: Graph, node: number): Set<number> {
  const { exits } = joinsOf(graph)
  const reached = new Set([partOf(graph, node)])
  for (const part of reached) for (const next of exits.get(part) ?? []) reached.add(next)
  return reached
}

/** Accepts the nodes of a floor that lie in one of these parts. */
export function inParts(graph: Graph, floor: FloorGraph, parts: ReadonlySet<number>): NodeFilter {
  const { partOfLabel, firstLabels } = joinsOf(graph)
  const labelled = graph.labels[floor.floor]
  const holding: boolean[] = new Array(labelled.tiles.length)
  const holds = (tile: number): boolean => {
    const first = firstLabels[floor.floor][tile]
    return partOfLabel.subarray(first, first + labelled.tiles[tile].labelCount).some((part) => parts.has(part))
  }
  return {
    accepts: (index) => parts.has(partOf(graph, floor.firstNode + index)),
    tileMayHold(index) {
      const tile = tileOfNode(floor, labelled, index)
      return (holding[tile] ??= holds(tile))
    },
  }
}

export function canReach(graph: Graph, from: number, to: number): boolean {
  const goal = partOf(graph, to)
  return partOf(graph, from) === goal || reachableParts(graph, from).has(goal)
}
