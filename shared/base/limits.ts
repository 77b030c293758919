import { InputError } from './input-error'

export const MEGABYTE = 2 ** 20

/** Input past these is refused before memory is taken. docs/limits.md explains them. */
export const LIMITS = {
  /** Cells along one side of a level. */
  side: 32_768,
  /** Cells in one floor. */
  cells: 8192 * 8192,
  /** The one budget: cells held by all floors together, times one more than the number of agents. */
  budget: 2 ** 29,
  /** Cells in the bounding boxes of all shapes together. */
  paintedCells: 2 ** 33,
  /** Rows of cells that the sides and segments of all shapes cross. */
  paintedRows: 2 ** 28,
  /** Cells within the falloff of each side and segment of all penalties' shapes, and under the segments of currents. */
  fadedCells: 2 ** 30,
  shapes: 500_000,
  /** Points of all polygons and strokes together. */
  points: 5_000_000,
  floors: 64,
  layers: 1024,
  areas: 250,
  agents: 32,
  /** On one floor. */
  penalties: 32,
  currentStrength: 0.9,
  /** In cells. */
  slopeSmoothing: 8,
  /** Of each: links, doors, places, routes, actors, pickups. */
  items: 10_000,
  patrolPoints: 1000,
  /** An agent's radius, in cells. */
  radius: 128,
  /** Corners of one floor's navmesh, before it is simplified. */
  meshVertices: 4_000_000,
  nodeSpacing: 256,
  /** Tiles in one row of a `tiles` shape, with its runs written out. */
  rowTiles: 2 ** 20,
  /** The size of any coordinate, length, height or cost. */
  magnitude: 1e9,
  /** The least cell size or area cost. */
  smallest: 1e-6,
  /** How deep JSON or XML may nest. */
  nesting: 64,
  /** In one JSON file. */
  objects: 2_000_000,
  arrays: 6_000_000,
  idLength: 200,
} as const

export function checkLimit(amount: number, limit: number, what: string): void {
  if (amount > limit) throw new InputError(`${what} (${Math.ceil(amount)}) is past the limit of ${limit}`)
}
