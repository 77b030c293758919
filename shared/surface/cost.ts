/** The cost of a move, and what searches may assume about it. Lengths, rises and costs are in cells. */
import type { Walker } from './walker'

/** A piece is the straight 3D line over one cell. */
export function pieceLength(flatLength: number, rise: number): number {
  return rise === 0 ? flatLength : Math.sqrt(flatLength * flatLength + rise * rise)
}

/** What one piece of a walk costs, in a cell of this value. Every cost in Navpaint is a sum of these. */
export function pieceCost({ costs, agent }: Walker, cell: number, length: number, rise: number): number {
  // The second term is the climb, or 0 downhill, without a branch.
  return length * costs[cell] + agent.climbCost * ((rise + Math.abs(rise)) * 0.5)
}

/** No walk on the floor costs less than this for each cell of its flat length. */
export const leastRate = (walker: Walker): number => walker.leastCost

/** Whether every walk on the floor costs its flat length times `leastRate`. */
export function isUniform({ leastCost, greatestCost, surface }: Walker): boolean {
  return leastCost === greatestCost && !surface.heights
}

/** Whether a piece costs its flat length times a rate that depends on its cell's value alone. Jump points need that. */
export const isPlanar = ({ surface }: Walker): boolean => !surface.heights

/** Whether every walk on the floor costs the same both ways. */
export function isSymmetric({ surface, agent }: Walker): boolean {
  return !surface.heights || agent.climbCost === 0
}

/** By how much a walk costs more than the mean of its two ways, given how far its end is above its start. */
export function oneWayExcess({ agent }: Walker, rise: number): number {
  return (agent.climbCost * rise) / 2
}
