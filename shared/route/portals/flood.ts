/**
 * The cheapest paths within one tile, over its nodes. They only propose the ways between portals: what a way costs is
 * measured by the trace.
 */
import { intersectRegions, NO_REGION, type Region } from '../../base/region'
import {
  EAST,
  FORWARD_EDGES,
  NORTH,
  NORTH_EAST,
  NORTH_WEST,
  SOUTH,
  SOUTH_EAST,
  SOUTH_WEST,
  STEP_X,
  STEP_Y,
  WEST,
} from '../../graph/directions'
import { edgeCost } from '../../graph/edge-cost'
import { boxIndex, joinsOf, nodePosition, type FloorGraph } from '../../graph/floor-graph'
import { hasFields } from '../../surface/cost'
import { lowestBit } from '../../surface/mask'
import { cellIndex } from '../../surface/surface'
import { isClear } from '../../surface/trace'
import { measureWalk } from '../../surface/walk'
import { rateAt, TILE_EDGES } from './tiles'

/** The tile's nodes have a rim round them, so that no neighbour lies outside the arrays. */
const STRIDE = TILE_EDGES + 3
const SLOTS = STRIDE * STRIDE
const OFFSETS = Int32Array.from(STEP_X, (stepX, direction) => stepX + STEP_Y[direction] * STRIDE)

/** Costs are whole numbers: this many for an edge over the tile's cheapest ground, and at most `MOST_COST`. */
const EDGE_UNITS = 256
const MOST_COST = 2 ** 20
const NEVER = 2 ** 29

export interface Flood {
  floor: FloorGraph
  boxes: Region
  backward: boolean
  /** Whether all its ground has one cost. Then a way that can be straight is. */
  isEven: boolean
  /** The most telling of what lies over its ground. */
  fields: 'none' | 'penalties' | 'currents'
  /** Whether `steps` and `isMirrored` are of this tile yet. */
  isLoaded: boolean
  isMirrored: boolean
  /** Units for a cost of 1. */
  scale: number
  /** By slot and direction: the cost of the step between a node and its neighbour, in the way that is flooded. */
  steps: Int32Array
  /** By slot: half a straight and half a diagonal step in its cell. */
  halves: Int32Array
  /** By slot: the cost between the source and the node. */
  costs: Int32Array
}

export function createFlood(floor: FloorGraph): Flood {
  return {
    floor,
    boxes: NO_REGION,
    backward: false,
    isEven: false,
    fields: 'none',
    isLoaded: false,
    isMirrored: true,
    scale: 1,
    steps: new Int32Array(8 * SLOTS),
    halves: new Int32Array(2 * SLOTS),
    costs: new Int32Array(SLOTS),
  }
}

export function slotOf({ floor, boxes }: Flood, index: number): number {
  const row = (index / floor.stride) | 0
  return (
    (row + floor.extent.top - boxes.top + 1) * STRIDE + index - row * floor.stride + floor.extent.left - boxes.left + 1
  )
}

export function indexOfSlot({ floor, boxes }: Flood, slot: number): number {
  const row = (slot / STRIDE) | 0
  return boxIndex(floor, boxes.left + slot - row * STRIDE - 1, boxes.top + row - 1)
}

/** With four neighbours, a square that has all its sides has its diagonals too. These are the node's two forward ones. */
function diagonalsOf(floor: FloorGraph, index: number): number {
  const { edges, stride } = floor
  const across = (side: number, diagonal: number): number => {
    const isWhole = ((edges[index] & edges[index + stride]) >> side) & (edges[index + STEP_X[side]] >> SOUTH) & 1
    return isWhole && (floor.spacing === 1 || isClearBetween(floor, index, diagonal)) ? 1 << diagonal : 0
  }
  return (edges[index] >> SOUTH) & 1 ? across(EAST, SOUTH_EAST) | across(WEST, SOUTH_WEST) : 0
}

/** A node's forward edges, whichever way they run, that stay inside a block. */
function forwardEdges(floor: FloorGraph, index: number, block: Region, column: number, row: number): number {
  let ways = joinsOf(floor, index) & FORWARD_EDGES
  if (floor.walker.surface.grid.neighbours === 4) ways |= diagonalsOf(floor, index)
  if (column === block.left) ways &= ~(1 << SOUTH_WEST)
  if (column === block.right - 1) ways &= ~((1 << EAST) | (1 << SOUTH_EAST))
  return row === block.bottom - 1 ? ways & (1 << EAST) : ways
}

