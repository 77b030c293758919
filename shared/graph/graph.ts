import type { Point } from '../base/geometry'
import {
  blocksOf,
  growRegion,
  intersectRegions,
  isEmptyRegion,
  NO_REGION,
  regionHolds,
  regionSize,
  TILE,
  type Region,
} from '../base/region'
import { finish, type Work } from '../base/work'
import type { Link } from '../level/types'
import type { Walker } from '../surface/walker'
import { emptyFloorGraph, nodePosition, type FloorGraph } from './floor-graph'
import { repairGaps, type GapNumbers } from './gap-nodes'
import { GAP_REACH } from './gap-rule'
import { findLinkEnd, findLinkEnds, isSeam, type LinkEnd, type LinkEnds } from './links'
import { repairFloor } from './repair'
import { emptySeams, repairSeams, type Seams } from './seams'
import { createTileLabels, markStale, relabelStaleTiles, type TileLabels } from './tile-labels'

/** A block of one floor's nodes that was rewritten. A change of the links alone has an empty one. */
export interface Change {
  floor: FloorGraph
  nodes: Region
  /** No node or edge has come or gone. */
  isCostOnly?: boolean
}

/** Between this many and twice as many changes are kept. */
const KEPT_CHANGES = 2048

/** One agent's graph over all floors. */
export interface Graph {
  floors: FloorGraph[]
  /** Every node is below this. */
  size: number
  /** By floor. */
  labels: TileLabels[]
  gapNumbers: GapNumbers
  /** Rises when a gap node or edge may have changed. */
  gapRevision: number
  /** The level's, and then those of the seams. A change to one makes a new list. */
  links: readonly LinkEnds[]
  seams: Seams
  /** Rises with each change. What is derived from the graph notes the one that it has seen, and asks `changesSince`. */
  revision: number
  /** The latest changes, oldest first. */
  changes: Change[]
}

function setLinks(graph: Graph, own: readonly LinkEnds[]): void {
  graph.links = own.concat(...graph.seams.values())
}

/** Builds a graph in blocks of `side` cells. What changes meanwhile is the caller's to repair. */
export function* buildGraphInSteps(walkers: readonly Walker[], links: readonly Link[], side: number): Work<Graph> {
  let size = 0
  const floors = walkers.map((walker, index) => {
    const floor = emptyFloorGraph(walker, index, size)
    size += floor.areas.length
    return floor
  })
  const labels = floors.map(createTileLabels)
  const gapNumbers = { first: size, floors: [], free: [] }
  const graph: Graph = {
    floors,
    size,
    labels,
    gapNumbers,
    gapRevision: 0,
    links: [],
    seams: emptySeams(floors),
    revision: 0,
    changes: [],
  }
  for (const floor of floors) {
    for (const block of blocksOf(floor.walker.surface.extent, side)) {
      repairFloor(floor, block)
      yield regionSize(block) >> 3
    }
    for (const block of floor.gaps ? blocksOf(floor.extent, side) : []) {
      followWithGaps(graph, floor, block)
      yield regionSize(block) >> 2
    }
  }
  yield* repairSeams(floors, graph.seams)
  setLinks(graph, findLinkEnds(floors, links))
  return graph
}

export function buildGraph(walkers: readonly Walker[], links: readonly Link[]): Graph {
  return finish(buildGraphInSteps(walkers, links, Infinity))
}

/** Labels the tiles of a graph that nobody has asked about yet. */
export function* labelInSteps({ floors, labels }: Graph): Work {
  for (const floor of floors) {
    const labelled = labels[floor.floor]
    for (const tile of labelled.tiles.keys()) {
      labelled.stale = new Set([tile])
      relabelStaleTiles(floor, labelled)
      yield (TILE * TILE) >> 3
    }
  }
}

