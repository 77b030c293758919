import { growRegion, intersectRegions } from '../base/region'
import { toCellPoint, toCells } from '../level/grid'
import type { Heightmap } from '../level/types'
import type { Surface } from './surface'

/** A decoded heightmap: one sample a pixel, top row first, from 0 (black) to `white`. */
export interface HeightImage {
  columns: number
  rows: number
  samples: Uint8Array | Uint16Array
  white: number
}

/** By the heightmap's `file`, as the level spells it. */
export type HeightImages = ReadonlyMap<string, HeightImage>

/** For each of `count` corners from `first`: where it falls among `pixels`, which span `length` cells from `start`. */
function pixelPositions(first: number, count: number, start: number, length: number, pixels: number): Float64Array {
  const position = (index: number): number => ((first + index - start) * (pixels - 1)) / length
  return Float64Array.from({ length: count }, (_, index) => Math.min(Math.max(position(index) || 0, 0), pixels - 1))
}

/** The height of each corner of the surface's cells. Beyond the heightmap's box its edge continues. */
export function sampleHeights(
  { grid, extent, stride }: Surface,
  elevation: number,
  heightmap: Heightmap,
  image: HeightImage,
): Float32Array {
  const { box, min, max } = heightmap
  const { columns, rows, samples, white } = image
  const corner = box ? toCellPoint(grid, box) : { x: 0, y: 0 }
  const width = box ? toCells(grid, box.width) : grid.columns
  const height = box ? toCells(grid, box.height) : grid.rows
  const xs = pixelPositions(extent.left, stride + 1, corner.x, width, columns)
  const ys = pixelPositions(extent.top, extent.bottom - extent.top + 1, corner.y, height, rows)
  const heights = new Float32Array(xs.length * ys.length)
  const stretchRow = (row: number): Float64Array => {
    const line = new Float64Array(xs.length)
    for (let each = 0, first = Math.min(row, rows - 1) * columns; each < xs.length; each++) {
      const left = xs[each] | 0
      const sample = samples[first + left]
      line[each] = sample + (samples[first + Math.min(left + 1, columns - 1)] - sample) * (xs[each] - left)
    }
    return line
  }
  let held = { row: NaN, upper: xs, lower: xs }
  ys.forEach((position, at) => {
    const y = heightmap.flipY ? rows - 1 - position : position
    const row = Math.floor(y)
    if (row !== held.row)
      held = { row, upper: row === held.row + 1 ? held.lower : stretchRow(row), lower: stretchRow(row + 1) }
    const { upper, lower } = held
    for (let each = 0, index = at * xs.length; each < xs.length; each++, index++) {
      heights[index] = elevation + min + ((upper[each] + (lower[each] - upper[each]) * (y - row)) / white) * (max - min)
    }
  })
  return heights
}

/** The world height at a point given in cells. Corners below `waterline` count as being at it. */
export function heightAt(surface: Surface, x: number, y: number, waterline = -Infinity): number {
  const { heights, extent, stride } = surface
  if (!heights || stride === 0) return Math.max(surface.elevation, waterline)
  const rows = extent.bottom - extent.top
  const localX = Math.min(Math.max(x - extent.left, 0), stride)
  const localY = Math.min(Math.max(y - extent.top, 0), rows)
  const column = Math.min(localX | 0, stride - 1)
  const row = Math.min(localY | 0, rows - 1)
  const corner = row * (stride + 1) + column
  const upperLeft = Math.max(heights[corner], waterline)
  const lowerLeft = Math.max(heights[corner + stride + 1], waterline)
  const upper = upperLeft + (Math.max(heights[corner + 1], waterline) - upperLeft) * (localX - column)
  const lower = lowerLeft + (Math.max(heights[corner + stride + 2], waterline) - lowerLeft) * (localX - column)
  return upper + (lower - upper) * (localY - row)
}

/** The mean of the gradients in a block of cells depends only on the corners along its border. */
function smoothedSquaredGradient(
  surface: Surface,
  heights: Float32Array,
  column: number,
  row: number,
  waterline: number,
): number {
  const { extent, stride, slopeSmoothing, grid } = surface
  const cell = { left: column, top: row, right: column + 1, bottom: row + 1 }
  const { left, top, right, bottom } = intersectRegions(growRegion(cell, slopeSmoothing), extent)
  const first = (top - extent.top) * (stride + 1) + left - extent.left
  const sumAcross = (count: number, step: number, span: number): number => {
    let sum = 0
    for (let each = 0, corner = first; each <= count; each++, corner += step) {
      const rise = Math.max(heights[corner + span], waterline) - Math.max(heights[corner], waterline)
      sum += each === 0 || each === count ? rise / 2 : rise
    }
    return sum / ((right - left) * (bottom - top) * grid.cellSize)
  }
  const across = sumAcross(bottom - top, stride + 1, right - left)
  const down = sumAcross(right - left, 1, (bottom - top) * (stride + 1))
  return across * across + down * down
}

/** The square of the gradient at the centre of a cell inside the extent: the tangent of its slope, squared. */
export function squaredGradient(surface: Surface, column: number, row: number, waterline = -Infinity): number {
  const { heights, extent, stride } = surface
  if (!heights) return 0
  if (surface.slopeSmoothing > 0) return smoothedSquaredGradient(surface, heights, column, row, waterline)
  const corner = (row - extent.top) * (stride + 1) + column - extent.left
  const falling = Math.max(heights[corner + stride + 2], waterline) - Math.max(heights[corner], waterline)
  const rising = Math.max(heights[corner + 1], waterline) - Math.max(heights[corner + stride + 1], waterline)
  // The two diagonals are at right angles too, and √2 cells long.
  return (falling * falling + rising * rising) / (2 * surface.grid.cellSize * surface.grid.cellSize)
}

/** The lowest and highest corner of the floor. */
export function heightRange({ heights, elevation }: Surface): { min: number; max: number } {
  if (!heights) return { min: elevation, max: elevation }
  let min = Infinity
  let max = -Infinity
  for (let index = 0; index < heights.length; index++) {
    min = Math.min(min, heights[index])
    max = Math.max(max, heights[index])
  }
  return { min, max }
}
