/** The portals of an agent's graph and the ways between them. A tile is built when a search first comes to it. */
import type { Point } from '../../base/geometry'
import { addToList } from '../../base/lists'
import { intersectRegions, isEmptyRegion, NO_REGION, regionSize, type Region } from '../../base/region'
import { finish, type Work } from '../../base/work'
import { connectivityOf } from '../../graph/connectivity'
import { boxIndex, gapNodesOfBox, hasGapEdges, nodePosition, type FloorGraph } from '../../graph/floor-graph'
import { changesSince, floorOfNode, nodePoint, type Graph } from '../../graph/graph'
import type { LinkTable } from '../../graph/links'
import { createFlood, type Flood } from './flood'
import { clearStepList, createStepList, forgetSteps, type StepList } from './step-list'
import { findTileWays, type TileWays } from './tile-ways'
import { boxesOfTile, sidePortals, TILE_EDGES, tilesHolding } from './tiles'
import { unitOf } from './units'

export interface Portal extends Point {
  /** Its node in the portal search. Ids depend on the order of building, so no tie goes by them. */
  id: number
  /** Rises with the floor, then y, then x. */
  order: number
  floor: FloorGraph
  node: number
  /** The tiles that have it, and its place among each one's `portals`. */
  tiles: Tile[]
  places: number[]
}

export interface Tile extends TileWays {
  floor: FloorGraph
  boxes: Region
  isStale: boolean
  /** How many tiles were built before it. */
  number: number
  /** First those that have ways through the tile, then its gap nodes. */
  portals: Portal[]
  /** The ids of the first. */
  ids: number[]
}

interface FloorTiles {
  /** Counted in tiles from the level's corner. */
  extent: Region
  tiles: (Tile | undefined)[]
  /** By tile, the indexes of the boxes where links end. */
  linkEnds: Map<number, number[]>
}

export interface PortalGraph {
  graph: Graph
  /** The cost of one unit. */
  unit: number
  floors: FloorTiles[]
  /** By id. The first two ids are a search's start and goal. */
  portals: (Portal | undefined)[]
  freeIds: number[]
  byOrder: Map<number, Portal>
  /** By id, x and y again, where a search reads them quickly. */
  positions: number[]
  /** What it has caught up with. */
  revision: number
  links: LinkTable
  /** Tiles that an edit has made stale, and how many tiles have ever been built. */
  stale: Set<Tile>
  builtCount: number
  /** Told of each tile that is built, with its new portals. */
  onBuilt: ((tile: Tile, added: readonly Portal[]) => void) | undefined
  flood: Flood
  /** The steps that leave each portal, and those that reach it. */
  stepLists: [StepList, StepList]
}

/** Building a tile counts as expanding this many nodes. */
export const TILE_WORK = 512

export const START = 0
export const GOAL = 1

const tileIndex = ({ extent }: FloorTiles, column: number, row: number): number =>
  (row - extent.top) * (extent.right - extent.left) + column - extent.left

function forEachTile(floor: FloorTiles, boxes: Region, visit: (column: number, row: number) => void): void {
  const { left, top, right, bottom } = intersectRegions(tilesHolding(boxes), floor.extent)
  for (let row = top; row < bottom; row++) for (let column = left; column < right; column++) visit(column, row)
}

function boxOf({ spacing }: FloorGraph, { x, y }: Point): Region {
  const [left, top] = [Math.floor(x / spacing), Math.floor(y / spacing)]
  return { left, top, right: left + 1, bottom: top + 1 }
}

function makeStale(portals: PortalGraph, tile: Tile | undefined): void {
  if (!tile || tile.isStale) return
  tile.isStale = true
  portals.stale.add(tile)
  // The tiles round it share its corners, and their gap edges may lead into it.
  const floor = portals.floors[tile.floor.floor]
  forEachTile(floor, tile.boxes, (column, row) => {
    for (const { id } of floor.tiles[tileIndex(floor, column, row)]?.portals ?? []) {
      for (const list of portals.stepLists) forgetSteps(list, id)
    }
  })
}

