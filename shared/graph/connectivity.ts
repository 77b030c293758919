/** What is joined to what: the edges of links, and the islands. Found anew at the first query after a change. */
import type { NodeFilter } from './closest-node'
import type { FloorGraph } from './floor-graph'
import { floorOfNode, type Graph } from './graph'
import { linkEdges, type LinkEdge } from './links'
import { relabelStaleTiles, tileOfNode } from './tile-labels'
import { createSets, joinSets, numberSets } from './union-find'

/** A component is a set of nodes joined without links, so each reaches every other. An island is components joined by links. */
export interface Connectivity {
  /** Of the graph that it describes. */
  revision: number
  linkEdges: LinkEdge[]
  /** By the node that they leave, and by the node that they reach. */
  linksFrom: Map<number, LinkEdge[]>
  linksTo: Map<number, LinkEdge[]>
  /** By floor and tile: the place of the tile's first label in `componentOfLabel`. */
  firstLabels: Int32Array[]
  componentOfLabel: Int32Array
  componentCount: number
  islandOfComponent: Int32Array
  islandCount: number
  /** By component, the components to which a link leads. */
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

function findConnectivity(graph: Graph): Connectivity {
  let labelCount = 0
  const firstLabels = graph.labels.map((labelled, index) => {
    relabelStaleTiles(graph.floors[index], labelled)
    return Int32Array.from(labelled.tiles, (tile) => (labelCount += tile.labelCount) - tile.labelCount)
  })
  const label = (node: number): number => labelOf(graph, firstLabels, node)
  const componentOfLabel = createSets(labelCount)
  for (const { floor, firstNode } of graph.floors) {
    for (const { seams } of graph.labels[floor].tiles) {
      for (let at = 0; at < seams.length; at += 2) {
        joinSets(componentOfLabel, label(firstNode + seams[at]), label(firstNode + seams[at + 1]))
      }
    }
  }
  const componentCount = numberSets(componentOfLabel)

  const edges = graph.links.flatMap(linkEdges)
  const linksFrom: Connectivity['linksFrom'] = new Map()
  const linksTo: Connectivity['linksTo'] = new Map()
  const exits: Connectivity['exits'] = new Map()
  const islandOfComponent = createSets(componentCount)
  for (const edge of edges) {
    addTo(linksFrom, edge.entry.node, edge)
    addTo(linksTo, edge.exit.node, edge)
    const from = componentOfLabel[label(edge.entry.node)]
    const to = componentOfLabel[label(edge.exit.node)]
    if (from !== to) addTo(exits, from, to)
    joinSets(islandOfComponent, from, to)
  }
  const islandCount = numberSets(islandOfComponent)
  return {
    revision: graph.revision,
    linkEdges: edges,
    linksFrom,
    linksTo,
    firstLabels,
    componentOfLabel,
    componentCount,
    islandOfComponent,
    islandCount,
    exits,
  }
}

const found = new WeakMap<Graph, Connectivity>()

export function connectivityOf(graph: Graph): Connectivity {
  let known = found.get(graph)
  if (known?.revision !== graph.revision) found.set(graph, (known = findConnectivity(graph)))
  return known
}

export function componentOf(graph: Graph, node: number): number {
  const { componentOfLabel, firstLabels } = connectivityOf(graph)
  return componentOfLabel[labelOf(graph, firstLabels, node)]
}

export function islandOf(graph: Graph, node: number): number {
  return connectivityOf(graph).islandOfComponent[componentOf(graph, node)]
}

/** The components that can be reached from a node, minding which way links run. */
export function reachableComponents(graph: Graph, node: number): Set<number> {
  const { exits } = connectivityOf(graph)
  const reached = new Set([componentOf(graph, node)])
  for (const component of reached) for (const next of exits.get(component) ?? []) reached.add(next)
  return reached
}

/** Accepts the nodes of a floor that lie in one of these components. */
export function inComponents(graph: Graph, floor: FloorGraph, components: ReadonlySet<number>): NodeFilter {
  const { componentOfLabel, firstLabels } = connectivityOf(graph)
  const labelled = graph.labels[floor.floor]
  const holding: boolean[] = new Array(labelled.tiles.length)
  const holds = (tile: number): boolean => {
    const first = firstLabels[floor.floor][tile]
    return componentOfLabel
      .subarray(first, first + labelled.tiles[tile].labelCount)
      .some((component) => components.has(component))
  }
  return {
    accepts: (index) => components.has(componentOf(graph, floor.firstNode + index)),
    tileMayHold(index) {
      const tile = tileOfNode(floor, labelled, index)
      return (holding[tile] ??= holds(tile))
    },
  }
}

export function canReach(graph: Graph, from: number, to: number): boolean {
  const goal = componentOf(graph, to)
  return componentOf(graph, from) === goal || reachableComponents(graph, from).has(goal)
}
