import type { Box } from '../base/geometry'
import { within } from '../base/input-error'
import { checkLimit, LIMITS } from '../base/limits'
import { coarsenRegion, intersectRegions, NO_REGION, regionSize, TILE, uniteRegions, type Region } from '../base/region'
import { shapeRegion } from './bounds'
import { CURVE_STEPS, lineOf } from './curve'
import { BARRIER } from './defaults'
import { tidy } from './edits/tidy'
import { checkGridSize, gridOf, toCells, wholeRegion, type Grid } from './grid'
import type { Outline, Shape, SoftShape, TilesShape } from './shape-types'
import type { Agent, Floor, Level, PlacedGround } from './types'

export function groundBox({
  x,
  y,
  columns,
  rows,
  cellSize,
}: Pick<PlacedGround, 'x' | 'y' | 'columns' | 'rows' | 'cellSize'>): Box {
  return { x, y, width: tidy(columns * cellSize), height: tidy(rows * cellSize) }
}

/** The cells that a floor holds before anything is painted: all of them, unless it is barrier throughout. */
export function unpaintedRegion(grid: Grid, floor: Floor): Region {
  if (floor.sceneGround) return shapeRegion(grid, { ...groundBox(floor.sceneGround), type: 'rect' })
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
  return lineOf(shape).reduce((sum, [, y], index, line) => {
    const rise = Math.abs(y - line[Math.max(0, index - 1)][1])
    return sum + Math.min(rows, (rise + width) / grid.cellSize + 1)
  }, 0)
}

/** How many times a floor's cells count. A penalty, and all currents together, take as much memory as two agents, and a scene's ground as four. */
export function cellWeight(
  {
    penalties = [],
    currents = [],
    sceneGround,
  }: { penalties?: unknown[]; currents?: unknown[]; sceneGround?: unknown },
  agents: number,
): number {
  return 1 + (2 * (penalties.length + Math.min(currents.length, 1) + (sceneGround ? 2 : 0))) / (agents + 1)
}

function softShapesOf({ penalties = [], currents = [] }: Floor): SoftShape[] {
  return [
    ...penalties.flatMap(({ shapes }) => shapes.flatMap((shape) => [shape, ...(shape.erasures ?? [])])),
    ...currents.map(({ shape }) => ({ ...shape, falloff: 0 })),
  ]
}

/** An upper bound on the cells whose distance to a part of the shape is measured. */
function fadedCells(grid: Grid, shape: SoftShape): number {
  const block = regionSize(shapeRegion(grid, shape, shape.falloff))
  const across = (2 * (shape.falloff ?? 0) + (shape.type === 'stroke' ? shape.width : 0)) / grid.cellSize + 2
  const round = (length: number): number => Math.min(block, (length / grid.cellSize + across) * across)
  if (shape.type === 'tiles') return shape.rows.reduce((sum, row) => sum + row.length * round(shape.tileSize), block)
  if (!('points' in shape)) return block
  return lineOf(shape).reduce((sum, [x, y], at, line) => {
    const [lastX, lastY] = line[Math.max(0, at - 1)]
    return sum + round(Math.abs(x - lastX) + Math.abs(y - lastY))
  }, block)
}

/** What some shapes take of the budget. */
export interface Tally {
  shapes: number
  points: number
  paintedCells: number
  paintedRows: number
  /** The block round them all. */
  region: Region
}

const NO_SHAPES: Tally = { shapes: 0, points: 0, paintedCells: 0, paintedRows: 0, region: NO_REGION }

/** Counts on from `earlier`. */
export function tallyShapes(grid: Grid, shapes: readonly (Outline | TilesShape)[], earlier = NO_SHAPES): Tally {
  const tally = { ...earlier, shapes: earlier.shapes + shapes.length }
  for (const shape of shapes) {
    if ('points' in shape) tally.points += shape.points.length * (shape.curved ? CURVE_STEPS : 1)
    // Before a curve's lines are made.
    checkLimit(tally.points, LIMITS.points, 'the number of points in all shapes')
    const region = shapeRegion(grid, shape)
    tally.paintedCells += regionSize(region)
    tally.paintedRows += rowsCrossed(grid, shape, Math.max(0, region.bottom - region.top))
    tally.region = uniteRegions(tally.region, region)
  }
  return tally
}

/**
 * Refuses a level that would take more memory or time than the stated limits allow, without building any of it.
 * `tallyLayer` is for a caller that has counted most of the shapes before.
 */
export function checkBudget(level: Level, tallyLayer: (grid: Grid, shapes: Shape[]) => Tally = tallyShapes): void {
  const grid = gridOf(level)
  within('width and height', () => checkGridSize(grid))
  const soft = level.floors.flatMap(softShapesOf)
  const total = tallyShapes(grid, [...level.doors.map(({ shape }) => shape), ...soft])
  let heldCells = 0
  for (const floor of level.floors) {
    let painted = unpaintedRegion(grid, floor)
    for (const { shapes } of floor.layers) {
      const tally = tallyLayer(grid, shapes)
      for (const key of ['shapes', 'points', 'paintedCells', 'paintedRows'] as const) total[key] += tally[key]
      painted = uniteRegions(painted, tally.region)
    }
    const { columns = 0, rows = 0 } = floor.sceneGround ?? {}
    heldCells +=
      Math.max(regionSize(extentAround(grid, painted)), columns * rows) * cellWeight(floor, level.agents.length)
  }
  checkLimit(total.shapes, LIMITS.shapes, 'the number of shapes')
  checkLimit(total.points, LIMITS.points, 'the number of points in all shapes')
  checkLimit(total.paintedCells, LIMITS.paintedCells, 'the number of painted cells, counting each shape’s box')
  checkLimit(total.paintedRows, LIMITS.paintedRows, 'the number of rows of cells that outlines cross')
  const faded = soft.reduce((sum, shape) => sum + fadedCells(grid, shape), 0)
  checkLimit(faded, LIMITS.fadedCells, 'the number of cells that penalties and currents reach, counting each segment')
  checkWorldBudget(grid, level.agents, heldCells)
}
