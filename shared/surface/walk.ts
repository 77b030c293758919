/** What a straight walk costs. Positions, lengths and costs are in cells. */
import { distance, type Point } from '../base/geometry'
import { currentFactor, hasFields, isUniform, leastRate, pieceCost, pieceLength, rateIn, stillRate } from './cost'
import { heightAt } from './heights'
import type { Walker } from './walker'

export interface Walk {
  cost: number
  /** Over the ground, in 3D. */
  length: number
  /** The cost of the costliest area that it enters. */
  greatestCost: number
  /** The furthest that the ground leaves the straight 3D line, at a cell border. */
  dip: number
  /** The share of the walk at which it first does so. */
  dipAt: number
}

/** Receives a piece of a walk: the index of its cell, its cost, its length and its rise. */
export type PieceVisitor = (cell: number, cost: number, length: number, rise: number) => void

/** A piece this short only grazes a cell's corner. */
const GRAZE = 1e-7

/**
 * Cuts a walk between two points of the floor at the cell borders, and adds up the pieces. It does not ask whether the
 * agent fits, but against one-way ground its cost is infinite. Most of an any-angle route's time is spent here.
 */
export function measureWalk(walker: Walker, from: Point, to: Point, visit?: PieceVisitor): Walk {
  const { surface, costs, waterline } = walker
  const { cells, heights, stride, extent } = surface
  const dx = to.x - from.x
  const dy = to.y - from.y
  const flatLength = Math.sqrt(dx * dx + dy * dy)
  if (flatLength === 0) return { cost: 0, length: 0, greatestCost: 0, dip: 0, dipAt: 0 }
  if (!visit && isUniform(walker)) {
    return {
      cost: flatLength * leastRate(walker),
      length: flatLength,
      greatestCost: walker.leastCost,
      dip: 0,
      dipAt: 0,
    }
  }

  const toCells = 1 / surface.grid.cellSize
  const startZ = heights ? heightAt(surface, from.x, from.y, waterline) * toCells : 0
  const endZ = heights ? heightAt(surface, to.x, to.y, waterline) * toCells : 0
  const wholeRise = endZ - startZ
  const stepX = dx < 0 ? -1 : 1
  const stepY = dy < 0 ? -1 : 1
  const column = (dx < 0 ? Math.ceil(from.x) - 1 : Math.floor(from.x)) | 0
  const row = (dy < 0 ? Math.ceil(from.y) - 1 : Math.floor(from.y)) | 0
  // The start, counted from the upper left corner of the present cell.
  let x = from.x - column
  let y = from.y - row
  let cell = ((row - extent.top) * stride + column - extent.left) | 0
  let corner = (cell + row - extent.top) | 0
  const below = (stride + 1) | 0
  // The walk runs from share 0 to share 1. It leaves a cell by the borders at `farX` and `farY`, at these shares.
  const farX = dx < 0 ? 0 : 1
  const farY = dy < 0 ? 0 : 1
  let shareX = dx === 0 ? Infinity : (farX - x) / dx
  let shareY = dy === 0 ? Infinity : (farY - y) / dy
  const isPlain = !hasFields(walker)
  let cost = 0
  let length = 0
  let greatestCost = 0
  let dip = 0
  let dipAt = 0
  for (let share = 0, z = startZ; share < 1;) {
    const here = cell
    const value = cells[cell]
    let next: number
    let first: number
    let second: number
    let along: number
    if (shareX < shareY) {
      next = shareX
      first = corner + farX
      second = first + below
      along = y + dy * next
      cell += stepX
      corner += stepX
      x -= stepX
      shareX = (farX - x) / dx
    } else {
      next = shareY
      first = corner + farY * below
      second = first + 1
      along = x + dx * next
      cell += stepY * stride
      corner += stepY * below
      y -= stepY
      shareY = (farY - y) / dy
    }
    if (next > 1) next = 1
    const flat = (next - share) * flatLength
    share = next
    if (costs[value] > greatestCost && flat > GRAZE) greatestCost = costs[value]
    let rise = 0
    if (heights) {
      const near = heights[first] > waterline ? heights[first] : waterline
      const far = heights[second] > waterline ? heights[second] : waterline
      rise = (next < 1 ? (near + (far - near) * along) * toCells : endZ) - z
      z += rise
      const away = Math.abs(z - startZ - wholeRise * next)
      if (away > dip) {
        dip = away
        dipAt = next
      }
    }
    const addedLength = pieceLength(flat, rise)
    const rate = isPlain
      ? costs[value]
      : flat > GRAZE
        ? rateIn(walker, here, dx / flatLength, dy / flatLength)
        : stillRate(walker, here)
    const addedCost = pieceCost(walker, rate, addedLength, rise)
    cost += addedCost
    length += addedLength
    if (visit) visit(here, addedCost, addedLength, rise)
  }
  return { cost, length, greatestCost, dip, dipAt }
}

/** How long a walk that the agent can make takes at a speed of one cell a second. A caller that knows its cost passes it. */
export function timeWalk(walker: Walker, from: Point, to: Point, cost?: number): number {
  const { surface, delays } = walker
  if (delays === walker.costs && walker.penalisedCells === 0) return cost ?? measureWalk(walker, from, to).cost
  const flatLength = distance(from, to)
  let time = 0
  measureWalk(walker, from, to, (cell, _cost, length, rise) => {
    const current = currentFactor(surface, cell, (to.x - from.x) / flatLength, (to.y - from.y) / flatLength)
    // It can only graze what it may not enter.
    const delay = delays[surface.cells[cell]] * current
    if (delay < Infinity) time += pieceCost(walker, delay, length, rise)
  })
  return time
}
