/** The direction and strength of the current in each cell. */
import type { Pair } from '../base/geometry'
import { regionHolds, regionSize, type Region } from '../base/region'
import { lineOf } from '../level/curve'
import { nameOf } from '../level/defaults'
import { toCellPoint, toCells } from '../level/grid'
import type { Current } from '../level/types'
import { offerSegment } from './fade'
import { forEachShapeSpan } from './paint'
import { cellIndex, type CurrentField, type CurrentVector, type Surface } from './surface'

export function currentField(cells: Int32Array, vectors: readonly CurrentVector[]): CurrentField {
  const strongest = vectors.reduce((most, { strength }) => Math.max(most, strength), 0)
  return { cells, vectors, strongest, hasOneWay: vectors.some(({ oneWay }) => oneWay) }
}

/** Of a current that follows its stroke, the segments that have a length. */
function courseOf({ shape, direction }: Current): [Pair, Pair][] {
  const line = !direction && shape.type === 'stroke' ? lineOf(shape) : []
  return line
    .slice(1)
    .flatMap((to, at): [Pair, Pair][] => (to[0] === line[at][0] && to[1] === line[at][1] ? [] : [[line[at], to]]))
}

/** One, or one for each segment of the stroke that it follows. */
export function vectorsOf(current: Current): CurrentVector[] {
  const { direction, strength, oneWay = false } = current
  const directions = direction ? [direction] : courseOf(current).map(([from, to]) => [to[0] - from[0], to[1] - from[1]])
  return directions.map(([across, down]) => {
    // First brought near 1, where squaring cannot underflow.
    const [x, y] = [across, down].map((part) => part / Math.max(Math.abs(across), Math.abs(down)))
    const length = Math.sqrt(x * x + y * y)
    return { x: x / length, y: y / length, strength, oneWay, name: nameOf(current) }
  })
}

/** Lays a current over a band of the cells. `first` is the value of its first vector. A cell follows the nearest segment. */
export function paintCurrent(surface: Surface, cells: Int32Array, current: Current, first: number, band: Region): void {
  const { grid } = surface
  const { shape } = current
  const placeOf = (column: number, row: number): number =>
    (row - band.top) * (band.right - band.left) + column - band.left
  const segments = new Int32Array(regionSize(band))
  const nearest = new Float64Array(segments.length).fill(Infinity)
  const reach = shape.type === 'stroke' ? toCells(grid, shape.width) / 2 + 1 : 0
  courseOf(current).forEach((ends, segment) => {
    const [a, b] = ends.map(([x, y]) => toCellPoint(grid, { x, y }))
    offerSegment(a, b, reach, band, (column, row, away) => {
      if (away >= nearest[placeOf(column, row)] - 1e-9) return
      nearest[placeOf(column, row)] = away
      segments[placeOf(column, row)] = segment
    })
  })
  forEachShapeSpan(grid, shape, band, (row, left, right) => {
    for (let column = left; column < right; column++)
      cells[cellIndex(surface, column, row)] = first + segments[placeOf(column, row)]
  })
}

export function currentAt(surface: Surface, column: number, row: number): CurrentVector | undefined {
  const { currents, extent } = surface
  const value = currents && regionHolds(extent, column, row) ? currents.cells[cellIndex(surface, column, row)] : 0
  return value === 0 ? undefined : currents?.vectors[value - 1]
}
