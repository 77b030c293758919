import { NO_REGION, regionHolds, regionSize, uniteRegions, type Region } from '../base/region'
import { BARRIER } from '../level/defaults'
import type { Grid } from '../level/grid'
import type { Paint } from '../level/shape-types'
import type { Area, PackedGround } from '../level/types'

/** A cell holds this, or one more than its area's index. */
export const BARRIER_CELL = 0

/** The cells under a closed door or an obstacle. It lies over them without changing them. */
export interface Cover {
  region: Region
  /** Row, left and right of each span, in reading order. */
  spans: Int32Array
  /** Of a door: the ids of the agents that may open it. */
  openedBy?: readonly string[] | undefined
  /** Its parts on the other floors that hold the same ground. */
  twins?: { floor: number; cover: Cover }[]
}

/** By cell, the sum of one penalty's shapes, before any agent's weight. */
export interface PenaltyField {
  id: string
  values: Float32Array
  /** It holds what a running game has added, and is never baked. */
  isAdded?: true
}

/** A current where it has one direction, which is a unit long. */
export interface CurrentVector {
  x: number
  y: number
  strength: number
  oneWay: boolean
  /** Of its current, for messages. */
  name: string
}

export interface CurrentField {
  /** By cell: 0, or one more than the index of its vector. */
  cells: Int32Array
  vectors: readonly CurrentVector[]
  /** Of all the vectors: the greatest strength, and whether any is one-way. */
  strongest: number
  hasOneWay: boolean
}

export const GROUND_GRIDS = ['kinds', 'tops', 'headrooms', 'steps', 'slopes'] as const

/** Heights are in units. A step is the greatest drop from the cell to one beside it, and a slope is in tenths of a degree. */
export type GroundGrids = Record<(typeof GROUND_GRIDS)[number], Int32Array>

export interface SceneGround extends GroundGrids, Pick<PackedGround, 'unit' | 'height' | 'step'> {
  /** All the world's floors. */
  floors: readonly Surface[]
  /** By cell that is borrowed, the index of the floor that owns it. */
  owners: Map<number, number>
}

/** One floor as typed arrays. */
export interface Surface {
  id: string
  grid: Grid
  /** The cells that are held. All others are barrier. */
  extent: Region
  /** Cells in a row of `cells`. */
  stride: number
  cells: Uint8Array
  /** How many of `cells` hold each value. */
  counts: Uint32Array
  elevation: number
  seaLevel: number | undefined
  /** World height at each corner of `cells`, `stride + 1` to a row. Without it the floor is flat at `elevation`. */
  heights: Float32Array | undefined
  /** A cell's slope is averaged over the cells up to this many away. */
  slopeSmoothing: number
  /** Of a floor from a 3D scene. */
  scene: SceneGround | undefined
  penalties: PenaltyField[]
  currents: CurrentField | undefined
  covers: Set<Cover>
}

/** A flat surface that is all barrier. */
export function createSurface(
  grid: Grid,
  floor: { id: string; elevation: number; seaLevel?: number | undefined },
  extent: Region,
): Surface {
  const cells = new Uint8Array(regionSize(extent))
  const counts = new Uint32Array(256)
  counts[BARRIER_CELL] = cells.length
  return {
    id: floor.id,
    grid,
    extent,
    stride: extent.right - extent.left,
    cells,
    counts,
    elevation: Math.fround(floor.elevation),
    seaLevel: floor.seaLevel,
    heights: undefined,
    slopeSmoothing: 0,
    scene: undefined,
    penalties: [],
    currents: undefined,
    covers: new Set(),
  }
}

/** The cell value of `barrier` and of each area. */
export function cellValues(areas: readonly Area[]): Map<Paint, number> {
  return new Map([[BARRIER, BARRIER_CELL], ...areas.map((area, index) => [area.id, index + 1] as const)])
}

export function paintOfCell(areas: readonly Area[], cell: number): Paint {
  return cell === BARRIER_CELL ? BARRIER : areas[cell - 1].id
}

export function cellIndex({ extent, stride }: Surface, column: number, row: number): number {
  return (row - extent.top) * stride + column - extent.left
}

export function cellAt(surface: Surface, column: number, row: number): number {
  return regionHolds(surface.extent, column, row) ? surface.cells[cellIndex(surface, column, row)] : BARRIER_CELL
}

/** A copy of a region's cells, row by row. The region lies inside the extent. */
export function readCells(surface: Surface, region: Region): Uint8Array {
  const width = region.right - region.left
  const values = new Uint8Array(regionSize(region))
  for (let row = region.top; row < region.bottom; row++) {
    const start = cellIndex(surface, region.left, row)
    values.set(surface.cells.subarray(start, start + width), (row - region.top) * width)
  }
  return values
}

/** The one way that cells change. Returns the block that holds those that did. */
export function writeCells(surface: Surface, region: Region, values: Uint8Array): Region {
  const { cells, counts } = surface
  let changed: Region = NO_REGION
  let from = 0
  for (let row = region.top; row < region.bottom; row++) {
    const rowStart = cellIndex(surface, 0, row)
    const rowEnd = rowStart + region.right
    let first = -1
    let last = -1
    for (let index = rowStart + region.left; index < rowEnd;) {
      const before = cells[index]
      const after = values[from]
      const start = index
      // Counting a run at a time keeps the counters out of the inner loop.
      do index++
      while (values[++from] === after && index < rowEnd && cells[index] === before)
      if (before === after) continue
      for (let each = start; each < index; each++) cells[each] = after
      counts[before] -= index - start
      counts[after] += index - start
      if (first < 0) first = start
      last = index
    }
    if (first < 0) continue
    changed = uniteRegions(changed, { left: first - rowStart, top: row, right: last - rowStart, bottom: row + 1 })
  }
  return changed
}