/** The ends of links are portals, so a tile is stale when it gains or loses one. */
function placeLinkEnds(portals: PortalGraph): void {
  const { graph, floors, links } = portals
  const ends = floors.map(() => new Map<number, number[]>())
  for (const node of new Set([...links.linksFrom.keys(), ...links.linksTo.keys()])) {
    if (node >= graph.gapNumbers.first) continue
    const floor = floorOfNode(graph, node)
    const tiles = floors[floor.floor]
    forEachTile(tiles, boxOf(floor, nodePoint(graph, node)), (column, row) =>
      addToList(ends[floor.floor], tileIndex(tiles, column, row), node - floor.firstNode),
    )
  }
  floors.forEach((floor, index) => {
    for (const tile of new Set([...floor.linkEnds.keys(), ...ends[index].keys()])) {
      if (floor.linkEnds.get(tile)?.join() !== ends[index].get(tile)?.join()) makeStale(portals, floor.tiles[tile])
    }
    floor.linkEnds = ends[index]
  })
}

export function createPortalGraph(graph: Graph): PortalGraph {
  const floors = graph.floors.map((floor): FloorTiles => {
    const extent = isEmptyRegion(floor.extent) ? NO_REGION : tilesHolding(floor.extent)
    return { extent, tiles: new Array<Tile | undefined>(regionSize(extent)).fill(undefined), linkEnds: new Map() }
  })
  const portals: PortalGraph = {
    graph,
    unit: unitOf(graph.floors[0].walker),
    floors,
    portals: [undefined, undefined],
    freeIds: [],
    byOrder: new Map(),
    positions: [0.5, 0.5, 0.5, 0.5],
    revision: graph.revision,
    links: connectivityOf(graph),
    stale: new Set(),
    builtCount: 0,
    onBuilt: undefined,
    flood: createFlood(graph.floors[0]),
    stepLists: [createStepList(), createStepList()],
  }
  placeLinkEnds(portals)
  return portals
}

/** Catches up with the graph's changes. */
export function updatePortalGraph(portals: PortalGraph): void {
  const { graph, floors } = portals
  if (portals.revision === graph.revision) return
  for (const { floor, nodes } of changesSince(graph, portals.revision)) {
    const tiles = floors[floor.floor]
    forEachTile(tiles, nodes, (column, row) => makeStale(portals, tiles.tiles[tileIndex(tiles, column, row)]))
  }
  portals.revision = graph.revision
  const links = connectivityOf(graph)
  if (links.linkEdges === portals.links.linkEdges) return
  portals.links = links
  portals.stepLists.forEach(clearStepList)
  placeLinkEnds(portals)
}

const orderOf = ({ floor }: FloorGraph, { x, y }: Point): number => (floor * 2 ** 18 + 2 * y) * 2 ** 18 + 2 * x

function takePortal(portals: PortalGraph, floor: FloorGraph, index: number, added: Portal[]): Portal {
  const { x, y } = nodePosition(floor, index)
  const order = orderOf(floor, { x, y })
  let portal = portals.byOrder.get(order)
  if (!portal) {
    const id = portals.freeIds.pop() ?? portals.portals.length
    portal = portals.portals[id] = { x, y, id, order, floor, node: 0, tiles: [], places: [] }
    portals.byOrder.set(order, portal)
    portals.positions[2 * id] = x
    portals.positions[2 * id + 1] = y
    added.push(portal)
  }
  // A gap node that has gone and come back has another number.
  portal.node = floor.firstNode + index
  return portal
}

function dropTile(portals: PortalGraph, tile: Tile): void {
  portals.stale.delete(tile)
  for (const portal of tile.portals) {
    const at = portal.tiles.indexOf(tile)
    portal.tiles.splice(at, 1)
    portal.places.splice(at, 1)
    if (portal.tiles.length > 0) continue
    portals.byOrder.delete(portal.order)
    portals.portals[portal.id] = undefined
    portals.freeIds.push(portal.id)
  }
}

