/** The lie of the land: hill shading and contours. */
import { heightAt, heightRange } from '../surface/heights'
import type { Surface } from '../surface/surface'
import { BLACK, blend, colourOf, pixelsOf, WHITE, type Picture } from './picture'

const CONTOUR = colourOf('#2a1c0e')
const CONTOURS_IN_RANGE = 20

/**
 * A value for each pixel, with one more column and row. `valueAt` is asked only at cell corners, no closer than two
 * pixels apart, and is given the cells between them.
 */
function sampleField(picture: Picture, valueAt: (x: number, y: number, step: number) => number): Float32Array {
  const { left, top, width, height, scale } = picture
  const step = Math.ceil(2 / scale)
  const position = (pixel: number): number => (pixel + 0.5) / scale / step
  const first = Math.floor(position(left))
  const count = Math.floor(position(left + width)) - first + 2
  const across = Float64Array.from({ length: width + 1 }, (_, x) => position(left + x) - first)
  const corners = new Float32Array(count)
  const sampleRow = (row: number, into: Float32Array): void => {
    for (let column = 0; column < count; column++) corners[column] = valueAt((first + column) * step, row * step, step)
    for (let x = 0; x <= width; x++) {
      const column = across[x] | 0
      into[x] = corners[column] + (corners[column + 1] - corners[column]) * (across[x] - column)
    }
  }
  const field = new Float32Array((width + 1) * (height + 1))
  const upper = new Float32Array(width + 1)
  const lower = new Float32Array(width + 1)
  let row = Math.floor(position(top)) - 1
  sampleRow(row + 1, lower)
  for (let y = 0, index = 0; y <= height; y++) {
    while (position(top + y) >= row + 1) {
      upper.set(lower)
      sampleRow(++row + 1, lower)
    }
    const down = position(top + y) - row
    for (let x = 0; x <= width; x++) field[index++] = upper[x] + (lower[x] - upper[x]) * down
  }
  return field
}

/** Lights the ground from the top left. The sea is flat. */
export function drawShading(picture: Picture, surface: Surface): void {
  if (!surface.heights) return
  const { pixels, width } = picture
  const { left, top, right, bottom } = pixelsOf(picture, surface.extent)
  const { seaLevel = -Infinity, grid } = surface
  const light = sampleField(picture, (x, y, step) => {
    const rise = heightAt(surface, x + step, y + step, seaLevel) - heightAt(surface, x - step, y - step, seaLevel)
    const gradient = rise / (2 * Math.SQRT2 * step * grid.cellSize)
    return gradient / (0.6 + Math.abs(gradient))
  })
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const value = light[y * (width + 1) + x]
      if (value > 0) blend(pixels, y * width + x, WHITE, (value * 64) | 0)
      else if (value < 0) blend(pixels, y * width + x, BLACK, (value * -128) | 0)
    }
  }
}

const intervals = new WeakMap<Float32Array, number>()

/** The height from one contour to the next: 1, 2 or 5 times a power of ten. A flat floor has none. */
export function contourInterval(surface: Surface): number | undefined {
  if (!surface.heights) return undefined
  if (!intervals.has(surface.heights)) {
    const { min, max } = heightRange(surface)
    const least = (max - min) / CONTOURS_IN_RANGE
    const power = 10 ** Math.floor(Math.log10(least))
    intervals.set(surface.heights, power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10))
  }
  return intervals.get(surface.heights) || undefined
}

/** Every fifth line is darker. */
export function drawContours(picture: Picture, surface: Surface): void {
  const interval = contourInterval(surface)
  if (!interval || picture.density < 1) return
  const { pixels, width } = picture
  const { left, top, right, bottom } = pixelsOf(picture, surface.extent)
  const levels = sampleField(picture, (x, y) => heightAt(surface, x, y) / interval)
  for (let y = top; y < bottom; y++) {
    for (let x = left, at = y * (width + 1) + left; x < right; x++, at++) {
      const here = Math.floor(levels[at])
      const beside = Math.floor(levels[at + 1])
      const next = beside === here ? Math.floor(levels[at + width + 1]) : beside
      if (next !== here) blend(pixels, y * width + x, CONTOUR, Math.max(here, next) % 5 === 0 ? 170 : 84)
    }
  }
}
