import { intersectRegions, isEmptyRegion, type Region } from '../base/region'
import { sineAndCosine } from '../base/trigonometry'
import { agentCost, mayEnter, penaltyWeight, statedPace } from '../level/defaults'
import { toCells } from '../level/grid'
import type { Agent, Area } from '../level/types'
import { heightAt, squaredGradient } from './heights'
import { blockSpan, createMask, fillMask, isBlocked, type Mask } from './mask'
import { forEachBorrowed, statureOf, unfitCells } from './scene-ground'
import { cellAt, cellIndex, type Cover, type PenaltyField, type Surface } from './surface'

/** Even an agent of radius 0 keeps this many cells from a wall, so that it cannot slip through a corner. */
export const LEAST_RADIUS = 0.001

/** One floor as one agent meets it. Lengths are in cells. */
export interface Walker {
  surface: Surface
  agent: Agent
  radius: number
  /** By cell value; infinite for a barrier, and for an area that is forbidden or too deep. */
  costs: Float64Array
  /** By cell value, one over the agent's pace. It is `costs` itself unless a speed is stated. */
  delays: Float64Array
  /** By cell value, whether no slope is too steep. */
  anySlope: readonly boolean[]
  /** By cell, the penalties with the agent's weights, and how many of those are above 0. */
  penalties: Float32Array | undefined
  penalisedCells: number
  /** The range of `costs` over the areas that the floor has and the agent may enter. */
  leastCost: number
  greatestCost: number
  /** The least of `delays` over those areas. */
  leastDelay: number
  /** The world height below which the agent does not sink. */
  waterline: number
  /** The greatest `squaredGradient` that the agent can stand on. */
  steepest: number
  /** The lowest world height to which the agent wades. */
  deepest: number
  maxDip: number
  /** On a floor from a scene: 1 for each cell that is too low for the agent, or a ledge. */
  unfit: Uint8Array | undefined
  blocked: Mask
  /** By cost, the cells that cost more. Each is made when smoothing first asks for it. */
  costlier: Map<number, Mask>
}

/** What a walker knows without a pass over the floor. */
export type GroundLimits = Pick<Walker, 'surface' | 'costs' | 'anySlope' | 'waterline' | 'steepest' | 'agent'>

export function isTooSteep(walker: GroundLimits, column: number, row: number): boolean {
  const { surface, waterline, steepest, anySlope } = walker
  const isSteep = surface.scene
    ? surface.scene.slopes[cellIndex(surface, column, row)] > Math.round(10 * walker.agent.maxSlope)
    : squaredGradient(surface, column, row, waterline) > steepest
  return isSteep && !anySlope[cellAt(surface, column, row)]
}

export function isTooDeep(walker: Walker, column: number, row: number): boolean {
  return heightAt(walker.surface, column + 0.5, row + 0.5, walker.waterline) < walker.deepest
}

function markCostlier({ surface, costs }: Walker, cost: number, mask: Mask, region: Region): void {
  const blocks = new Uint8Array(256)
  for (let value = 0; value < costs.length; value++) blocks[value] = costs[value] > cost ? 1 : 0
  fillMask(mask, region, surface.cells, cellIndex(surface, 0, 0), surface.stride, blocks)
}

/** Marks, in a region of the floor, what blocks the agent when no door is closed and no obstacle stands. */
export function markGround(walker: Walker, mask: Mask, region: Region): void {
  markCostlier(walker, Number.MAX_VALUE, mask, region)
  const wades = walker.deepest > -Infinity
  if (!walker.surface.heights && !wades) return
  for (let row = region.top; row < region.bottom; row++) {
    for (let column = region.left; column < region.right; column++) {
      if (isBlocked(mask, column, row)) continue
      const blocked =
        walker.unfit?.[cellIndex(walker.surface, column, row)] ||
        isTooSteep(walker, column, row) ||
        (wades && isTooDeep(walker, column, row))
      if (blocked) blockSpan(mask, row, column, column + 1)
    }
  }
}

