/** How strongly a soft shape acts on each cell: fully on those that it takes, and less and less over its falloff. */
import { distanceToSegment, type Point } from '../base/geometry'
import { bandsOf, intersectRegions, isEmptyRegion, regionSize, type Region } from '../base/region'
import { sineAndCosine } from '../base/trigonometry'
import { shapeRegion } from '../level/bounds'
import { lineOf } from '../level/curve'
import { toCellPoint, toCells, type Grid } from '../level/grid'
import type { BoxOutline, PenaltyShape, SoftShape } from '../level/shape-types'
import { forEachTileRun } from '../level/tile-rows'
import { everyCapsuleSpan } from './capsule'
import { segmentsNear } from './fill'
import { forEachShapeSpan } from './paint'
import { cellIndex, type PenaltyField, type Surface } from './surface'

/** From a point to an upright ellipse round the origin, if the point is outside it. */
function distanceToEllipse(x: number, y: number, a: number, b: number): number {
  // Newton's method for the multiplier of the nearest point. The function is convex, so from below it only rises.
  let t = Math.max(0, a * x - a * a, b * y - b * b)
  for (let round = 0; round < 40; round++) {
    const u = (a * x) / (t + a * a)
    const v = (b * y) / (t + b * b)
    const step = (u * u + v * v - 1) / (2 * ((u * u) / (t + a * a) + (v * v) / (t + b * b)))
    if (!(step > 1e-12 * t)) break
    t += step
  }
  const [across, down] = [(x * t) / (t + a * a), (y * t) / (t + b * b)]
  return Math.sqrt(across * across + down * down)
}

/** Receives a cell, and the distance from its centre to a part of the shape. Both are in cells. */
type Offer = (column: number, row: number, away: number) => void

function offerBox(grid: Grid, shape: BoxOutline, falloff: number, clip: Region, offer: Offer): void {
  const { left, top, right, bottom } = intersectRegions(shapeRegion(grid, shape, falloff), clip)
  const centre = toCellPoint(grid, { x: shape.x + shape.width / 2, y: shape.y + shape.height / 2 })
  const [a, b] = [toCells(grid, shape.width / 2), toCells(grid, shape.height / 2)]
  const [sine, cosine] = sineAndCosine(shape.rotation ?? 0)
  const isRound = shape.type === 'ellipse' && a > 0 && b > 0
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const [dx, dy] = [column + 0.5 - centre.x, row + 0.5 - centre.y]
      const [x, y] = [Math.abs(dx * cosine + dy * sine), Math.abs(dy * cosine - dx * sine)]
      const [across, down] = [Math.max(x - a, 0), Math.max(y - b, 0)]
      offer(column, row, isRound ? distanceToEllipse(x, y, a, b) : Math.sqrt(across * across + down * down))
    }
  }
}

/** Offers each cell of the clip that comes within `reach` of a segment, with the distance of its centre. */
export function offerSegment(a: Point, b: Point, reach: number, clip: Region, offer: Offer): void {
  if (Math.max(a.x, b.x) + reach < clip.left || Math.min(a.x, b.x) - reach > clip.right) return
  const centre = { x: 0, y: 0 }
  const visit = (_: undefined, row: number, left: number, right: number): boolean => {
    centre.y = row + 0.5
    for (let column = Math.max(left, clip.left); column < Math.min(right, clip.right); column++) {
      centre.x = column + 0.5
      offer(column, row, distanceToSegment(centre, a, b))
    }
    return true
  }
  everyCapsuleSpan(a.x, a.y, b.x, b.y, reach, 0, clip.top, clip.bottom, visit, undefined)
}

function offerDistances(grid: Grid, shape: SoftShape, falloff: number, clip: Region, offer: Offer): void {
  if (shape.type === 'tiles') {
    const { x, y, tileSize, legend, rows } = shape
    rows.forEach((row, down) =>
      forEachTileRun(row, (codePoint, start, end) => {
        const box = {
          x: x + start * tileSize,
          y: y + down * tileSize,
          width: (end - start) * tileSize,
          height: tileSize,
        }
        if (Object.hasOwn(legend, String.fromCodePoint(codePoint)))
          offerBox(grid, { type: 'rect', ...box }, falloff, clip, offer)
      }),
    )
  } else if ('points' in shape) {
    const radius = shape.type === 'stroke' ? toCells(grid, shape.width) / 2 : 0
    const reach = radius + toCells(grid, falloff)
    for (const [a, b] of segmentsNear(grid, lineOf(shape), shape.type === 'polygon', reach, clip)) {
      offerSegment(a, b, reach, clip, (column, row, away) => offer(column, row, away - radius))
    }
  } else offerBox(grid, shape, falloff, clip, offer)
}

/** From 0 to 1 for each cell of a block, row by row. */
function fadeIn(grid: Grid, shape: SoftShape, block: Region): Float64Array {
  const fade = new Float64Array(regionSize(block))
  const placeOf = (column: number, row: number): number =>
    (row - block.top) * (block.right - block.left) + column - block.left
  const { falloff = 0 } = shape
  const reach = toCells(grid, falloff)
  const offer: Offer = (column, row, away) => {
    fade[placeOf(column, row)] = Math.max(fade[placeOf(column, row)], 1 - away / reach)
  }
  if (reach > 0) offerDistances(grid, shape, falloff, block, offer)
  forEachShapeSpan(grid, shape, block, (row, left, right) => fade.fill(1, placeOf(left, row), placeOf(right, row)))
  return fade
}

/** Visits the cells inside `clip` on which a penalty's shape lays anything, after its erasures. */
export function forEachPenalised(
  grid: Grid,
  shape: SoftShape & Pick<PenaltyShape, 'amount' | 'erasures'>,
  clip: Region,
  visit: (column: number, row: number, amount: number) => void,
): void {
  for (const band of bandsOf(intersectRegions(shapeRegion(grid, shape, shape.falloff), clip))) {
    const fade = fadeIn(grid, shape, band)
    for (const erasure of shape.erasures ?? []) {
      if (isEmptyRegion(intersectRegions(shapeRegion(grid, erasure, erasure.falloff), band))) continue
      fadeIn(grid, erasure, band).forEach((erased, at) => (fade[at] *= 1 - erased))
    }
    for (let row = band.top, at = 0; row < band.bottom; row++) {
      for (let column = band.left; column < band.right; column++, at++)
        if (fade[at] > 0) visit(column, row, shape.amount * fade[at])
    }
  }
}

/** Makes a block of a field the sum of these shapes. */
export function paintPenalty(
  surface: Surface,
  { values }: PenaltyField,
  shapes: readonly PenaltyShape[],
  block: Region,
): void {
  for (const band of bandsOf(intersectRegions(block, surface.extent))) {
    const width = band.right - band.left
    const sums = new Float64Array(regionSize(band))
    for (const shape of shapes) {
      forEachPenalised(
        surface.grid,
        shape,
        band,
        (column, row, amount) => (sums[(row - band.top) * width + column - band.left] += amount),
      )
    }
    for (let row = band.top; row < band.bottom; row++) {
      values.set(
        sums.subarray((row - band.top) * width, (row - band.top + 1) * width),
        cellIndex(surface, band.left, row),
      )
    }
  }
}
