/**
 * The way between two points with the least in it. The search runs over the cells of all floors. It moves along the
 * graph for next to nothing, and anywhere else for a toll that ranks what the designer would have to change.
 */
import type { Point } from '../base/geometry'
import { addToList } from '../base/lists'
import { regionHolds } from '../base/region'
import { closestNode } from '../graph/closest-node'
import { canReach, componentOf, connectivityOf } from '../graph/connectivity'
import { STEP_X, STEP_Y } from '../graph/directions'
import { boxIndex, edgesInto, edgesOf, nodePosition, type FloorGraph } from '../graph/floor-graph'
import { nodePoint, type Graph } from '../graph/graph'
import { findLinkEnd, type LinkEnd, type LinkEnds } from '../graph/links'
import type { Place } from '../level/shape-types'
import { addStep, pathTo, runSearch, startSearch, type Space } from '../route/search'
import { isBlocked } from '../surface/mask'
import { isLedge, isTooLow, SHEER, statureOf, twinFloors } from '../surface/scene-ground'
import { BARRIER_CELL, cellIndex, type SceneGround } from '../surface/surface'
import type { Walker } from '../surface/walker'
import { findEnd, type End } from '../world/plan'
import { floorIndexOf, type World } from '../world/world'
import { clearanceAt } from './clearance'
import { linkCause } from './link-findings'
import { isAgainst } from './one-way-ground'

/** For an edge, a link or a cell. A cell of distance costs 1, and so only decides between ways that are as hard. */
const TOLLS = { door: 1e4, offGraph: 1e5, narrow: 1e7, link: 1e9, against: 1e8, ground: 1e10, barrier: 1e14 }

export interface LinkStep {
  ends: LinkEnds
  entry: LinkEnd
}

export interface WayPoint {
  floor: FloorGraph
  /** In cells: a node's place, or a cell's centre. */
  point: Point
  /** How it was reached. `door` is an edge that only open doors allow, and `cell` a step off the graph. */
  by: 'edge' | 'door' | 'cell' | LinkStep
}

/** The cells of all floors, numbered in one run. A node goes by the cell under it. */
interface Cells {
  closed: Graph
  open: Graph
  /** By floor, and one more for the total. */
  firsts: number[]
}

interface Jump extends LinkStep {
  from: number
  to: number
  toll: number
}

function floorOfCell({ open, firsts }: Cells, cell: number): FloorGraph {
  let floor = 0
  while (firsts[floor + 1] <= cell) floor++
  return open.floors[floor]
}

function cellOfPoint({ firsts }: Cells, { walker, floor }: FloorGraph, { x, y }: Point): number {
  const [column, row] = [Math.floor(x), Math.floor(y)]
  return regionHolds(walker.surface.extent, column, row) ? firsts[floor] + cellIndex(walker.surface, column, row) : -1
}

/** The index of the node that stands on a cell, or -1. */
function nodeOn(floor: FloorGraph, column: number, row: number): number {
  const { spacing, areas } = floor
  if (column % spacing !== spacing >> 1 || row % spacing !== spacing >> 1) return -1
  const index = boxIndex(floor, (column / spacing) | 0, (row / spacing) | 0)
  return areas[index] === 0 ? -1 : index
}

/** Both ways over every link, whether or not the agent may take it. */
function findJumps(world: World, cells: Cells): Jump[] {
  const endAt = (place: Place): LinkEnd => findLinkEnd(cells.open.floors[floorIndexOf(world, place.floor)], place)
  const cellOf = ({ floor, point }: LinkEnd): number => {
    const { index } = closestNode(floor, point)
    return cellOfPoint(cells, floor, index < 0 ? point : nodePosition(floor, index))
  }
  const usable = new Set(connectivityOf(cells.closed).linkEdges.map(({ link }) => link))
  return world.links.flatMap((link) => {
    const ends = { link, from: endAt(link.from), to: endAt(link.to) }
    const [start, end] = [cellOf(ends.from), cellOf(ends.to)]
    const jump = (entry: LinkEnd, from: number, to: number): Jump => {
      const toll = linkCause(world, ends, entry) ? TOLLS.link : usable.has(link) ? 1 : TOLLS.door
      return { ends, entry, from, to, toll }
    }
    return start < 0 || end < 0 ? [] : [jump(ends.from, start, end), jump(ends.to, end, start)]
  })
}

/** By cell, the cells to which a gap edge leads, each with its toll. */
type GapSteps = Map<number, Map<number, number>>