function weighPenalties(walker: Walker, region: Region): void {
  const { surface, agent } = walker
  const weightsOn = ({ penalties }: Surface): number[] => penalties.map(({ id }) => penaltyWeight(agent, id))
  if (!walker.penalties && !(surface.scene?.floors ?? [surface]).flatMap(weightsOn).some((weight) => weight > 0)) return
  const sums = (walker.penalties ??= new Float32Array(surface.cells.length))
  function weigh(cell: number, fields: readonly PenaltyField[], weights: readonly number[], at: number): void {
    let sum = 0
    for (let each = 0; each < fields.length; each++) sum += weights[each] * fields[each].values[at]
    sum = Math.fround(sum)
    if (sum === sums[cell]) return
    walker.penalisedCells += +(sum > 0) - +(sums[cell] > 0)
    sums[cell] = sum
  }
  const { left, top, right, bottom } = region
  const weights = weightsOn(surface)
  for (let row = top; row < bottom; row++) {
    for (let cell = cellIndex(surface, left, row), end = cell + right - left; cell < end; cell++)
      weigh(cell, surface.penalties, weights, cell)
  }
  forEachBorrowed(surface, region, (cell, owner, at) => weigh(cell, owner.penalties, weightsOn(owner), at))
}

/** An agent as it plans: with the doors that it may open taken for open. */
export interface Opener extends Agent {
  opensDoors?: true
}

const passes = ({ id, opensDoors }: Opener, { openedBy }: Cover): boolean | undefined =>
  opensDoors && openedBy?.includes(id)

/** Catches up with a change to the cells, penalties or covers of a region. */
export function refreshWalker(walker: Walker, changed: Region): void {
  const { surface, costs, blocked } = walker
  const isPresent = (rate: number, value: number): boolean => rate < Infinity && surface.counts[value] > 0
  const present = costs.filter(isPresent)
  walker.leastDelay = Math.min(...walker.delays.filter(isPresent))
  walker.leastCost = Math.min(...present)
  walker.greatestCost = Math.max(...present)

  const region = intersectRegions(changed, surface.extent)
  if (isEmptyRegion(region)) return
  markGround(walker, blocked, region)
  weighPenalties(walker, region)
  for (const [cost, mask] of walker.costlier) markCostlier(walker, cost, mask, region)
  for (const cover of surface.covers) {
    if (isEmptyRegion(intersectRegions(cover.region, region)) || passes(walker.agent, cover)) continue
    const { spans } = cover
    for (let at = 0; at < spans.length; at += 3) {
      if (spans[at] >= region.top && spans[at] < region.bottom)
        blockSpan(blocked, spans[at], spans[at + 1], spans[at + 2])
    }
  }
}

export function costlierThan(walker: Walker, cost: number): Mask {
  let mask = walker.costlier.get(cost)
  if (!mask) {
    mask = createMask(walker.surface.extent)
    markCostlier(walker, cost, mask, mask.extent)
    walker.costlier.set(cost, mask)
  }
  return mask
}

export function groundLimitsOf(surface: Surface, agent: Agent, areas: readonly Area[]): GroundLimits {
  const [sine, cosine] = sineAndCosine(agent.maxSlope)
  const areaCosts = areas.map((area) => (mayEnter(agent, area) ? agentCost(agent, area) : Infinity))
  return {
    surface,
    agent,
    costs: Float64Array.of(Infinity, ...areaCosts),
    anySlope: [false, ...areas.map(({ anySlope = false }) => anySlope)],
    waterline: agent.floats ? (surface.seaLevel ?? -Infinity) : -Infinity,
    // A slope of exactly the limit is allowed, whichever way it rounds.
    steepest: ((sine * sine) / (cosine * cosine)) * (1 + 1e-9),
  }
}

/** Outside `region` all is blocked until it is refreshed. */
export function createWalker(surface: Surface, agent: Agent, areas: readonly Area[], region = surface.extent): Walker {
  const { grid, seaLevel = -Infinity } = surface
  const { costs, anySlope, waterline, steepest } = groundLimitsOf(surface, agent, areas)
  const paces = [undefined, ...areas.map((area) => statedPace(agent, area))]
  const walker: Walker = {
    surface,
    costs,
    delays: paces.some(Boolean)
      ? costs.map((cost, value) => (paces[value] && cost < Infinity ? 1 / paces[value] : cost))
      : costs,
    anySlope,
    penalties: undefined,
    penalisedCells: 0,
    waterline,
    steepest,
    agent,
    radius: Math.max(toCells(grid, agent.radius), LEAST_RADIUS),
    leastCost: Infinity,
    greatestCost: -Infinity,
    leastDelay: Infinity,
    // A depth of exactly the limit is allowed too.
    deepest: seaLevel - (agent.maxDepth ?? Infinity) - 1e-9 * grid.cellSize,
    maxDip: agent.maxDip === undefined ? grid.nodeSpacing / 2 : toCells(grid, agent.maxDip),
    unfit: surface.scene && unfitCells(surface, surface.scene, statureOf(surface.scene, agent)),
    blocked: createMask(surface.extent),
    costlier: new Map(),
  }
  refreshWalker(walker, region)
  return walker
}
