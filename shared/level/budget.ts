import { shapeRegion } from './bounds'
import { BARRIER } from './defaults'
import { checkGridSize, coarsenRegion, gridOf, intersectRegions, regionSize, TILE, toCells } from './grid'
import { NO_REGION, uniteRegions, wholeRegion, type Grid, type Region } from './grid'
import { InputError, within } from './input-error'
import { LIMITS } from './limits'
import type { Agent, Floor, Level, Outline, TilesShape } from './types'

/** The cells that a floor holds before anything is painted: all of them, unless it is barrier throughout. */
export function unpaintedRegion(grid: Grid, floor: Floor): Region {
  const box = floor.heightmap?.box
  if (floor.base !== BARRIER || floor.seaLevel !== undefined || (floor.heightmap && !box)) return wholeRegion(grid)
  return box ? shapeRegion(grid, { ...box, type: 'rect' }) : NO_REGION
}

/** The whole tiles around `painted`: the part of a barrier floor that is held in memory. */
export function extentAround(grid: Grid, painted: Region): Region {
  if (regionSize(painted) === 0) return NO_REGION
  const { left, top, right, bottom } = coarsenRegion(painted, TILE)
  const cells = { left: left * TILE, top: top * TILE, right: right * TILE, bottom: bottom * TILE }
  return intersectRegions(cells, wholeRegion(grid))
}

function checkLimit(amount: number, limit: number, what: string): void {
  if (amount > limit) throw new InputError(`${what} (${Math.ceil(amount)}) is past the limit of ${limit}`)
}

/** The limits that a level and a path map share; `heldCells` counts the extents of all floors. */
export function checkWorldBudget(grid: Grid, agents: readonly Agent[], heldCells: number): void {
  agents.forEach((agent, index) => {
    checkLimit(toCells(grid, agent.radius), LIMITS.radius, `agents[${index}].radius: the radius in cells`)
  })
  checkLimit(heldCells * (agents.length + 1), LIMITS.budget, 'the budget of cells in all floors × (agents + 1)')
}

/** An upper bound on the rows of cells that filling the shape visits. */
function rowsCrossed(grid: Grid, shape: Outline | TilesShape, rows: number): number {
  if (!('points' in shape)) return rows
  const width = shape.type === 'stroke' ? shape.width : 0
  return shape.points.reduce((sum, [, y], index) => {
    const rise = Math.abs(y - shape.points[Math.max(0, index - 1)][1])
    return sum + Math.min(rows, (rise + width) / grid.cellSize + 1)
  }, 0)
}

/** Refuses a level that would take more memory or time than the stated limits allow, without building any of it. */
export function checkBudget(level: Level): void {
  const grid = gridOf(level)
  within('width and height', () => checkGridSize(grid))
  const total = { shapes: 0, points: 0, paintedCells: 0, paintedRows: 0 }
  const count = (shape: Outline | TilesShape): Region => {
    const region = shapeRegion(grid, shape)
    total.shapes++
    if ('points' in shape) total.points += shape.points.length
    total.paintedCells += regionSize(region)
    total.paintedRows += rowsCrossed(grid, shape, Math.max(0, region.bottom - region.top))
    return region
  }
  let heldCells = 0
  for (const floor of level.floors) {
    let painted = unpaintedRegion(grid, floor)
    for (const layer of floor.layers) for (const shape of layer.shapes) painted = uniteRegions(painted, count(shape))
    heldCells += regionSize(extentAround(grid, painted))
  }
  for (const door of level.doors) count(door.shape)
  checkLimit(total.shapes, LIMITS.shapes, 'the number of shapes')
  checkLimit(total.points, LIMITS.points, 'the number of points in all shapes')
  checkLimit(total.paintedCells, LIMITS.paintedCells, 'the number of painted cells, counting each shape’s box')
  checkLimit(total.paintedRows, LIMITS.paintedRows, 'the number of rows of cells that outlines cross')
  checkWorldBudget(grid, level.agents, heldCells)
}
