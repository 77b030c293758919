/** What ground is found for. */
import type { Point } from '../base/geometry'
import { InputError } from '../base/input-error'
import { checkLimit, LIMITS } from '../base/limits'
import { tidy } from '../level/edits/tidy'
import type { Agent } from '../level/types'
import { meshBounds, SCENE_LIMITS, type SceneMesh } from './mesh'

/** The agent that floors are arranged for, in world units. Agents of other sizes use the same floors. */
export interface SceneAgent {
  radius: number
  height: number
  step: number
  maxSlope: number
}

/** Heights are in units, and other lengths in cells. */
export interface GroundSettings extends Point {
  cellSize: number
  columns: number
  rows: number
  /** The world length that heights are counted in. */
  unit: number
  agent: SceneAgent
  height: number
  step: number
  /** In tenths of a degree. */
  slope: number
  /** A lower gap is solid. */
  leastHeadroom: number
  /** How far floors must overlap at a seam, and how far they do where there is room. */
  overlap: number
  wideOverlap: number
  /** Fewer cells of ground than this, on their own, are a speck. */
  speck: number
}

/** Floors overlap for agents with a radius of up to this share of the height, where they can. */
const WIDE_RADIUS = 0.55

/** The cells lie on multiples of their size, so that a scene that grows keeps them. */
export function groundSettings(
  mesh: SceneMesh,
  cellSize: number,
  agent: SceneAgent,
  others: readonly Agent[] = [],
): GroundSettings {
  const { least, most } = meshBounds(mesh)
  const [left, top] = least.map((value) => Math.floor(value / cellSize + INSET))
  const [columns, rows] = [left, top].map((first, axis) =>
    Math.max(1, Math.ceil(most[axis] / cellSize - INSET) - first),
  )
  if (!(columns * rows <= SCENE_LIMITS.cells && Math.max(columns, rows) <= LIMITS.side))
    throw new InputError(
      `${columns} by ${rows} cells is past the limit of ${SCENE_LIMITS.cells} cells for a scene; use a larger cell size or another scale, or ignore what lies far out`,
    )
  const unit = Number(`1e${Math.floor(Math.log10(agent.height)) - 3}`)
  checkLimit(Math.max(-least[2], most[2]), 2 ** 29 * unit, 'the scene’s greatest height')
  const overlapFor = (radius: number): number => Math.ceil((2 * radius) / cellSize) + 4
  const lowest = Math.min(agent.height / 10, ...others.map(({ height }) => height || Infinity))
  return {
    x: tidy(left * cellSize),
    y: tidy(top * cellSize),
    cellSize,
    columns,
    rows,
    unit,
    agent: { radius: agent.radius, height: agent.height, step: agent.step, maxSlope: agent.maxSlope },
    height: Math.round(agent.height / unit),
    step: Math.round(agent.step / unit),
    slope: Math.round(10 * agent.maxSlope),
    leastHeadroom: Math.max(4, Math.round(lowest / unit)),
    overlap: overlapFor(agent.radius),
    wideOverlap: overlapFor(Math.max(agent.radius, WIDE_RADIUS * agent.height, ...others.map(({ radius }) => radius))),
    speck: ((2 * agent.radius) / cellSize + 1) ** 2,
  }
}

/** A triangle takes the cells that it overlaps by more than this, since a file's numbers are rounded. */
export const INSET = 0.01

/** In world units. */
export function cellCentre({ x, y, cellSize, columns }: GroundSettings, cell: number): Point {
  return { x: x + ((cell % columns) + 0.5) * cellSize, y: y + (Math.floor(cell / columns) + 0.5) * cellSize }
}
