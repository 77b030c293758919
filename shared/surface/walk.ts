/** What a straight walk costs. Positions, lengths and costs are in cells. */
import type { Point } from '../base/geometry'
import { heightAt } from './heights'
import { cellAt } from './surface'
import type { Walker } from './walker'

export interface Walk {
  cost: number
  /** Over the ground, in 3D. */
  length: number
  /** The cost of the dearest area that it enters. */
  dearest: number
  /** The furthest that the ground leaves the straight 3D line, at a cell border. */
  dip: number
}

/** Receives a piece of a walk: the value of its cell, its cost and its length. */
export type PieceVisitor = (cell: number, cost: number, length: number) => void

/** A piece this short only grazes a cell's corner. */
const GRAZE = 1e-7

/** Whether every walk on the floor costs its plain distance times one number. */
export function isUniform(walker: Walker): boolean {
  return walker.leastCost === walker.greatestCost && !walker.surface.heights
}

/** Cuts a walk that the agent can make at the cell borders, and adds up the pieces. */
export function measureWalk(walker: Walker, from: Point, to: Point, visit?: PieceVisitor): Walk {
  const { surface, costs, waterline } = walker
  const { x, y } = from
  const dx = to.x - x
  const dy = to.y - y
  const flatLength = Math.sqrt(dx * dx + dy * dy)
  if (flatLength === 0) return { cost: 0, length: 0, dearest: 0, dip: 0 }
  if (!visit && isUniform(walker)) {
    return { cost: flatLength * walker.leastCost, length: flatLength, dearest: walker.leastCost, dip: 0 }
  }

  const hilly = surface.heights !== undefined
  const { cellSize } = surface.grid
  const { climbCost } = walker.agent
  const startZ = hilly ? heightAt(surface, x, y, waterline) / cellSize : 0
  const wholeRise = hilly ? heightAt(surface, to.x, to.y, waterline) / cellSize - startZ : 0
  // The walk runs from share 0 to share 1. These are the next borders, and the shares at which it meets them.
  let borderX = dx > 0 ? Math.floor(x) + 1 : Math.ceil(x) - 1
  let borderY = dy > 0 ? Math.floor(y) + 1 : Math.ceil(y) - 1
  let shareX = dx === 0 ? Infinity : (borderX - x) / dx
  let shareY = dy === 0 ? Infinity : (borderY - y) / dy
  let cost = 0
  let length = 0
  let dearest = 0
  let dip = 0
  for (let share = 0, z = startZ; share < 1;) {
    const next = Math.min(shareX, shareY, 1)
    const middle = (share + next) / 2
    const cell = cellAt(surface, Math.floor(x + dx * middle), Math.floor(y + dy * middle))
    const areaCost = costs[cell]
    let pieceLength = (next - share) * flatLength
    if (areaCost > dearest && pieceLength > GRAZE) dearest = areaCost
    let climb = 0
    if (hilly) {
      const rise = heightAt(surface, x + dx * next, y + dy * next, waterline) / cellSize - z
      z += rise
      pieceLength = Math.sqrt(pieceLength * pieceLength + rise * rise)
      climb = climbCost * Math.max(rise, 0)
      dip = Math.max(dip, Math.abs(z - startZ - wholeRise * next))
    }
    const pieceCost = pieceLength * areaCost + climb
    cost += pieceCost
    length += pieceLength
    visit?.(cell, pieceCost, pieceLength)
    if (next === shareX) shareX = ((borderX += dx > 0 ? 1 : -1) - x) / dx
    if (next === shareY) shareY = ((borderY += dy > 0 ? 1 : -1) - y) / dy
    share = next
  }
  return { cost, length, dearest, dip }
}
