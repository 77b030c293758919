/**
 * Jump point search (Harabor and Grastien), for any radius, node spacing, cost regions and links.
 *
 * An edge is *even* if it costs its plain length at the one cost that both its nodes have. After arriving at a node
 * over an even edge, a way on is left out only if other even edges lead there from the previous node for less, or for
 * the same with the diagonal step first. Such a way is never the only cheapest one, and a straight step is never left
 * out on a tie, so every node is still reached at its least cost. A run of nodes with no way on but straight ahead is
 * then jumped in one step. Uneven edges and links are never left out, so a pond or a ladder costs only its own border.
 */
import { EAST, FORWARD, NORTH, SOUTH, STEP_X, STEP_Y, WEST } from '../graph/directions'
import { edgeCost } from '../graph/edge-cost'
import { boxIndex, type FloorGraph } from '../graph/floor-graph'
import { floorOfNode, type Graph } from '../graph/graph'
import { joinsOf, type Joins } from '../graph/joins'
import { growRegion, intersectRegions, type Region } from '../level/grid'
import { lowestBit } from '../surface/mask'
import { addEdgeSteps, addLinkSteps, mostStepsIn } from './graph-space'
import type { Space, Steps } from './search'

interface JumpFloor {
  floor: FloorGraph
  rows: number
  /** By node, a bit for each of its even edges. */
  even: Uint8Array
  /** By node, a bit for each direction of arrival after which there is more to try than the natural ways on. */
  turns: Uint8Array
  /** For each straight direction, a bit for each node where a jump ends: by rows across, and by columns down. */
  stops: Int32Array[]
}

export interface JumpTables {
  /** Floors with hills have no even edges, and no table. */
  floors: (JumpFloor | undefined)[]
  /** The joins whose links are marked, and their ends. */
  joins: Joins | undefined
  linked: Set<number>
}

/** A diagonal jump pauses after this many nodes, so that the estimate can steer it. */
const LONGEST_DIAGONAL = 32
const ALL = 0xff

/** Going round the compass, diagonal `4 + d` lies between the straight directions `d` and `d + 1`. */
const NATURAL = Uint8Array.from(STEP_X, (_, way) =>
  way < 4 ? 1 << way : (1 << way) | (1 << (way & 3)) | (1 << ((way + 1) & 3)),
)

