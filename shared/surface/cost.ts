/** The cost of a move, and what searches may assume about it. Lengths, rises and costs are in cells. */
import type { Surface } from './surface'
import type { Walker } from './walker'

/** A piece is the straight 3D line over one cell. */
export function pieceLength(flatLength: number, rise: number): number {
  return rise === 0 ? flatLength : Math.sqrt(flatLength * flatLength + rise * rise)
}

/** What a current multiplies a walk by, in the cell with this index. The heading is a unit long. Infinite against one-way ground. */
export function currentFactor({ currents }: Surface, cell: number, headingX: number, headingY: number): number {
  if (!currents || currents.cells[cell] === 0) return 1
  const { x, y, strength, oneWay } = currents.vectors[currents.cells[cell] - 1]
  const along = x * headingX + y * headingY
  return oneWay && along < -1e-9 ? Infinity : 1 - strength * along
}

/** What a unit of length costs in the cell with this index, currents apart. */
export function stillRate({ costs, surface, penalties }: Walker, cell: number): number {
  return costs[surface.cells[cell]] + (penalties ? penalties[cell] : 0)
}

/** What a unit of length costs there at a heading. */
export function rateIn(
  { costs, surface, penalties }: Walker,
  cell: number,
  headingX: number,
  headingY: number,
): number {
  return (
    costs[surface.cells[cell]] * currentFactor(surface, cell, headingX, headingY) + (penalties ? penalties[cell] : 0)
  )
}

/** What one piece of a walk costs at a rate. Every cost in Navpaint is a sum of these, and so is every time. */
export function pieceCost({ agent }: Walker, rate: number, length: number, rise: number): number {
  // The second term is the climb, or 0 downhill, without a branch.
  return length * rate + agent.climbCost * ((rise + Math.abs(rise)) * 0.5)
}

/** Whether a penalty or a current lies anywhere on the floor. Without them a cell's rate is its area's cost. */
export const hasFields = ({ penalisedCells, surface }: Walker): boolean =>
  penalisedCells > 0 || surface.currents !== undefined

/** No walk on the floor costs less than this for each cell of its flat length. */
export const leastRate = ({ leastCost, surface }: Walker): number =>
  leastCost * (1 - (surface.currents?.strongest ?? 0))

/** Whether every walk on the floor costs its flat length times `leastRate`. */
export function isUniform(walker: Walker): boolean {
  return walker.leastCost === walker.greatestCost && isPlanar(walker) && !hasFields(walker)
}

/** Whether a piece costs its flat length times its rate. Jump points need that. */
export const isPlanar = ({ surface }: Walker): boolean => !surface.heights

/** Whether every walk on the floor costs the same both ways. */
export function isSymmetric({ surface, agent }: Walker): boolean {
  return !surface.currents && (!surface.heights || agent.climbCost === 0)
}

/** By how much a walk without currents costs more than the mean of its two ways, given how far its end is above its start. */
export function oneWayExcess({ agent }: Walker, rise: number): number {
  return (agent.climbCost * rise) / 2
}
