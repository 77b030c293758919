/** Shapes to cells: a shape takes every cell whose inside it overlaps. */
import type { Pair, Point } from '../base/geometry'
import { bandsOf, type Region } from '../base/region'
import { sineAndCosine } from '../base/trigonometry'
import { boxCorners } from '../level/bounds'
import { lineOf } from '../level/curve'
import { toCellPoint, toCells, type Grid } from '../level/grid'
import type { BoxOutline, Outline, Paint, TilesShape } from '../level/shape-types'
import { forEachTileRun } from '../level/tile-rows'
import { everyCapsuleSpan } from './capsule'

/** Receives the cells `left` up to `right` of one row. Spans may overlap. */
export type SpanVisitor = (row: number, left: number, right: number) => void

/** An overlap of no more than this, in cells, is rounding. */
const INSET = 1e-6
const THINNEST_STROKE = 0.001

interface Target {
  clip: Region
  visit: SpanVisitor
}

function emit({ clip, visit }: Target, row: number, left: number, right: number): boolean {
  const start = Math.max(left, clip.left)
  const end = Math.min(right, clip.right)
  if (start < end) visit(row, start, end)
  return true
}

function fillCapsule(target: Target, from: Point, to: Point, radius: number): void {
  everyCapsuleSpan(from.x, from.y, to.x, to.y, radius, INSET, target.clip.top, target.clip.bottom, emit, target)
}

function fillBox(target: Target, left: number, top: number, right: number, bottom: number): void {
  const end = Math.min(target.clip.bottom, Math.ceil(bottom - INSET))
  for (let row = Math.max(target.clip.top, Math.floor(top + INSET)); row < end; row++) {
    emit(target, row, Math.floor(left + INSET), Math.ceil(right - INSET))
  }
}

type Segment = readonly [Point, Point]

/**
 * The segments between `points`, in cells, that come within `reach` cells of the clip's rows. A floor is painted band
 * by band, so most of a long outline is passed over here, at the price of two comparisons each.
 */
export function segmentsNear(
  grid: Grid,
  points: readonly Pair[],
  closed: boolean,
  reach: number,
  clip: Region,
): Segment[] {
  const top = grid.origin.y + (clip.top - reach - 1) * grid.cellSize
  const bottom = grid.origin.y + (clip.bottom + reach + 1) * grid.cellSize
  const inCells = ([x, y]: Pair): Point => toCellPoint(grid, { x, y })
  const segments: Segment[] = []
  const first = closed || points.length === 1 ? 0 : 1
  for (let index = first, a = points.at(first - 1) as Pair; index < points.length; a = points[index++]) {
    const b = points[index]
    if ((a[1] >= top || b[1] >= top) && (a[1] <= bottom || b[1] <= bottom)) segments.push([inCells(a), inCells(b)])
  }
  return segments
}

/** A cell overlaps a polygon if a side passes through it or, failing that, if its centre is inside. */
function fillPolygon(target: Target, grid: Grid, points: readonly Pair[]): void {
  const sides = segmentsNear(grid, points, true, 0, target.clip)
  for (const [a, b] of sides) fillCapsule(target, a, b, 0)
  const top = sides.reduce((least, [a, b]) => Math.min(least, Math.floor(a.y), Math.floor(b.y)), target.clip.bottom)
  const bottom = sides.reduce((most, [a, b]) => Math.max(most, Math.ceil(a.y), Math.ceil(b.y)), target.clip.top)
  const rows = { ...target.clip, top: Math.max(top, target.clip.top), bottom: Math.min(bottom, target.clip.bottom) }
  for (const band of bandsOf(rows)) {
    const crossings = Array.from({ length: band.bottom - band.top }, (): number[] => [])
    for (const [a, b] of sides) {
      const end = Math.min(band.bottom, Math.ceil(Math.max(a.y, b.y) - 0.5))
      for (let row = Math.max(band.top, Math.ceil(Math.min(a.y, b.y) - 0.5)); row < end; row++) {
        crossings[row - band.top].push(a.x + ((row + 0.5 - a.y) * (b.x - a.x)) / (b.y - a.y))
      }
    }
    crossings.forEach((xs, offset) => {
      xs.sort((a, b) => a - b)
      for (let index = 0; index < xs.length; index += 2) {
        emit(target, band.top + offset, Math.ceil(xs[index] - 0.5), Math.ceil(xs[index + 1] - 0.5))
      }
    })
  }
}