function findGapSteps(cells: Cells, backward: boolean): GapSteps {
  const steps: GapSteps = new Map()
  for (const [graph, toll] of [
    [cells.open, TOLLS.door],
    [cells.closed, 1],
  ] as const) {
    for (const floor of graph.floors) {
      const cellOf = (node: number): number => cellOfPoint(cells, floor, nodePoint(graph, node))
      for (const [node, edges] of floor.gaps?.edges ?? []) {
        const onward = steps.get(cellOf(node)) ?? new Map<number, number>()
        steps.set(cellOf(node), onward)
        for (const { to, cost, costBack } of edges)
          if ((backward ? costBack : cost) < Infinity) onward.set(cellOf(to), toll)
      }
    }
  }
  return steps
}

/** As a multiple of the toll for ground. A ledge is paid for once and a roof all along, so a roof goes by its length. */
function hardnessOf({ agent, surface }: Walker, scene: SceneGround, cell: number): number {
  const stature = statureOf(scene, agent)
  const step = scene.steps[cell]
  if (step === SHEER) return 100
  if (isLedge(scene, stature, cell) || !isTooLow(scene, stature, cell))
    return 1 + Math.min(50, (4 * step * scene.unit) / scene.height)
  return Math.min(100, (stature.headroom / scene.headrooms[cell]) ** 2 * (surface.grid.cellSize / scene.height / 4))
}

function tollOfCell(walker: Walker, column: number, row: number): number {
  const { surface, blocked, radius } = walker
  if (isBlocked(blocked, column, row)) {
    const cell = cellIndex(surface, column, row)
    if (surface.cells[cell] === BARRIER_CELL) return TOLLS.barrier
    return TOLLS.ground * (surface.scene ? hardnessOf(walker, surface.scene, cell) : 1)
  }
  if (radius <= 0.5) return TOLLS.offGraph
  // The middle of a gap an even number of cells wide is no cell's centre, but it is some cell's corner.
  const atCentre = clearanceAt(blocked, column + 0.5, row + 0.5, radius)
  const room = atCentre < radius ? Math.max(atCentre, clearanceAt(blocked, column, row, radius)) : radius
  return room > radius - 1e-7 ? TOLLS.offGraph : TOLLS.narrow * (9 - (8 * room) / radius)
}

function tollSpace(
  cells: Cells,
  gaps: GapSteps,
  jumps: Map<number, Jump[]>,
  target: Point,
  { leavesGraph, backward }: { leavesGraph: boolean; backward: boolean },
): Space {
  const { closed, firsts } = cells
  const edgesAt = backward ? edgesInto : edgesOf
  const expand: Space['expand'] = (cell, _parent, steps) => {
    const floor = floorOfCell(cells, cell)
    const { walker, spacing } = floor
    const { extent, stride } = walker.surface
    const local = cell - firsts[floor.floor]
    const column = extent.left + (local % stride)
    const row = extent.top + ((local / stride) | 0)
    const node = nodeOn(floor, column, row)
    const edges = node < 0 ? 0 : edgesAt(floor, node)
    const behindDoors = node < 0 ? 0 : edges & ~edgesAt(closed.floors[floor.floor], node)
    for (let direction = 0; direction < 8; direction++) {
      const [stepX, stepY] = [STEP_X[direction], STEP_Y[direction]]
      if (edges & (1 << direction)) {
        const toll = behindDoors & (1 << direction) ? TOLLS.door : 0
        addStep(steps, cell + (stepX + stepY * stride) * spacing, toll + (direction < 4 ? 1 : Math.SQRT2) * spacing)
      } else if (leavesGraph && direction < 4 && regionHolds(extent, column + stepX, row + stepY)) {
        const [here, there] = [
          { x: column, y: row },
          { x: column + stepX, y: row + stepY },
        ]
        const against = backward ? isAgainst(walker.surface, there, here) : isAgainst(walker.surface, here, there)
        addStep(
          steps,
          cell + stepX + stepY * stride,
          tollOfCell(walker, there.x, there.y) + (against ? TOLLS.against : 0),
        )
      }
    }
    for (const twin of twinFloors(walker.surface, column, row)) {
      const there = cells.open.floors[twin]
      const isOnGraph = node >= 0 && nodeOn(there, column, row) >= 0
      if (isOnGraph || leavesGraph)
        addStep(steps, cellOfPoint(cells, there, { x: column, y: row }), isOnGraph ? 1 : TOLLS.offGraph)
    }
    if (gaps.size > 0) for (const [to, toll] of gaps.get(cell) ?? []) addStep(steps, to, toll)
    if (jumps.size === 0) return
    for (const { from, to, toll } of jumps.get(cell) ?? []) addStep(steps, from === cell ? to : from, toll)
  }
  // It overshoots, which no toll is small enough to feel, and so hurries the search over open ground.
  const heuristic: Space['heuristic'] = ({ count, nodes, estimates }) => {
    for (let step = 0; step < count; step++) {
      const { floor, walker } = floorOfCell(cells, nodes[step])
      const { extent, stride } = walker.surface
      const local = nodes[step] - firsts[floor]
      const dx = extent.left + (local % stride) - target.x
      const dy = extent.top + ((local / stride) | 0) - target.y
      estimates[step] = 1.1 * Math.sqrt(dx * dx + dy * dy)
    }
  }
  const mostJumps = [...jumps.values()].reduce((most, { length }) => Math.max(most, length), 0)
  return { size: firsts[firsts.length - 1], mostSteps: 17 + firsts.length + mostJumps, expand, heuristic }
}

