/** Lays the ground that a level holds onto a floor's cells, which may since have been given another size. */
import type { Pair, Point } from '../base/geometry'
import { quote, within } from '../base/input-error'
import { intersectRegions, regionHolds } from '../base/region'
import { toCellPoint, type Grid } from '../level/grid'
import type { PlacedGround } from '../level/types'
import { GROUND, isGround, mapGrids, OPEN_SKY, setSceneGround, SHEER, unpackGround } from './scene-ground'
import { cellIndex, GROUND_GRIDS, type GroundGrids, type Surface } from './surface'

/** For each cell from `first` up to `end`, the first and the last of the ground's cells that it overlaps. */
function overlaps(first: number, end: number, offset: number, scale: number): Pair[] {
  return Array.from({ length: end - first }, (_, at) => [
    Math.floor((first + at - offset) * scale + 1e-4),
    Math.ceil((first + at + 1 - offset) * scale - 1e-4) - 1,
  ])
}

/** A cell that covers several has the worst of them, so that no wall is lost. */
function takeWorst(to: GroundGrids, cell: number, from: GroundGrids, source: number): void {
  if (!isGround(from.kinds[source]) || (isGround(to.kinds[cell]) && from.kinds[source] === GROUND.own))
    to.kinds[cell] = from.kinds[source]
  const [step, headroom] = [from.steps[source], from.headrooms[source]]
  to.tops[cell] = Math.max(to.tops[cell], from.tops[source])
  to.slopes[cell] = Math.max(to.slopes[cell], from.slopes[source])
  if (step === SHEER || (to.steps[cell] !== SHEER && step > to.steps[cell])) to.steps[cell] = step
  if (to.headrooms[cell] === OPEN_SKY || (headroom !== OPEN_SKY && headroom < to.headrooms[cell]))
    to.headrooms[cell] = headroom
}

function copyRows(
  { extent, stride }: Surface,
  to: GroundGrids,
  from: GroundGrids,
  corner: Point,
  { columns, rows }: PlacedGround,
): void {
  const { left, top, right, bottom } = intersectRegions(extent, {
    left: corner.x,
    top: corner.y,
    right: corner.x + columns,
    bottom: corner.y + rows,
  })
  for (let row = top; row < bottom && left < right; row++) {
    const first = (row - corner.y) * columns + left - corner.x
    for (const name of GROUND_GRIDS)
      to[name].set(from[name].subarray(first, first + right - left), (row - extent.top) * stride + left - extent.left)
  }
}

function resample(
  { extent, grid }: Surface,
  to: GroundGrids,
  from: GroundGrids,
  corner: Point,
  { columns, rows, cellSize }: PlacedGround,
): void {
  const scale = grid.cellSize / cellSize
  const across = overlaps(extent.left, extent.right, corner.x, scale)
  let cell = -1
  for (const [top, bottom] of overlaps(extent.top, extent.bottom, corner.y, scale)) {
    for (const [left, right] of across) {
      cell++
      if (top < 0 || left < 0 || bottom >= rows || right >= columns) continue
      const first = top * columns + left
      if (from.kinds[first] === GROUND.none) continue
      to.kinds[cell] = from.kinds[first]
      to.tops[cell] = from.tops[first]
      for (let row = top; row <= bottom; row++)
        for (let column = left; column <= right; column++) takeWorst(to, cell, from, row * columns + column)
    }
  }
}

export function isAligned(grid: Grid, placed: PlacedGround): boolean {
  const { x, y } = toCellPoint(grid, placed)
  return grid.cellSize === placed.cellSize && Number.isInteger(x) && Number.isInteger(y)
}

/** A cell that has been laid across a seam is both floors' own. This leaves it to the first. */
export function settleOwners(floors: readonly Surface[]): void {
  floors.forEach((surface, floor) => {
    const { scene, extent, stride } = surface
    for (let cell = -1; scene && floor > 0 && (cell = scene.kinds.indexOf(GROUND.own, cell + 1)) >= 0;) {
      const [column, row] = [extent.left + (cell % stride), extent.top + Math.floor(cell / stride)]
      const owns = (other: Surface, at: number): boolean => {
        const twin = cellIndex(other, column, row)
        return (
          at < floor &&
          regionHolds(other.extent, column, row) &&
          other.scene?.kinds[twin] === GROUND.own &&
          other.scene.tops[twin] === scene.tops[cell]
        )
      }
      if (floors.some(owns)) scene.kinds[cell] = GROUND.borrowed
    }
  })
}

export function layGround(surface: Surface, placed: PlacedGround): void {
  const { grid, cells } = surface
  const from = within(`floor ${quote(surface.id)}: sceneGround`, () =>
    unpackGround(placed, placed.columns, placed.rows),
  )
  const to = mapGrids(() => new Int32Array(cells.length))
  const lay = isAligned(grid, placed) ? copyRows : resample
  lay(surface, to, from, toCellPoint(grid, placed), placed)
  setSceneGround(surface, placed, to)
}

/** The index in its grids of the cell under a point in the world; -1 or past the last if there is none. */
export function groundCellAt(
  { x, y, cellSize, columns }: Pick<PlacedGround, 'x' | 'y' | 'cellSize' | 'columns'>,
  point: Point,
): number {
  const column = Math.floor((point.x - x) / cellSize)
  return column >= 0 && column < columns ? Math.max(-1, Math.floor((point.y - y) / cellSize) * columns + column) : -1
}
