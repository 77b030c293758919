/** Where jumps run and where they stop. `jump-points.ts` says why leaving out the other ways is exact. */
import {
  blocksOf,
  growRegion,
  intersectRegions,
  isEmptyRegion,
  NO_REGION,
  regionSize,
  uniteRegions,
  type Region,
} from '../base/region'
import type { Work } from '../base/work'
import { connectivityOf } from '../graph/connectivity'
import { EAST, FORWARD, NORTH, SOUTH, STEP_X, WEST } from '../graph/directions'
import { edgeCost } from '../graph/edge-cost'
import { boxIndex, edgesOf, hasGapEdges, type FloorGraph } from '../graph/floor-graph'
import { changesSince, floorOfNode, type Graph } from '../graph/graph'
import { hasFields, isPlanar, isUniform } from '../surface/cost'
import { lowestBit } from '../surface/mask'
import { createJumpMemo, dropRecords, type JumpMemo } from './jump-memo'

export interface JumpFloor {
  floor: FloorGraph
  rows: number
  /** With four neighbours, up and down play the part of the diagonals. */
  four: boolean
  /** By node, a bit for each of its even edges. */
  even: Uint8Array
  /** By node, a bit for each direction of arrival after which there is more to try than the natural ways on. */
  turns: Uint8Array
  /** For each straight direction, a bit for each node where a jump ends: by rows across, and by columns down. */
  stops: Int32Array[]
  memo: JumpMemo
  /** The block, counted from the floor's first node, in which the memo has yet to hear of changes. */
  changed: Region
}

export interface JumpTables {
  /** Floors with hills have no even edges, and no table. */
  floors: (JumpFloor | undefined)[]
  /** The graph's revision that they are for, and the ends of its links. */
  revision: number
  linked: Set<number>
}

export const ALL = 0xff

/** Going round the compass, diagonal `4 + d` lies between the straight directions `d` and `d + 1`. */
const NATURAL = Uint8Array.from(STEP_X, (_, way) =>
  way < 4 ? 1 << way : (1 << way) | (1 << (way & 3)) | (1 << ((way + 1) & 3)),
)

const NATURAL_OF_FOUR = Uint8Array.from(STEP_X, (stepX, way) => (1 << way) | (stepX ? 0 : (1 << EAST) | (1 << WEST)))

/** The directions worth trying from a node after arriving at it in direction `arrival`. */
export function waysOn({ floor, even, four }: JumpFloor, index: number, arrival: number): number {
  const { offsets } = floor
  const edges = edgesOf(floor, index)
  if (!((even[index] >> (arrival ^ 2)) & 1)) return edges
  const previous = even[index - offsets[arrival]]
  let beaten = 1 << (arrival ^ 2)
  for (let hand = 0; hand < 2; hand++) {
    if (four) {
      const side = hand ? NORTH : SOUTH
      const sideFirst = STEP_X[arrival] && (previous >> side) & 1 && (even[index + offsets[side]] >> (arrival ^ 2)) & 1
      if (sideFirst) beaten |= 1 << side
    } else if (arrival < 4) {
      const side = (arrival + 1 + 2 * hand) & 3
      const ahead = 4 + (hand ? side : arrival)
      const behind = 4 + (hand ? arrival ^ 2 : side)
      if ((previous >> side) & 1) beaten |= 1 << behind
      if ((previous >> ahead) & 1) beaten |= (1 << side) | (((even[index + offsets[side]] >> arrival) & 1) << ahead)
    } else {
      const along = (arrival + hand) & 3
      const back = ((arrival + 1 - hand) & 3) ^ 2
      const across = 4 + ((arrival + 3 + 2 * hand) & 3)
      if ((previous >> along) & 1) beaten |= (1 << back) | (((even[index + offsets[back]] >> along) & 1) << across)
    }
  }
  return edges & ~(beaten & even[index])
}

function evenEdges(floor: FloorGraph, index: number): number {
  const { areas, offsets, meanCosts, spacing, walker } = floor
  const cost = walker.costs[areas[index]]
  const isMeasured = meanCosts !== undefined || hasFields(walker)
  let even = 0
  for (let edges = floor.edges[index]; edges !== 0; edges &= edges - 1) {
    const direction = lowestBit(edges)
    if (walker.costs[areas[index + offsets[direction]]] !== cost) continue
    const plain = cost * spacing * (direction < 4 ? 1 : Math.SQRT2)
    const isPlain = (from: number, way: number): boolean =>
      Math.abs(edgeCost(floor, from, way) - plain) <= 1e-13 * plain
    if (!isMeasured || (isPlain(index, direction) && isPlain(index + offsets[direction], direction ^ 2)))
      even |= 1 << direction
  }
  return even
}

function putBit(bits: Int32Array, position: number, value: number): void {
  bits[position >> 5] = (bits[position >> 5] & ~(1 << position)) | ((value & 1) << position)
}