function isClearBetween(floor: FloorGraph, index: number, direction: number): boolean {
  const [from, to] = [nodePosition(floor, index), nodePosition(floor, index + floor.offsets[direction])]
  return isClear(floor.walker, from.x, from.y, to.x, to.y)
}

function fieldsIn({ walker, spacing }: FloorGraph, { left, top, right, bottom }: Region): Flood['fields'] {
  const { surface, penalties } = walker
  const cells = intersectRegions(
    { left: left * spacing, top: top * spacing, right: right * spacing, bottom: bottom * spacing },
    surface.extent,
  )
  let fields: Flood['fields'] = 'none'
  for (let row = cells.top; row < cells.bottom; row++) {
    for (let cell = cellIndex(surface, cells.left, row); cell < cellIndex(surface, cells.right, row); cell++) {
      if (surface.currents?.cells[cell]) return 'currents'
      if (penalties?.[cell]) fields = 'penalties'
    }
  }
  return fields
}

/** Turns the flood to a tile: for the ways from a source, or to it if `backward`. Its steps are read at the first flood. */
export function chooseTile(flood: Flood, floor: FloorGraph, boxes: Region, backward: boolean): void {
  const { left, top, right, bottom } = intersectRegions(boxes, floor.extent)
  const { areas, walker } = floor
  let least = Infinity
  let greatest = 0
  for (let row = top, area = 0; row < bottom; row++) {
    for (let index = boxIndex(floor, left, row), end = index + right - left; index < end; index++) {
      if (areas[index] === area || areas[index] === 0) continue
      area = areas[index]
      least = Math.min(least, walker.costs[area])
      greatest = Math.max(greatest, walker.costs[area])
    }
  }
  flood.floor = floor
  flood.boxes = boxes
  flood.backward = backward
  flood.fields = hasFields(walker) ? fieldsIn(floor, boxes) : 'none'
  flood.isEven = least === greatest && floor.spacing === 1 && flood.fields === 'none'
  flood.isLoaded = false
  flood.scale = EDGE_UNITS / (least * floor.spacing)
}

/** An edge between two cells is half in each. Hills are left to the trace. */
function loadCellSteps(flood: Flood): void {
  const { floor, scale, halves } = flood
  const held = intersectRegions(flood.boxes, floor.extent)
  const { left, top, right, bottom } = held
  const { areas } = floor
  const steps = flood.steps.fill(NEVER)
  // From the last node to the first, so that each one's forward neighbours are known.
  for (let row = bottom - 1, area = 0, straight = 0, diagonal = 0; row >= top; row--) {
    let index = boxIndex(floor, right - 1, row)
    for (let column = right - 1, slot = slotOf(flood, index); column >= left; column--, index--, slot--) {
      if (areas[index] === 0) continue
      if (areas[index] !== area || flood.fields !== 'none') {
        area = areas[index]
        straight = toUnits(rateAt(floor, index) * scale * 0.5)
        diagonal = toUnits(rateAt(floor, index) * scale * Math.SQRT1_2)
      }
      halves[2 * slot] = straight
      halves[2 * slot + 1] = diagonal
      const ways = forwardEdges(floor, index, held, column, row)
      const at = 8 * slot
      const below = slot + STRIDE
      if (ways & (1 << EAST)) steps[at + EAST] = steps[at + 8 + WEST] = straight + halves[2 * slot + 2]
      if (ways & (1 << SOUTH)) steps[at + SOUTH] = steps[8 * below + NORTH] = straight + halves[2 * below]
      if (ways & (1 << SOUTH_EAST))
        steps[at + SOUTH_EAST] = steps[8 * below + 8 + NORTH_WEST] = diagonal + halves[2 * below + 3]
      if (ways & (1 << SOUTH_WEST))
        steps[at + SOUTH_WEST] = steps[8 * below - 8 + NORTH_EAST] = diagonal + halves[2 * below - 1]
    }
  }
  flood.isMirrored = true
}

