/** Open ground on which one agent still cannot stand: what is too steep, and the margin that it keeps from walls. */
import { blockedRuns } from '../surface/mask'
import { cellAt } from '../surface/surface'
import { isTooSteep, type GroundLimits, type Walker } from '../surface/walker'
import { blend, cellsOf, cellsUnder, colourOf, pixelsOf, type Picture } from './picture'

const STEEP = colourOf('#e5484d')
const MARGIN = colourOf('#170f2b')

/** Red hatching, except where the agent may not go in any case. */
export function drawSteep(picture: Picture, limits: GroundLimits): void {
  const { surface, costs } = limits
  if (!surface.heights) return
  const { pixels, width, density } = picture
  const { left, top, right, bottom } = pixelsOf(picture, surface.extent)
  const { columns, rows } = cellsUnder(picture)
  const dot = Math.max(1, Math.round(density))
  const steep = new Uint8Array(width)
  for (let y = top; y < bottom; y++) {
    const row = rows[y + 1]
    const isNewRow = y === top || row !== rows[y]
    for (let x = left; x < right; x++) {
      const column = columns[x + 1]
      if (isNewRow && x > left && column === columns[x]) steep[x] = steep[x - 1]
      else if (isNewRow) {
        steep[x] = isTooSteep(limits, column, row) && costs[cellAt(surface, column, row)] < Infinity ? 1 : 0
      }
      if (steep[x] === 0) continue
      const isStripe = density >= 1 && (picture.left + x + picture.top + y) % (6 * dot) < dot
      blend(pixels, y * width + x, STEEP, isStripe ? 170 : 56)
    }
  }
}

/** Whether the margin would be at least a pixel wide. */
export function marginShows(radius: number, scale: number): boolean {
  return radius * scale >= 1
}

/**
 * Shades all that lies within the agent's radius of a blocked cell, which is where its centre never goes. Where `values`
 * has shapes with their own outlines, it shades the rest of their cells too.
 */
export function drawMargin(picture: Picture, { surface, blocked, radius, costs }: Walker, values?: Uint8Array): void {
  const { pixels, width, scale } = picture
  if (!marginShows(radius, scale)) return
  const { left, top, right, bottom } = pixelsOf(picture, surface.extent)
  const cells = cellsOf(picture)
  const reach = Math.ceil(radius)
  const firstRow = cells.top - reach
  const runs = Array.from({ length: cells.bottom + reach - firstRow + 1 }, (_, offset) =>
    blockedRuns(blocked, firstRow + offset, cells.left - reach, cells.right + reach),
  )
  const near = new Uint8Array(width)
  const pixelAt = (cell: number): number => Math.max(0, Math.ceil(cell * scale - 0.5) - picture.left)
  const markRuns = (row: number, beyond: number, value: number): void => {
    const ends = runs[row - firstRow]
    for (let at = 0; at < ends.length; at += 2)
      near.fill(value, pixelAt(ends[at] - beyond), pixelAt(ends[at + 1] + beyond))
  }
  for (let y = top; y < bottom; y++) {
    const middle = (picture.top + y + 0.5) / scale
    near.fill(0)
    for (let row = Math.floor(middle - radius); row < middle + radius; row++) {
      const away = Math.max(0, row - middle, middle - row - 1)
      if (away < radius) markRuns(row, Math.sqrt(radius * radius - away * away), 1)
    }
    if (!values) markRuns(Math.floor(middle), 0, 0)
    for (let x = left; x < right; x++) {
      if (near[x] === 1 && (!values || costs[values[(y + 1) * (width + 2) + x + 1]] < Infinity))
        blend(pixels, y * width + x, MARGIN, values ? 36 : 64)
    }
  }
}