/** The boxes of a tile that have gap edges, and the gap nodes that belong to it. */
function gapIndexes(floor: FloorGraph, boxes: Region): { boxes: number[]; gapNodes: number[] } {
  const found = { boxes: [] as number[], gapNodes: [] as number[] }
  const { left, top, right, bottom } = floor.gaps?.positions.size ? intersectRegions(boxes, floor.extent) : NO_REGION
  for (let row = top; row < bottom; row++) {
    for (let column = left, index = boxIndex(floor, left, row); column < right; column++, index++) {
      if (hasGapEdges(floor, index)) found.boxes.push(index)
      if (column === boxes.right - 1 || row === boxes.bottom - 1) continue
      for (const node of gapNodesOfBox(floor, index)) found.gapNodes.push(node - floor.firstNode)
    }
  }
  return found
}

function* buildTile(portals: PortalGraph, floor: FloorGraph, column: number, row: number): Work<Tile> {
  const floorTiles = portals.floors[floor.floor]
  const at = tileIndex(floorTiles, column, row)
  const boxes = boxesOfTile(column, row)
  const gaps = gapIndexes(floor, boxes)
  const indexes = [
    ...new Set([...sidePortals(floor, boxes), ...gaps.boxes, ...(floorTiles.linkEnds.get(at) ?? [])]),
  ].sort((a, b) => a - b)
  const { costs, bends } = yield* findTileWays(portals.flood, portals.unit, floor, boxes, indexes)
  const added: Portal[] = []
  const held = [...indexes, ...gaps.gapNodes].map((index) => takePortal(portals, floor, index, added))
  const ids = indexes.map((_, place) => held[place].id)
  const tile = { floor, boxes, isStale: false, number: portals.builtCount, portals: held, ids, costs, bends }
  held.forEach((portal, place) => {
    portal.tiles.push(tile)
    portal.places.push(place)
  })
  // Only now, so that the portals that stay keep their ids.
  const before = floorTiles.tiles[at]
  if (before) dropTile(portals, before)
  floorTiles.tiles[at] = tile
  portals.builtCount++
  portals.onBuilt?.(tile, added)
  return tile
}

function freshTile({ floors }: PortalGraph, { floor }: FloorGraph, column: number, row: number): Tile | undefined {
  const tile = floors[floor].tiles[tileIndex(floors[floor], column, row)]
  return tile?.isStale ? undefined : tile
}

function builtTile(portals: PortalGraph, floor: FloorGraph, column: number, row: number): Tile {
  return freshTile(portals, floor, column, row) ?? finish(buildTile(portals, floor, column, row))
}

/** Builds a tile in steps. If the graph changes meanwhile it is built at once, or this might never end. */
export function* tileWork(portals: PortalGraph, floor: FloorGraph, { left, top }: Region): Work {
  const [column, row] = [left / TILE_EDGES, top / TILE_EDGES]
  const { revision } = portals.graph
  updatePortalGraph(portals)
  for (const work = buildTile(portals, floor, column, row); !freshTile(portals, floor, column, row);) {
    const { done, value } = work.next()
    if (done) return
    yield value
    if (portals.graph.revision === revision) continue
    updatePortalGraph(portals)
    builtTile(portals, floor, column, row)
  }
}

/** Of a node on the border of several tiles, the last one. */
export function tileAt(portals: PortalGraph, floor: FloorGraph, { x, y }: Point): Tile {
  const side = floor.spacing * TILE_EDGES
  return builtTile(portals, floor, Math.floor(x / side), Math.floor(y / side))
}

export function buildTiles(portals: PortalGraph, floor: FloorGraph, boxes: Region): void {
  forEachTile(portals.floors[floor.floor], boxes, (column, row) => builtTile(portals, floor, column, row))
}

export function buildTilesRound(portals: PortalGraph, portal: Portal): void {
  buildTiles(portals, portal.floor, boxOf(portal.floor, portal))
}

/** For a gap node, a node with gap edges, or the node of a link's end. */
export function portalOfNode(portals: PortalGraph, node: number): Portal {
  const floor = floorOfNode(portals.graph, node)
  const position = nodePoint(portals.graph, node)
  tileAt(portals, floor, position)
  return portals.byOrder.get(orderOf(floor, position)) as Portal
}