function markNode(table: JumpFloor, column: number, row: number, linked: boolean): void {
  const { floor, even, stops } = table
  const { stride } = floor
  const index = row * stride + column
  const own = even[index]
  let turns = linked || hasGapEdges(floor, index) ? ALL : 0
  const all = table.four ? 0xf : ALL
  const natural = table.four ? NATURAL_OF_FOUR : NATURAL
  const open = own === all && (even[index - 1] & even[index + 1] & even[index - stride] & even[index + stride]) === all
  for (let arrivals = open ? 0 : own; arrivals !== 0; arrivals &= arrivals - 1) {
    const arrival = lowestBit(arrivals) ^ 2
    if (waysOn(table, index, arrival) & ~(natural[arrival] & own)) turns |= 1 << arrival
  }
  table.turns[index] = turns
  const stop = turns | ~own
  putBit(stops[EAST], index, stop >> EAST)
  putBit(stops[WEST], index, stop >> WEST)
  putBit(stops[SOUTH], column * table.rows + row, stop >> SOUTH)
  putBit(stops[NORTH], column * table.rows + row, stop >> NORTH)
}

/** Clears the marks of link ends in the block, so `markLinks` must follow. */
function refresh(table: JumpFloor, nodes: Region): void {
  const { floor, even } = table
  const { extent, edges, areas, walker } = floor
  const uniform = isUniform(walker)
  for (let row = nodes.top; row < nodes.bottom; row++) {
    const end = boxIndex(floor, nodes.right, row)
    for (let index = boxIndex(floor, nodes.left, row); index < end; index++) {
      even[index] = uniform ? edges[index] : evenEdges(floor, index)
    }
  }
  const { left, top, right, bottom } = intersectRegions(growRegion(nodes, 1), extent)
  const marked = {
    left: left - extent.left,
    top: top - extent.top,
    right: right - extent.left,
    bottom: bottom - extent.top,
  }
  table.changed = uniteRegions(table.changed, marked)
  for (let row = marked.top; row < marked.bottom; row++) {
    for (let column = marked.left; column < marked.right; column++) {
      if (areas[row * floor.stride + column] !== 0) markNode(table, column, row, false)
    }
  }
}

/** Builds them in blocks of `side` nodes. What changes meanwhile is caught up with at the end. */
export function* buildJumpTables(graph: Graph, side: number): Work<JumpTables> {
  const floors = graph.floors.map((floor) => {
    if (!isPlanar(floor.walker)) return undefined
    const size = floor.areas.length
    const stops = FORWARD.map(() => new Int32Array((size >> 5) + 1))
    const rows = floor.extent.bottom - floor.extent.top
    return {
      floor,
      rows,
      four: floor.walker.surface.grid.neighbours === 4,
      even: new Uint8Array(size),
      turns: new Uint8Array(size),
      stops,
      memo: createJumpMemo(),
      changed: NO_REGION,
    }
  })
  const tables = { floors, revision: graph.revision, linked: new Set<number>() }
  for (const table of floors.filter((each) => each !== undefined)) {
    for (const block of blocksOf(table.floor.extent, side)) {
      refresh(table, block)
      yield regionSize(block) >> 2
    }
  }
  updateJumpTables(graph, tables)
  markLinks(graph, tables)
  return tables
}

/** Marks the ends of links, and drops the remembered jumps that pass a change. */
function markLinks(graph: Graph, tables: JumpTables): void {
  const before = tables.linked
  const linked = new Set(connectivityOf(graph).linkEdges.flatMap(({ entry, exit }) => [entry.node, exit.node]))
  for (const node of [...before, ...linked]) {
    const { floor, firstNode, stride } = floorOfNode(graph, node)
    const table = tables.floors[floor]
    if (!table || node >= graph.gapNumbers.first) continue
    const [left, top] = [(node - firstNode) % stride, Math.floor((node - firstNode) / stride)]
    markNode(table, left, top, linked.has(node))
    if (before.has(node) === linked.has(node)) continue
    table.changed = uniteRegions(table.changed, { left, top, right: left + 1, bottom: top + 1 })
  }
  for (const table of tables.floors) {
    if (!table || isEmptyRegion(table.changed)) continue
    dropRecords(table.memo, table.changed)
    table.changed = NO_REGION
  }
  tables.linked = linked
}

/** Catches up with the graph's changes. */
export function updateJumpTables(graph: Graph, tables: JumpTables): void {
  if (tables.revision === graph.revision) return
  for (const { floor, nodes } of changesSince(graph, tables.revision)) {
    const table = tables.floors[floor.floor]
    if (table) refresh(table, nodes)
  }
  markLinks(graph, tables)
  tables.revision = graph.revision
}

/** How many nodes it is to the next stop in a straight direction. There always is one: no edge leaves the floor. */
export function distanceToStop(table: JumpFloor, column: number, row: number, direction: number): number {
  const bits = table.stops[direction]
  const start = direction & 1 ? column * table.rows + row : row * table.floor.stride + column
  if (direction & 2) {
    let at = (start - 1) >> 5
    let word = bits[at] & (-1 >>> (31 - ((start - 1) & 31)))
    while (word === 0) word = bits[--at]
    return start - (at << 5) - 31 + Math.clz32(word)
  }
  let at = (start + 1) >> 5
  let word = bits[at] & (-1 << (start + 1))
  while (word === 0) word = bits[++at]
  return (at << 5) + lowestBit(word) - start
}
