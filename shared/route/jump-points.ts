/**
 * Jump point search (Harabor and Grastien), for any radius, node spacing, cost regions and links.
 *
 * An edge is *even* if it costs, both ways, its plain length at the one cost that both its nodes' areas have. After arriving at a node
 * over an even edge, a way on is left out only if other even edges lead there from the previous node for less, or for
 * the same with the diagonal step first. Such a way is never the only cheapest one, and a straight step is never left
 * out on a tie, so every node is still reached at its least cost. A run of nodes with no way on but straight ahead is
 * then jumped in one step. Uneven edges and links are never left out, so a pond or a ladder costs only its own border.
 * With four neighbours, a step up or down counts as the diagonal one.
 */
import { connectivityOf } from '../graph/connectivity'
import { EAST, NORTH, SOUTH, STEP_X, STEP_Y, WEST } from '../graph/directions'
import { edgesOf, hasGapEdges } from '../graph/floor-graph'
import { floorOfNode, type Graph } from '../graph/graph'
import { lowestBit } from '../surface/mask'
import { addEdgeSteps, addGapSteps, addLinkSteps, mostStepsIn } from './graph-space'
import { addJump, beginRecord, DIAGONALS, END, findRecord, JUMPS, markScanned, WAYS } from './jump-memo'
import { ALL, distanceToStop, updateJumpTables, waysOn, type JumpFloor, type JumpTables } from './jump-tables'
import type { Space, Steps } from './search'

/** A diagonal jump pauses after this many nodes, so that the estimate can steer it. It fits in a byte. */
const LONGEST_DIAGONAL = 64
const MOST_JUMPS = 8 * LONGEST_DIAGONAL + 4
/** At the start, and at the end of a link, every way is tried. */
const NO_ARRIVAL = 8

/** The direction in which a jump toward a point begins, if it has a diagonal part. */
function diagonalToward({ four }: JumpFloor, across: number, down: number): number {
  if (four) return down > 0 ? SOUTH : NORTH
  return 4 + (down > 0 ? (across > 0 ? EAST : SOUTH) : across < 0 ? WEST : NORTH)
}

/** The direction of a jump's last step: it runs diagonally first, and then straight. */
function arrivalOf(table: JumpFloor, across: number, down: number): number {
  const longer = Math.abs(across) - (table.four ? 0 : Math.abs(down))
  if (longer > 0) return across > 0 ? EAST : WEST
  if (longer < 0) return down > 0 ? SOUTH : NORTH
  return diagonalToward(table, across, down)
}

const diagonalLength = ({ four }: JumpFloor): number => (four ? 1 : Math.SQRT2)

/** Records the node where a straight jump ends, unless it is a dead end. */
function jump(table: JumpFloor, record: number, column: number, row: number, way: number, diagonals: number): void {
  const { floor, memo } = table
  const length = distanceToStop(table, column, row, way)
  markScanned(memo, record, column + length * STEP_X[way], row + length * STEP_Y[way])
  const index = row * floor.stride + column + length * floor.offsets[way]
  if ((table.turns[index] >> way) & 1) addJump(memo, floor.firstNode + index, diagonals, length)
}

/** Returns how many nodes the diagonal ran. */
function jumpDiagonally(table: JumpFloor, record: number, column: number, row: number, way: number): number {
  const { floor, memo, even, turns } = table
  const first = table.four ? EAST : way & 3
  const second = table.four ? WEST : (way + 1) & 3
  for (let length = 1, x = column, y = row; ; length++) {
    x += STEP_X[way]
    y += STEP_Y[way]
    const index = y * floor.stride + x
    if ((turns[index] >> way) & 1 || length === LONGEST_DIAGONAL) addJump(memo, floor.firstNode + index, length, 0)
    else {
      if ((even[index] >> first) & 1) jump(table, record, x, y, first, length)
      if ((even[index] >> second) & 1) jump(table, record, x, y, second, length)
      if ((even[index] >> way) & 1) continue
    }
    markScanned(memo, record, x, y)
    return length
  }
}

