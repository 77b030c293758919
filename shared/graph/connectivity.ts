/** What is joined to what: the edges of links, and the islands. Found anew at the first query after a change to that. */
import { addToList } from '../base/lists'
import type { NodeFilter } from './closest-node'
import type { FloorGraph } from './floor-graph'
import { floorOfNode, type Graph } from './graph'
import { linkTableOf, type LinkTable } from './links'
import { joinCycles } from './strong-components'
import { relabelStaleTiles, tileOfNode } from './tile-labels'
import { createSets, joinSets, numberSets, rootOf } from './union-find'

/** In a component each node reaches every other without a link. An island is components that links or one-way edges join. */
export interface Connectivity extends LinkTable, Labels {
  /** Of the graph that it describes. */
  revision: number
  gapRevision: number
  links: Graph['links']
  componentOfLabel: Int32Array
  componentCount: number
  islandOfComponent: Int32Array
  islandCount: number
  /** By component, the components to which a link or a one-way edge leads. */
  exits: Map<number, number[]>
  /** The nodes at the ends of each edge that runs one way only. */
  oneWayEdges: [from: number, to: number][]
}

/** Numbers the labels of all tiles in one run. Each gap node has one of its own after them. */
interface Labels {
  /** By floor and tile: the number of the tile's first label. */
  firstLabels: Int32Array[]
  gapLabels: Map<number, number>
}

function labelOf(graph: Graph, { firstLabels, gapLabels }: Labels, node: number): number {
  if (node >= graph.gapNumbers.first) return gapLabels.get(node) as number
  const floor = floorOfNode(graph, node)
  const labelled = graph.labels[floor.floor]
  const index = node - floor.firstNode
  return firstLabels[floor.floor][tileOfNode(floor, labelled, index)] + labelled.labels[index]
}

function findConnectivity(graph: Graph, { linkEdges, linksFrom, linksTo, mostLinks }: LinkTable): Connectivity {
  let labelCount = 0
  const firstLabels = graph.labels.map(({ tiles }) =>
    Int32Array.from(tiles, (tile) => (labelCount += tile.labelCount) - tile.labelCount),
  )
  const gapLabels = new Map<number, number>()
  for (const { gaps } of graph.floors)
    for (const node of gaps?.positions.keys() ?? []) gapLabels.set(node, labelCount++)
  const labels = { firstLabels, gapLabels }
  const label = (node: number): number => labelOf(graph, labels, node)
  const componentOfLabel = createSets(labelCount)
  const oneWayEdges: Connectivity['oneWayEdges'] = []
  for (const { floor, firstNode, gaps } of graph.floors) {
    for (const { seams, oneWayEdges: ends } of graph.labels[floor].tiles) {
      for (let at = 0; at < seams.length; at += 2) {
        joinSets(componentOfLabel, label(firstNode + seams[at]), label(firstNode + seams[at + 1]))
      }
      for (let at = 0; at < ends.length; at += 2) oneWayEdges.push([firstNode + ends[at], firstNode + ends[at + 1]])
    }
    for (const [node, edges] of gaps?.edges ?? []) {
      for (const { to, cost, costBack } of edges) {
        if (cost + costBack < Infinity) joinSets(componentOfLabel, label(node), label(to))
        else if (cost < Infinity) oneWayEdges.push([node, to])
      }
    }
  }
  const root = (node: number): number => rootOf(componentOfLabel, label(node))
  if (oneWayEdges.length > 0)
    joinCycles(
      componentOfLabel,
      oneWayEdges.map(([from, to]) => [root(from), root(to)]),
    )
  const componentCount = numberSets(componentOfLabel)

  const exits: Connectivity['exits'] = new Map()
  const islandOfComponent = createSets(componentCount)
  for (const ends of [...linkEdges.map(({ entry, exit }) => [entry.node, exit.node]), ...oneWayEdges]) {
    const from = componentOfLabel[label(ends[0])]
    const to = componentOfLabel[label(ends[1])]
    if (from !== to) addToList(exits, from, to)
    joinSets(islandOfComponent, from, to)
  }
  const islandCount = numberSets(islandOfComponent)
  const { revision, gapRevision, links } = graph
  return {
    revision,
    gapRevision,
    links,
    linkEdges,
    linksFrom,
    linksTo,
    mostLinks,
    firstLabels,
    gapLabels,
    componentOfLabel,
    componentCount,
    islandOfComponent,
    islandCount,
    exits,
    oneWayEdges,
  }
}

/** Most edits join and part nothing. After those it is kept, so that they cost the same on a level of any size. */
function catchUp(graph: Graph, known: Connectivity | undefined): Connectivity {
  const outcomes = graph.floors.map((floor) => relabelStaleTiles(floor, graph.labels[floor.floor]))
  if (known?.links !== graph.links) return findConnectivity(graph, linkTableOf(graph.links))
  const dependsOnNodes = known.linkEdges.length + known.oneWayEdges.length + known.gapLabels.size > 0
  const isKept = outcomes.every((outcome) => outcome === 'kept' || (outcome === 'moved' && !dependsOnNodes))
  if (!isKept || known.gapRevision !== graph.gapRevision) return findConnectivity(graph, known)
  known.revision = graph.revision
  return known
}

const found = new WeakMap<Graph, Connectivity>()

export function connectivityOf(graph: Graph): Connectivity {
  let known = found.get(graph)
  if (known?.revision !== graph.revision) found.set(graph, (known = catchUp(graph, known)))
  return known
}

export function componentOf(graph: Graph, node: number): number {
  const connectivity = connectivityOf(graph)
  return connectivity.componentOfLabel[labelOf(graph, connectivity, node)]
}

export function islandOf(graph: Graph, node: number): number {
  return connectivityOf(graph).islandOfComponent[componentOf(graph, node)]
}

/** The components that can be reached from a node, minding which way links and one-way ground run. */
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