function readWay(cells: Cells, gaps: GapSteps, path: readonly number[], jumps: readonly Jump[]): WayPoint[] {
  const cheapest = new Map<string, Jump>()
  for (const jump of [...jumps].sort((a, b) => b.toll - a.toll)) cheapest.set(`${jump.from} ${jump.to}`, jump)
  let before = { floor: cells.open.floors[0], node: -1, column: NaN, row: NaN }
  return path.map((cell, index) => {
    const floor = floorOfCell(cells, cell)
    const { extent, stride } = floor.walker.surface
    const local = cell - cells.firsts[floor.floor]
    const [column, row] = [extent.left + (local % stride), extent.top + Math.floor(local / stride)]
    const node = nodeOn(floor, column, row)
    const isStep = (stepX: number, direction: number): boolean =>
      column - before.column === stepX * floor.spacing && row - before.row === STEP_Y[direction] * floor.spacing
    const direction = before.floor === floor && before.node >= 0 ? STEP_X.findIndex(isStep) : -1
    const hasEdge = ({ floors }: Graph): boolean =>
      direction >= 0 && (edgesOf(floors[floor.floor], before.node) & (1 << direction)) !== 0
    const jump = cheapest.get(`${path[index - 1]} ${cell}`)
    const gapToll = gaps.get(path[index - 1])?.get(cell)
    const isOverSeam =
      floor !== before.floor && column === before.column && row === before.row && !jump && node >= 0 && before.node >= 0
    const isOpen = index === 0 || isOverSeam || hasEdge(cells.closed) || gapToll === 1
    const by = isOpen ? 'edge' : (jump ?? (hasEdge(cells.open) || gapToll ? 'door' : 'cell'))
    before = { floor, node, column, row }
    return { floor, point: node < 0 ? { x: column + 0.5, y: row + 0.5 } : nodePosition(floor, node), by }
  })
}

/** In how many tiles the node's part lies: a cheap measure of its size. */
function roughSize(graph: Graph, node: number): number {
  const part = node < 0 ? -1 : componentOf(graph, node)
  return connectivityOf(graph).componentOfLabel.reduce((count, each) => count + (each === part ? 1 : 0), 0)
}

/**
 * Between two ends in free cells. There is none only where no chain of links joins their floors. The search gives up
 * after `most` cells.
 */
export function easiestWay(
  world: World,
  closed: Graph,
  open: Graph,
  from: End,
  to: End,
  most: number,
): WayPoint[] | 'none' | 'gaveUp' {
  const firsts = [0]
  for (const { cells } of world.surfaces) firsts.push(firsts[firsts.length - 1] + cells.length)
  const cells = { closed, open, firsts }
  const cellOf = ({ floor, node, point }: End): number =>
    cellOfPoint(cells, floor, node < 0 ? point : nodePosition(floor, node - floor.firstNode))

  // The search floods its own side before it pays a toll, so it starts on the smaller one.
  const backward = roughSize(closed, to.node) < roughSize(closed, from.node)
  const [start, goal] = backward ? [to, from] : [from, to]
  const [openFrom, openTo] = [from, to].map(({ node, place }) =>
    node < open.gapNumbers.first ? node : findEnd(world, open, place).node,
  )
  const doorsSuffice = openFrom >= 0 && openTo >= 0 && canReach(open, openFrom, openTo)
  const gaps = findGapSteps(cells, backward)
  const jumps = findJumps(world, cells).filter(({ toll }) => !doorsSuffice || toll < TOLLS.link)
  const jumpsAt = new Map<number, Jump[]>()
  for (const jump of jumps) {
    const cell = backward ? jump.to : jump.from
    addToList(jumpsAt, cell, jump)
  }
  const search = startSearch(
    [],
    tollSpace(cells, gaps, jumpsAt, goal.point, { leavesGraph: !doorsSuffice, backward }),
    cellOf(start),
    cellOf(goal),
  )
  const status = runSearch(search, most)
  if (status !== 'found') return status === 'running' ? 'gaveUp' : 'none'
  const path = pathTo(search, search.goal)
  return readWay(cells, backward ? findGapSteps(cells, false) : gaps, backward ? path.reverse() : path, jumps)
}
