import type { Point } from '../base/geometry'
import { growRegion, isEmptyRegion, regionHolds, type Region } from '../base/region'
import type { Link } from '../level/types'
import type { Walker } from '../surface/walker'
import { boxCentre, emptyFloorGraph, type FloorGraph } from './floor-graph'
import type { Joins } from './joins'
import { findLinkEnd, findLinkEnds, type LinkEnds } from './links'
import { repairFloor } from './repair'
import { createTileLabels, markStale, type TileLabels } from './tile-labels'

/** Told of each block of nodes that a repair rewrote, so that what is derived from a graph can follow it. */
export type RepairListener = (floor: FloorGraph, nodes: Region) => void

/** One agent's graph over all floors. */
export interface Graph {
  floors: FloorGraph[]
  /** Every node is below this. */
  size: number
  /** By floor. */
  labels: TileLabels[]
  links: LinkEnds[]
  /** Dropped by each change and found again at the next query: read it through `joinsOf`. */
  joins: Joins | undefined
  listeners: Set<RepairListener>
}

export function buildGraph(walkers: readonly Walker[], links: readonly Link[]): Graph {
  let size = 0
  const floors = walkers.map((walker, index) => {
    const floor = emptyFloorGraph(walker, index, size)
    repairFloor(floor, walker.surface.extent)
    size += floor.areas.length
    return floor
  })
  const labels = floors.map(createTileLabels)
  return { floors, size, labels, links: findLinkEnds(floors, links), joins: undefined, listeners: new Set() }
}

/** Catches up with a change to a block of one floor's cells. Its walker has done so already. */
export function repairGraph(graph: Graph, floorIndex: number, cells: Region): void {
  const floor = graph.floors[floorIndex]
  const nodes = repairFloor(floor, cells)
  if (isEmptyRegion(nodes)) return
  markStale(floor, graph.labels[floorIndex], nodes)
  // A link's end looks for its node as far as the radius plus three nodes.
  const near = growRegion(nodes, Math.ceil(floor.walker.radius / floor.spacing) + 4)
  for (const ends of graph.links) {
    for (const side of ['from', 'to'] as const) {
      const { point, place } = ends[side]
      const touched = ends[side].floor === floor && regionHolds(near, point.x / floor.spacing, point.y / floor.spacing)
      if (touched) ends[side] = findLinkEnd(floor, place)
    }
  }
  graph.joins = undefined
  for (const listener of graph.listeners) listener(floor, nodes)
}

export function replaceLinks(graph: Graph, links: readonly Link[]): void {
  graph.links = findLinkEnds(graph.floors, links)
  graph.joins = undefined
}

export function floorOfNode({ floors }: Graph, node: number): FloorGraph {
  let index = floors.length - 1
  while (floors[index].firstNode > node) index--
  return floors[index]
}

/** Where a node stands, in cells. */
export function nodePoint(graph: Graph, node: number): Point {
  const floor = floorOfNode(graph, node)
  return boxCentre(floor, node - floor.firstNode)
}
