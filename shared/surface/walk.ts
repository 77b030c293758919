/** What a straight walk costs. Positions, lengths and costs are in cells. */
import type { Point } from '../base/geometry'
import { isUniform, leastRate, pieceCost, pieceLength } from './cost'
import { heightAt } from './heights'
import { cellAt } from './surface'
import type { Walker } from './walker'

export interface Walk {
  cost: number
  /** Over the ground, in 3D. */
  length: number
  /** The cost of the costliest area that it enters. */
  greatestCost: number
  /** The furthest that the ground leaves the straight 3D line, at a cell border. */
  dip: number
}

/** Receives a piece of a walk: the value of its cell, its cost and its length. */
export type PieceVisitor = (cell: number, cost: number, length: number) => void

/** A piece this short only grazes a cell's corner. */
const GRAZE = 1e-7

/** Cuts a walk that the agent can make at the cell borders, and adds up the pieces. */
export function measureWalk(walker: Walker, from: Point, to: Point, visit?: PieceVisitor): Walk {
  const { surface, costs, waterline } = walker
  const { x, y } = from
  const dx = to.x - x
  const dy = to.y - y
  const flatLength = Math.sqrt(dx * dx + dy * dy)
  if (flatLength === 0) return { cost: 0, length: 0, greatestCost: 0, dip: 0 }
  if (!visit && isUniform(walker)) {
    return { cost: flatLength * leastRate(walker), length: flatLength, greatestCost: walker.leastCost, dip: 0 }
  }

  const hilly = surface.heights !== undefined
  const { cellSize } = surface.grid
  const startZ = hilly ? heightAt(surface, x, y, waterline) / cellSize : 0
  const wholeRise = hilly ? heightAt(surface, to.x, to.y, waterline) / cellSize - startZ : 0
  // The walk runs from share 0 to share 1. These are the next borders, and the shares at which it meets them.
  let borderX = dx > 0 ? Math.floor(x) + 1 : Math.ceil(x) - 1
  let borderY = dy > 0 ? Math.floor(y) + 1 : Math.ceil(y) - 1
  let shareX = dx === 0 ? Infinity : (borderX - x) / dx
  let shareY = dy === 0 ? Infinity : (borderY - y) / dy
  let cost = 0
  let length = 0
  let greatestCost = 0
  let dip = 0
  for (let share = 0, z = startZ; share < 1;) {
    const next = Math.min(shareX, shareY, 1)
    const middle = (share + next) / 2
    const cell = cellAt(surface, Math.floor(x + dx * middle), Math.floor(y + dy * middle))
    const areaCost = costs[cell]
    const flat = (next - share) * flatLength
    if (areaCost > greatestCost && flat > GRAZE) greatestCost = areaCost
    let rise = 0
    if (hilly) {
      rise = heightAt(surface, x + dx * next, y + dy * next, waterline) / cellSize - z
      z += rise
      dip = Math.max(dip, Math.abs(z - startZ - wholeRise * next))
    }
    const addedLength = pieceLength(flat, rise)
    const addedCost = pieceCost(walker, cell, addedLength, rise)
    cost += addedCost
    length += addedLength
    visit?.(cell, addedCost, addedLength)
    if (next === shareX) shareX = ((borderX += dx > 0 ? 1 : -1) - x) / dx
    if (next === shareY) shareY = ((borderY += dy > 0 ? 1 : -1) - y) / dy
    share = next
  }
  return { cost, length, greatestCost, dip }
}