/** A wide stroke's segments cover nearly the same cells, so each row's spans are joined before they are painted. */
function fillStroke(target: Target, segments: readonly Segment[], radius: number): void {
  const { clip, visit } = target
  const pending: [left: number, right: number][] = []
  const join: SpanVisitor = (row, left, right) => {
    const span = pending[row - clip.top]
    const touches = span && left <= span[1] && right >= span[0]
    if (span && !touches) visit(row, ...span)
    if (!touches) pending[row - clip.top] = [left, right]
    else if (left < span[0] || right > span[1])
      pending[row - clip.top] = [Math.min(left, span[0]), Math.max(right, span[1])]
  }
  const joining = { clip, visit: join }
  for (const [a, b] of segments) fillCapsule(joining, a, b, radius)
  pending.forEach((span, offset) => visit(clip.top + offset, ...span))
}

function fillEllipse(target: Target, grid: Grid, shape: BoxOutline): void {
  const centre = toCellPoint(grid, { x: shape.x + shape.width / 2, y: shape.y + shape.height / 2 })
  const a = toCells(grid, shape.width / 2)
  const b = toCells(grid, shape.height / 2)
  const [sine, cosine] = sineAndCosine(shape.rotation ?? 0)
  const halfWidth = Math.sqrt(a * a * cosine * cosine + b * b * sine * sine)
  const halfHeight = Math.sqrt(a * a * sine * sine + b * b * cosine * cosine)
  if (halfWidth === 0 || halfHeight === 0) {
    return fillBox(target, centre.x - halfWidth, centre.y - halfHeight, centre.x + halfWidth, centre.y + halfHeight)
  }
  // A rotated ellipse is an upright one, sheared along x.
  const shear = (a * a - b * b) * sine * cosine
  const rightmostY = shear / halfWidth
  const reach = (upper: number, lower: number): number => {
    const y = Math.min(Math.max(rightmostY, upper), lower)
    return (shear * y + a * b * Math.sqrt(Math.max(0, halfHeight * halfHeight - y * y))) / (halfHeight * halfHeight)
  }
  const end = Math.min(target.clip.bottom, Math.ceil(centre.y + halfHeight - INSET))
  for (let row = Math.max(target.clip.top, Math.floor(centre.y - halfHeight + INSET)); row < end; row++) {
    const upper = row + INSET - centre.y
    const lower = row + 1 - INSET - centre.y
    const left = centre.x - reach(-lower, -upper)
    emit(target, row, Math.floor(left + INSET), Math.ceil(centre.x + reach(upper, lower) - INSET))
  }
}

/** Visits the cells inside `clip` that the outline takes. */
export function forEachSpan(grid: Grid, outline: Outline, clip: Region, visit: SpanVisitor): void {
  const target = { clip, visit }
  switch (outline.type) {
    case 'rect': {
      if (outline.rotation) return fillPolygon(target, grid, boxCorners(outline))
      const first = toCellPoint(grid, outline)
      const last = toCellPoint(grid, { x: outline.x + outline.width, y: outline.y + outline.height })
      return fillBox(target, first.x, first.y, last.x, last.y)
    }
    case 'ellipse':
      return fillEllipse(target, grid, outline)
    case 'polygon':
      return fillPolygon(target, grid, lineOf(outline))
    case 'stroke': {
      const radius = Math.max(toCells(grid, outline.width), THINNEST_STROKE) / 2
      fillStroke(target, segmentsNear(grid, lineOf(outline), false, radius, clip), radius)
    }
  }
}

/** Visits the cells inside `clip` that a shape's tiles take, with the visitor for each tile's paint. */
export function forEachTileSpan(
  grid: Grid,
  shape: TilesShape,
  clip: Region,
  visitorFor: (paint: Paint) => SpanVisitor,
): void {
  const targets = new Map(
    Object.entries(shape.legend).map(([key, paint]) => [key.codePointAt(0), { clip, visit: visitorFor(paint) }]),
  )
  const corner = toCellPoint(grid, shape)
  const size = shape.tileSize / grid.cellSize
  const end = Math.min(shape.rows.length, Math.ceil((clip.bottom - corner.y) / size))
  for (let row = Math.max(0, Math.floor((clip.top - corner.y) / size)); row < end; row++) {
    const top = corner.y + row * size
    forEachTileRun(shape.rows[row], (codePoint, first, last) => {
      const target = targets.get(codePoint)
      if (target) fillBox(target, corner.x + first * size, top, corner.x + last * size, top + size)
    })
  }
}