/** Repairs the gap nodes round a block of boxes that was rewritten. Returns the block that holds all that changed. */
function followWithGaps(graph: Graph, floor: FloorGraph, boxes: Region): Region {
  const { gaps, extent } = floor
  const cells = intersectRegions(growRegion(boxes, GAP_REACH), extent)
  if (!gaps || isEmptyRegion(cells) || !repairGaps(floor, gaps, graph.gapNumbers, cells)) return boxes
  graph.gapRevision++
  const { first, floors } = graph.gapNumbers
  // With room to spare, since a search makes its arrays anew when the size grows.
  if (graph.size < first + floors.length) graph.size = first + 2 * floors.length
  return intersectRegions(growRegion(cells, 1), extent)
}

function noteChange(graph: Graph, change: Change): void {
  graph.revision++
  if (graph.changes.push(change) > 2 * KEPT_CHANGES) graph.changes.splice(0, KEPT_CHANGES)
}

/** A graph as it was at one moment. A change that is not local makes a new graph, so the revision alone says too little. */
export interface GraphVersion {
  graph: Graph
  revision: number
}

export function versionOf(graph: Graph): GraphVersion {
  return { graph, revision: graph.revision }
}

export function isCurrent(version: GraphVersion | undefined, graph: Graph | undefined): boolean {
  return version !== undefined && version.graph === graph && version.revision === graph.revision
}

/** The blocks that have changed since a revision. After too many to keep, that is every floor whole. */
export function changesSince({ revision, changes, floors }: Graph, seen: number): Change[] {
  if (revision - seen > changes.length) return floors.map((floor) => ({ floor, nodes: floor.extent }))
  return changes.slice(changes.length - (revision - seen)).filter(({ nodes }) => !isEmptyRegion(nodes))
}

/** Catches up with a change to a block of one floor's cells. Its walker has done so already. */
export function repairGraph(graph: Graph, floorIndex: number, cells: Region, isCostOnly = false): void {
  const floor = graph.floors[floorIndex]
  const boxes = repairFloor(floor, cells)
  if (isEmptyRegion(boxes)) return
  if (!isCostOnly) markStale(floor, graph.labels[floorIndex], boxes)
  const nodes = followWithGaps(graph, floor, boxes)
  // A link's end looks for its node as far as the radius plus three nodes.
  const near = growRegion(nodes, Math.ceil(floor.walker.radius / floor.spacing) + 4)
  const isTouched = (end: LinkEnd): boolean =>
    end.floor === floor && regionHolds(near, end.point.x / floor.spacing, end.point.y / floor.spacing)
  const renewed = (end: LinkEnd): LinkEnd => (isTouched(end) ? findLinkEnd(floor, end.place) : end)
  const touches = ({ from, to }: LinkEnds): boolean => isTouched(from) || isTouched(to)
  const own = graph.links.filter((ends) => !isSeam(ends))
  const haveSeamsChanged = !isCostOnly && finish(repairSeams(graph.floors, graph.seams, nodes))
  if (haveSeamsChanged || own.some(touches))
    setLinks(
      graph,
      own.map((ends) => (touches(ends) ? { link: ends.link, from: renewed(ends.from), to: renewed(ends.to) } : ends)),
    )
  noteChange(graph, { floor, nodes, isCostOnly })
}

export function replaceLinks(graph: Graph, links: readonly Link[]): void {
  setLinks(graph, findLinkEnds(graph.floors, links))
  noteChange(graph, { floor: graph.floors[0], nodes: NO_REGION })
}

export function floorOfNode({ floors, gapNumbers }: Graph, node: number): FloorGraph {
  if (node >= gapNumbers.first) return gapNumbers.floors[node - gapNumbers.first]
  let index = floors.length - 1
  while (floors[index].firstNode > node) index--
  return floors[index]
}

/** Where a node stands, in cells. */
export function nodePoint(graph: Graph, node: number): Point {
  const floor = floorOfNode(graph, node)
  return nodePosition(floor, node - floor.firstNode)
}

export function hasGapNodes({ gapNumbers }: Graph): boolean {
  return gapNumbers.floors.length > gapNumbers.free.length
}