/** With wider spacing or a current, an edge has a cost of its own each way. */
function loadEdgeSteps(flood: Flood): void {
  const { floor, scale, backward } = flood
  const held = intersectRegions(flood.boxes, floor.extent)
  const steps = flood.steps.fill(NEVER)
  const unitsOf = (from: number, way: number): number => {
    const isStored = way < floor.walker.surface.grid.neighbours
    const cost = isStored
      ? edgeCost(floor, from, way)
      : measureWalk(floor.walker, nodePosition(floor, from), nodePosition(floor, from + floor.offsets[way])).cost
    return cost < Infinity ? toUnits(cost * scale) : NEVER
  }
  flood.isMirrored = flood.fields !== 'currents'
  for (let row = held.top; row < held.bottom; row++) {
    for (let column = held.left, index = boxIndex(floor, column, row); column < held.right; column++, index++) {
      const slot = slotOf(flood, index)
      for (let ways = forwardEdges(floor, index, held, column, row); ways !== 0; ways &= ways - 1) {
        const way = lowestBit(ways)
        const there = unitsOf(index, way)
        const back = unitsOf(index + floor.offsets[way], way ^ 2)
        flood.isMirrored &&= there === back
        steps[8 * slot + way] = backward ? there : back
        steps[8 * (slot + OFFSETS[way]) + (way ^ 2)] = backward ? back : there
      }
    }
  }
}

function loadSteps(flood: Flood): void {
  if (flood.isLoaded) return
  if (flood.floor.spacing === 1 && flood.fields !== 'currents') loadCellSteps(flood)
  else loadEdgeSteps(flood)
  flood.isLoaded = true
}

const toUnits = (scaled: number): number => (scaled < MOST_COST ? (scaled + 1) | 0 : MOST_COST)

/** Whether every step is the same both ways. Then the way back is the way there, though it may cost more or less. */
export function isMirrored(flood: Flood): boolean {
  if (flood.isEven) return true
  loadSteps(flood)
  return flood.isMirrored
}

/** The lesser of two costs, without a branch that would be guessed wrong half the time. */
function lesser(a: number, b: number): number {
  const excess = (a - b) | 0
  return (b + (excess & (excess >> 31))) | 0
}

/** Sweeps forward and backward until nothing changes, which is twice as quick as a queue. */
export function floodTile(flood: Flood, source: number): void {
  loadSteps(flood)
  const { steps, costs } = flood
  costs.fill(NEVER)
  costs[source] = 0
  const [first, last] = [STRIDE + 1, SLOTS - STRIDE - 2]
  for (let sweep = 0, changed = 1; changed !== 0 || sweep < 2; sweep++) {
    changed = 0
    if (sweep & 1) {
      for (let slot = last, previous = NEVER; slot >= first; slot--) {
        const at = 8 * slot
        const above = lesser(
          costs[slot + STRIDE] + steps[at + SOUTH],
          lesser(costs[slot + STRIDE + 1] + steps[at + SOUTH_EAST], costs[slot + STRIDE - 1] + steps[at + SOUTH_WEST]),
        )
        const before = costs[slot]
        previous = costs[slot] = lesser(previous + steps[at + EAST], lesser(before, above))
        changed |= previous ^ before
      }
    } else {
      for (let slot = sweep === 0 ? source : first, previous = NEVER; slot <= last; slot++) {
        const at = 8 * slot
        const above = lesser(
          costs[slot - STRIDE] + steps[at + NORTH],
          lesser(costs[slot - STRIDE - 1] + steps[at + NORTH_WEST], costs[slot - STRIDE + 1] + steps[at + NORTH_EAST]),
        )
        const before = costs[slot]
        previous = costs[slot] = lesser(previous + steps[at + WEST], lesser(before, above))
        changed |= previous ^ before
      }
    }
  }
}

export const isReached = ({ costs }: Flood, slot: number): boolean => costs[slot] < NEVER

/**
 * The slots at which a cheapest path from a reached slot to the source turns, with both ends. Of equally cheap steps it
 * takes the first in the order of the directions.
 */
export function turnsToSource({ steps, costs }: Flood, from: number): number[] {
  const turns = [from]
  for (let slot = from, previous = -1; costs[slot] > 0;) {
    let way = 0
    while (costs[slot + OFFSETS[way]] + steps[8 * slot + way] !== costs[slot]) way++
    slot += OFFSETS[way]
    turns[way === previous ? turns.length - 1 : turns.length] = slot
    previous = way
  }
  return turns
}