/** The directions worth trying from a node after arriving at it in direction `arrival`. */
function waysOn({ floor, even }: JumpFloor, index: number, arrival: number): number {
  const { edges, offsets } = floor
  if (!((even[index] >> (arrival ^ 2)) & 1)) return edges[index]
  const previous = even[index - offsets[arrival]]
  let beaten = 1 << (arrival ^ 2)
  for (let hand = 0; hand < 2; hand++) {
    if (arrival < 4) {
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
  return edges[index] & ~(beaten & even[index])
}

function evenEdges(floor: FloorGraph, index: number): number {
  const { areas, offsets, meanCosts, spacing } = floor
  const { costs } = floor.walker
  const cost = costs[areas[index]]
  let even = 0
  for (let edges = floor.edges[index]; edges !== 0; edges &= edges - 1) {
    const direction = lowestBit(edges)
    if (costs[areas[index + offsets[direction]]] !== cost) continue
    const plain = cost * spacing * (direction < 4 ? 1 : Math.SQRT2)
    if (!meanCosts || Math.abs(edgeCost(floor, index, direction) - plain) <= 1e-13 * plain) even |= 1 << direction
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
  let turns = linked ? ALL : 0
  const open = own === ALL && (even[index - 1] & even[index + 1] & even[index - stride] & even[index + stride]) === ALL
  for (let arrivals = open ? 0 : own; arrivals !== 0; arrivals &= arrivals - 1) {
    const arrival = lowestBit(arrivals) ^ 2
    if (waysOn(table, index, arrival) & ~(NATURAL[arrival] & own)) turns |= 1 << arrival
  }
  table.turns[index] = turns
  const stop = turns | ~own
  putBit(stops[EAST], index, stop >> EAST)
  putBit(stops[WEST], index, stop >> WEST)
  putBit(stops[SOUTH], column * table.rows + row, stop >> SOUTH)
  putBit(stops[NORTH], column * table.rows + row, stop >> NORTH)
}

/** Links are marked afterwards: every repair gives the graph new joins. */
function refresh(table: JumpFloor, nodes: Region): void {
  const { floor, even } = table
  const { extent, edges, areas, walker } = floor
  const uniform = walker.leastCost === walker.greatestCost
  for (let row = nodes.top; row < nodes.bottom; row++) {
    const end = boxIndex(floor, nodes.right, row)
    for (let index = boxIndex(floor, nodes.left, row); index < end; index++) {
      even[index] = uniform ? edges[index] : evenEdges(floor, index)
    }
  }
  const { left, top, right, bottom } = intersectRegions(growRegion(nodes, 1), extent)
  for (let row = top - extent.top; row < bottom - extent.top; row++) {
    for (let column = left - extent.left; column < right - extent.left; column++) {
      if (areas[row * floor.stride + column] !== 0) markNode(table, column, row, false)
    }
  }
}

/** Tables that follow the graph's repairs from now on. */
export function createJumpTables(graph: Graph): JumpTables {
  const floors = graph.floors.map((floor) => {
    const { heights, grid } = floor.walker.surface
    if (heights || grid.neighbours !== 8) return undefined
    const size = floor.areas.length
    const stops = FORWARD.map(() => new Int32Array((size >> 5) + 1))
    const rows = floor.extent.bottom - floor.extent.top
    const table = { floor, rows, even: new Uint8Array(size), turns: new Uint8Array(size), stops }
    refresh(table, floor.extent)
    return table
  })
  graph.listeners.add(({ floor }, nodes) => floors[floor] && refresh(floors[floor], nodes))
  return { floors, joins: undefined, linked: new Set() }
}

function markLinks(graph: Graph, tables: JumpTables, joins: Joins): void {
  const { linked } = tables
  const before = [...linked]
  linked.clear()
  for (const { entry, exit } of joins.linkEdges) linked.add(entry.node).add(exit.node)
  for (const node of [...before, ...linked]) {
    const { floor, firstNode, stride } = floorOfNode(graph, node)
    const table = tables.floors[floor]
    if (table) markNode(table, (node - firstNode) % stride, Math.floor((node - firstNode) / stride), linked.has(node))
  }
  tables.joins = joins
}

/** How many nodes it is to the next stop in a straight direction. There always is one: no edge leaves the floor. */
function distanceToStop(table: JumpFloor, column: number, row: number, direction: number): number {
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

export function jumpSpace(graph: Graph, tables: JumpTables, goal: number, estimate: Space['estimate']): Space {
  const joins = joinsOf(graph)
  if (tables.joins !== joins) markLinks(graph, tables, joins)
  const goalFloor = floorOfNode(graph, goal)
  const goalRow = ((goal - goalFloor.firstNode) / goalFloor.stride) | 0
  const goalColumn = goal - goalFloor.firstNode - goalRow * goalFloor.stride

  /** Adds the node where a straight jump ends, unless it is a dead end. Its cost is left in nodes, not yet in cells. */
  function jump(
    table: JumpFloor,
    column: number,
    row: number,
    direction: number,
    diagonals: number,
    steps: Steps,
  ): void {
    const { floor } = table
    let length = distanceToStop(table, column, row, direction)
    let index = row * floor.stride + column + length * floor.offsets[direction]
    const inLine = floor === goalFloor && (direction & 1 ? column === goalColumn : row === goalRow)
    const toGoal = inLine ? (goalColumn - column) * STEP_X[direction] + (goalRow - row) * STEP_Y[direction] : 0
    if (toGoal > 0 && toGoal <= length) {
      length = toGoal
      index = goal - floor.firstNode
    } else if (!((table.turns[index] >> direction) & 1)) return
    steps.nodes[steps.count] = floor.firstNode + index
    steps.costs[steps.count++] = diagonals * Math.SQRT2 + length
  }

  function jumpDiagonally(table: JumpFloor, column: number, row: number, direction: number, steps: Steps): void {
    const { floor, even, turns } = table
    const first = direction & 3
    const second = (direction + 1) & 3
    for (let length = 1, x = column, y = row; ; length++) {
      x += STEP_X[direction]
      y += STEP_Y[direction]
      const index = y * floor.stride + x
      if ((turns[index] >> direction) & 1 || length === LONGEST_DIAGONAL || floor.firstNode + index === goal) {
        steps.nodes[steps.count] = floor.firstNode + index
        steps.costs[steps.count++] = length * Math.SQRT2
        return
      }
      if ((even[index] >> first) & 1) jump(table, x, y, first, length, steps)
      if ((even[index] >> second) & 1) jump(table, x, y, second, length, steps)
      if (!((even[index] >> direction) & 1)) return
    }
  }

  const expand: Space['expand'] = (node, parent, steps) => {
    const floor = floorOfNode(graph, node)
    const table = tables.floors[floor.floor]
    const index = node - floor.firstNode
    const linked = (!table || table.turns[index] === ALL) && tables.linked.size > 0 && tables.linked.has(node)
    let ways = floor.edges[index]
    if (table) {
      const row = (index / floor.stride) | 0
      const column = index - row * floor.stride
      if (parent >= 0 && !linked) {
        const parentRow = ((parent - floor.firstNode) / floor.stride) | 0
        const arrival = arrivalOf(node - parent - (row - parentRow) * floor.stride, row - parentRow)
        ways = waysOn(table, index, arrival)
      }
      for (let jumps = ways & table.even[index]; jumps !== 0; jumps &= jumps - 1) {
        const direction = lowestBit(jumps)
        if (direction < 4) jump(table, column, row, direction, 0, steps)
        else jumpDiagonally(table, column, row, direction, steps)
      }
      const unit = floor.walker.costs[floor.areas[index]] * floor.spacing
      for (let step = 0; step < steps.count; step++) steps.costs[step] *= unit
      ways &= ~table.even[index]
    }
    if (ways !== 0) addEdgeSteps(floor, node, ways, steps)
    if (linked) addLinkSteps(joins.linksFrom, node, 'exit', steps)
  }
  return { size: graph.size, mostSteps: mostStepsIn(graph) + 8 * LONGEST_DIAGONAL, expand, estimate }
}

/** The direction of a jump's last step: it runs diagonally first, and then straight. */
function arrivalOf(across: number, down: number): number {
  const longer = Math.abs(across) - Math.abs(down)
  if (longer > 0) return across > 0 ? EAST : WEST
  if (longer < 0) return down > 0 ? SOUTH : NORTH
  return 4 + (down > 0 ? (across > 0 ? EAST : SOUTH) : across < 0 ? WEST : NORTH)
}
