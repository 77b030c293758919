import { hasFields, isPlanar, oneWayExcess, pieceCost, pieceLength, rateIn, stillRate } from '../surface/cost'
import { heightAt } from '../surface/heights'
import { cellIndex } from '../surface/surface'
import { measureWalk } from '../surface/walk'
import type { Walker } from '../surface/walker'
import { STEP_X, STEP_Y } from './directions'
import { nodePosition, type FloorGraph } from './floor-graph'

/** The place of a forward edge in an array with four for each node, such as `meanCosts`. */
export const forwardSlot = (index: number, direction: number): number =>
  4 * index + (direction >> 2) * 2 + (direction & 1)

/** By how much an edge costs more than the mean of its two ways. */
function climbExcess(floor: FloorGraph, index: number, direction: number): number {
  const { surface, waterline } = floor.walker
  if (!surface.heights || floor.walker.agent.climbCost === 0) return 0
  const from = nodePosition(floor, index)
  const to = nodePosition(floor, index + floor.offsets[direction])
  const rise = heightAt(surface, to.x, to.y, waterline) - heightAt(surface, from.x, from.y, waterline)
  return oneWayExcess(floor.walker, rise / surface.grid.cellSize)
}

/** Stores the cost of a forward edge of the node whose box starts at a cell. */
export type CostWriter = (index: number, direction: number, cell: number) => void

/**
 * On flat ground every edge crosses the same cells, only shifted, for half a cell's step at a time. Its cost depends on
 * those cells alone, to the last bit, so a repaired graph breaks ties as a fresh one does.
 */
function flatCostWriter({ walker, spacing }: FloorGraph, meanCosts: Float64Array): CostWriter {
  const { surface } = walker
  const crossed = Array.from(STEP_X, (stepX, direction) =>
    Int32Array.from({ length: 2 * spacing }, (_, half) => {
      const along = (step: number): number => Math.floor((spacing + step * (half + 0.5)) / 2)
      return cellIndex(surface, along(stepX), along(STEP_Y[direction])) - cellIndex(surface, 0, 0)
    }),
  )
  return (index, direction, cell) => {
    const offsets = crossed[direction]
    const first = stillRate(walker, cell + offsets[0])
    let excess = 0
    for (let half = 1; half < offsets.length; half++) excess += stillRate(walker, cell + offsets[half]) - first
    meanCosts[forwardSlot(index, direction)] = (first * spacing + excess / 2) * (direction < 4 ? 1 : Math.SQRT2)
  }
}

function walkEdge(floor: FloorGraph, walker: Walker, index: number, direction: number): number {
  return measureWalk(walker, nodePosition(floor, index), nodePosition(floor, index + floor.offsets[direction])).cost
}

/** For a floor that holds `meanCosts`, which leave currents out. */
export function costWriter(floor: FloorGraph, meanCosts: Float64Array): CostWriter {
  if (isPlanar(floor.walker)) return flatCostWriter(floor, meanCosts)
  const walker = { ...floor.walker, surface: { ...floor.walker.surface, currents: undefined } }
  return (index, direction) => {
    meanCosts[forwardSlot(index, direction)] =
      walkEdge(floor, walker, index, direction) - climbExcess(floor, index, direction)
  }
}

/** The sum of two corners' heights, as the agent meets them. */
function pairAt(heights: Float32Array, waterline: number, corner: number, step: number): number {
  const first = heights[corner]
  const second = heights[corner + step]
  return (first < waterline ? waterline : first) + (second < waterline ? waterline : second)
}

/** With `nodeSpacing` 1 a box is a cell. */
function rateAlong({ walker, areas }: FloorGraph, index: number, direction: number): number {
  if (!hasFields(walker)) return walker.costs[areas[index]]
  const unit = direction < 4 ? 1 : Math.SQRT1_2
  return rateIn(walker, index, STEP_X[direction] * unit, STEP_Y[direction] * unit)
}

/** The walk between the centres of two neighbouring cells has just two pieces, which meet at the border. */
function hillCost(floor: FloorGraph, heights: Float32Array, index: number, direction: number): number {
  const { walker, stride } = floor
  const { waterline } = walker
  const stepX = STEP_X[direction]
  const stepY = STEP_Y[direction]
  const below = stride + 1
  const corner = index + ((index / stride) | 0)
  const next = corner + stepX + stepY * below
  const shared = corner + (stepX > 0 ? 1 : 0) + (stepY > 0 ? below : 0)
  // Each is four times a height.
  const from = pairAt(heights, waterline, corner, 1) + pairAt(heights, waterline, corner + below, 1)
  const border = 2 * pairAt(heights, waterline, shared, stepX === 0 ? 1 : stepY === 0 ? below : 0)
  const to = pairAt(heights, waterline, next, 1) + pairAt(heights, waterline, next + below, 1)
  const toCells = 0.25 / walker.surface.grid.cellSize
  const firstRise = (border - from) * toCells
  const secondRise = (to - border) * toCells
  const half = direction < 4 ? 0.5 : Math.SQRT1_2
  return (
    pieceCost(walker, rateAlong(floor, index, direction), pieceLength(half, firstRise), firstRise) +
    pieceCost(
      walker,
      rateAlong(floor, index + floor.offsets[direction], direction),
      pieceLength(half, secondRise),
      secondRise,
    )
  )
}

/** What the walk along an edge costs, in cells. The edge exists, if only the other way. */
export function edgeCost(floor: FloorGraph, index: number, direction: number): number {
  const { walker, meanCosts } = floor
  const neighbour = index + floor.offsets[direction]
  if (meanCosts) {
    if (walker.surface.currents) return walkEdge(floor, walker, index, direction)
    const slot = direction & 2 ? forwardSlot(neighbour, direction) : forwardSlot(index, direction)
    return meanCosts[slot] + climbExcess(floor, index, direction)
  }
  const { heights } = walker.surface
  if (heights) return hillCost(floor, heights, index, direction)
  const half = direction < 4 ? 0.5 : Math.SQRT1_2
  return (
    pieceCost(walker, rateAlong(floor, index, direction), half, 0) +
    pieceCost(walker, rateAlong(floor, neighbour, direction), half, 0)
  )
}
