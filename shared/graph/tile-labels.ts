/** Which nodes are joined within each tile of a floor, and across its borders. An edit relabels only its tiles. */
import { coarsenRegion, growRegion, intersectRegions, TILE, type Region } from '../base/region'
import { lowestBit } from '../surface/mask'
import { EDGE_COUNTS, FORWARD, NORTH, NORTH_EAST, NORTH_WEST, WEST } from './directions'
import type { FloorGraph } from './floor-graph'
import { joinSets, numberSets } from './union-find'

export interface LabelledTile {
  labelCount: number
  nodeCount: number
  edgeCount: number
  /** Pairs of indexes: one forward edge for each two labels that are joined across the tile's border. */
  seams: number[]
  /** Which labels of which tiles those are, as a number for each seam. */
  joins: number[]
  /** Pairs of indexes: each one-way edge that leaves a node of the tile. */
  oneWayEdges: number[]
}

export interface TileLabels {
  /** The block of tiles, counted from the floor graph's own corner. */
  extent: Region
  tiles: LabelledTile[]
  /** By node index. Nodes of one tile that two-way edges join within it share a label. */
  labels: Uint16Array
  stale: Set<number>
}

function boxesOf({ stride, extent }: FloorGraph): Region {
  return { left: 0, top: 0, right: stride, bottom: extent.bottom - extent.top }
}

function tilesIn({ extent }: TileLabels, block: Region): number[] {
  const { left, top, right, bottom } = intersectRegions(block, extent)
  const tiles: number[] = []
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) tiles.push(row * extent.right + column)
  }
  return tiles
}

function tileBlock({ extent }: TileLabels, tile: number, size: number): Region {
  const left = (tile % extent.right) * size
  const top = Math.floor(tile / extent.right) * size
  return { left, top, right: left + size, bottom: top + size }
}

export function createTileLabels(floor: FloorGraph): TileLabels {
  const extent = coarsenRegion(boxesOf(floor), TILE)
  const tiles = Array.from({ length: extent.right * extent.bottom }, (): LabelledTile => {
    return { labelCount: 0, nodeCount: 0, edgeCount: 0, seams: [], joins: [], oneWayEdges: [] }
  })
  return { extent, tiles, labels: new Uint16Array(floor.areas.length), stale: new Set(tiles.keys()) }
}

export function tileOfNode(floor: FloorGraph, { extent }: TileLabels, index: number): number {
  const row = (index / floor.stride) | 0
  return ((row / TILE) | 0) * extent.right + (((index - row * floor.stride) / TILE) | 0)
}

/** Notes that a block of nodes, counted from the level's corner, has changed. */
export function markStale(floor: FloorGraph, labelled: TileLabels, nodes: Region): void {
  const { left, top } = floor.extent
  const local = { left: nodes.left - left, top: nodes.top - top, right: nodes.right - left, bottom: nodes.bottom - top }
  for (const tile of tilesIn(labelled, coarsenRegion(local, TILE))) labelled.stale.add(tile)
}

function labelTile(floor: FloorGraph, labels: Uint16Array, block: Region, tile: LabelledTile, sets: Int32Array): void {
  const { areas, edges, oneWays, offsets, stride } = floor
  const oneWayEdges: number[] = []
  let count = 0
  let nodeCount = 0
  let edgeCount = 0
  for (let row = block.top; row < block.bottom; row++) {
    const first = row * stride + block.left
    const last = row * stride + block.right - 1
    const upward = row > block.top ? (1 << NORTH) | (1 << NORTH_WEST) | (1 << NORTH_EAST) : 0
    for (let index = first; index <= last; index++) {
      if (areas[index] === 0) continue
      nodeCount++
      edgeCount += EDGE_COUNTS[edges[index]]
      for (let ways = oneWays ? oneWays[index] & 0xff : 0; ways !== 0; ways &= ways - 1)
        oneWayEdges.push(index, index + offsets[lowestBit(ways)])
      const label = index > first && edges[index] & (1 << WEST) ? labels[index - 1] : (sets[count] = count++)
      labels[index] = label
      let joins = edges[index] & upward
      if (index === first) joins &= ~(1 << NORTH_WEST)
      if (index === last) joins &= ~(1 << NORTH_EAST)
      for (; joins !== 0; joins &= joins - 1) {
        const other = labels[index + offsets[31 - Math.clz32(joins & -joins)]]
        if (sets[other] !== sets[label]) joinSets(sets, label, other)
      }
    }
  }
  Object.assign(tile, {
    labelCount: numberSets(sets, count),
    nodeCount,
    edgeCount: edgeCount + oneWayEdges.length / 2,
    oneWayEdges,
  })
  for (let row = block.top; row < block.bottom; row++) {
    for (let index = row * stride + block.left; index < row * stride + block.right; index++) {
      labels[index] = areas[index] === 0 ? 0 : sets[labels[index]]
    }
  }
}

function findSeams(
  floor: FloorGraph,
  labelled: TileLabels,
  tile: number,
  block: Region,
): Pick<LabelledTile, 'seams' | 'joins'> {
  const { labels } = labelled
  const seams: number[] = []
  const seen = new Set<number>()
  let lastKey = -1
  for (let row = block.top; row < block.bottom; row++) {
    const step = row === block.bottom - 1 ? 1 : Math.max(1, block.right - block.left - 1)
    for (let index = row * floor.stride + block.left; index < row * floor.stride + block.right; index += step) {
      for (const direction of FORWARD) {
        if (!(floor.edges[index] & (1 << direction))) continue
        const other = index + floor.offsets[direction]
        const otherTile = tileOfNode(floor, labelled, other)
        if (otherTile === tile) continue
        const key = ((otherTile - tile + 1) * TILE * TILE + labels[other]) * TILE * TILE + labels[index]
        if (key !== lastKey && !seen.has(key)) seams.push(index, other)
        if (key !== lastKey) seen.add((lastKey = key))
      }
    }
  }
  return { seams, joins: [...seen] }
}

/**
 * Returns what the edits have done to the tiles' labels: `kept` them, `moved` the border between two labels of a tile, or
 * `changed` their number, how they join, or one-way edges.
 */
export function relabelStaleTiles(floor: FloorGraph, labelled: TileLabels): 'kept' | 'moved' | 'changed' {
  if (labelled.stale.size === 0) return 'kept'
  const blockOf = (tile: number): Region => intersectRegions(tileBlock(labelled, tile, TILE), boxesOf(floor))
  const sets = new Int32Array(TILE * TILE)
  const bordering = new Set<number>()
  let hasMoved = false
  let hasChanged = false
  for (const tile of labelled.stale) {
    const { labelCount, oneWayEdges } = labelled.tiles[tile]
    labelTile(floor, labelled.labels, blockOf(tile), labelled.tiles[tile], sets)
    hasMoved ||= labelCount > 1
    hasChanged ||= labelCount !== labelled.tiles[tile].labelCount
    hasChanged ||= oneWayEdges.length + labelled.tiles[tile].oneWayEdges.length > 0
    for (const each of tilesIn(labelled, growRegion(tileBlock(labelled, tile, 1), 1))) bordering.add(each)
  }
  for (const tile of bordering) {
    const before = labelled.tiles[tile].joins
    const { joins } = Object.assign(labelled.tiles[tile], findSeams(floor, labelled, tile, blockOf(tile)))
    hasChanged ||= joins.length !== before.length || joins.some((join, index) => join !== before[index])
  }
  labelled.stale.clear()
  return hasChanged ? 'changed' : hasMoved ? 'moved' : 'kept'
}