function recordJumps(table: JumpFloor, column: number, row: number, arrival: number): number {
  const { floor, memo } = table
  const index = row * floor.stride + column
  const record = beginRecord(memo, floor.firstNode + index, arrival, MOST_JUMPS)
  markScanned(memo, record, column, row)
  const ways = arrival === NO_ARRIVAL ? edgesOf(floor, index) : waysOn(table, index, arrival)
  let diagonals = 0
  for (let left = ways & table.even[index]; left !== 0; left &= left - 1) {
    const way = lowestBit(left)
    if (table.four ? STEP_Y[way] === 0 : way < 4) jump(table, record, column, row, way, 0)
    else diagonals |= jumpDiagonally(table, record, column, row, way) << (8 * (way & 3))
  }
  memo.words[record + WAYS] = ways
  memo.words[record + DIAGONALS] = diagonals
  memo.words[record + END] = memo.used
  return record
}

/** The length of the jump that would pass over the goal, `across` and `down` from the node; 0 if none would. */
function jumpToGoal(table: JumpFloor, column: number, row: number, across: number, down: number, runs: number): number {
  const diagonals = table.four ? Math.abs(down) : Math.min(Math.abs(across), Math.abs(down))
  const first = diagonalToward(table, across, down)
  if (diagonals > ((runs >> (8 * (first & 3))) & 0xff)) return 0
  const length = table.four ? Math.abs(across) : Math.max(Math.abs(across), Math.abs(down)) - diagonals
  if (length > 0) {
    const way = arrivalOf(table, across, down)
    const x = column + STEP_X[first] * diagonals
    const y = row + STEP_Y[first] * diagonals
    if (!((table.even[y * table.floor.stride + x] >> way) & 1) || distanceToStop(table, x, y, way) < length) return 0
  }
  return diagonals * diagonalLength(table) + length
}

export function jumpSpace(graph: Graph, tables: JumpTables, goal: number, heuristic: Space['heuristic']): Space {
  const connectivity = connectivityOf(graph)
  updateJumpTables(graph, tables)
  const goalFloor = floorOfNode(graph, goal)
  // No jump ends on a gap node: they all stop at the nodes beside it.
  const isGoalInBox = goal < graph.gapNumbers.first
  const goalRow = ((goal - goalFloor.firstNode) / goalFloor.stride) | 0
  const goalColumn = goal - goalFloor.firstNode - goalRow * goalFloor.stride

  /** Returns the ways on that are not jumped. */
  function addJumpSteps(table: JumpFloor, index: number, parent: number, steps: Steps): number {
    const { floor, memo } = table
    const { stride, firstNode } = floor
    const row = (index / stride) | 0
    const column = index - row * stride
    const parentRow = ((parent - firstNode) / stride) | 0
    const parentColumn = parent - firstNode - parentRow * stride
    const arrival = parent < 0 ? NO_ARRIVAL : arrivalOf(table, column - parentColumn, row - parentRow)
    const record = findRecord(memo, firstNode + index, arrival) || recordJumps(table, column, row, arrival)
    const { words } = memo
    const { nodes, costs } = steps
    const unit = floor.walker.costs[floor.areas[index]] * floor.spacing
    const diagonal = diagonalLength(table)
    let count = 0
    for (let at = record + JUMPS, end = words[record + END]; at < end; at += 2) {
      nodes[count] = words[at]
      costs[count++] = ((words[at + 1] & 0xff) * diagonal + (words[at + 1] >> 8)) * unit
    }
    const runs = words[record + DIAGONALS]
    const toGoal =
      floor === goalFloor && isGoalInBox ? jumpToGoal(table, column, row, goalColumn - column, goalRow - row, runs) : 0
    if (toGoal > 0) {
      nodes[count] = goal
      costs[count++] = toGoal * unit
    }
    steps.count = count
    return words[record + WAYS] & ~table.even[index]
  }

  const hasLinks = tables.linked.size > 0
  const expand: Space['expand'] = (node, parent, steps) => {
    const floor = floorOfNode(graph, node)
    const index = node - floor.firstNode
    const table = index < floor.areas.length ? tables.floors[floor.floor] : undefined
    const linked = hasLinks && (!table || table.turns[index] === ALL) && tables.linked.has(node)
    const isAtGap = hasGapEdges(floor, index)
    const ways = table ? addJumpSteps(table, index, linked || isAtGap ? -1 : parent, steps) : ALL
    if (ways !== 0) addEdgeSteps(floor, node, ways, steps)
    if (isAtGap) addGapSteps(floor, node, 'cost', steps)
    if (linked) addLinkSteps(connectivity.linksFrom, node, 'exit', steps)
  }
  return { size: graph.size, mostSteps: mostStepsIn(graph) + MOST_JUMPS + 1, expand, heuristic }
}
