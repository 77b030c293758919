/** The analysis overlays: islands, clearance, and the cost of getting everywhere. */
import { clearanceAt } from '../checks/clearance'
import type { NodeField } from '../checks/node-fields'
import type { Walker } from '../surface/walker'
import { BLACK, blend, colourOf, mix, pixelsOf, WHITE, type Colour, type Picture } from './picture'

export const MAIN_ISLAND = '#2fbf9b'
export const OTHER_ISLANDS = ['#ff5fa2', '#ffb02e', '#9b7bff', '#ff6b3d', '#4fb4ff', '#f2ee5a', '#e07bff', '#ffffff']
/** From the least value to the greatest. Lightness runs one way, so that it reads without hue. */
export const RAMP = ['#fde725', '#7ad151', '#22a884', '#2a788e', '#414487', '#440154']
export const TOO_TIGHT = '#f0483e'

const ISLAND_COLOURS = OTHER_ISLANDS.map(colourOf)
const RAMP_COLOURS = RAMP.map(colourOf)
const TINT = 150

function rampColour(share: number): Colour {
  const position = Math.min(Math.max(share, 0), 1) * (RAMP.length - 1)
  const below = Math.min(Math.floor(position), RAMP.length - 2)
  return mix(RAMP_COLOURS[below], RAMP_COLOURS[below + 1], Math.round(256 * (position - below)))
}

function valueIn({ extent, values }: NodeField, column: number, row: number): number {
  if (column < extent.left || column >= extent.right || row < extent.top || row >= extent.bottom) return NaN
  return values[(row - extent.top) * (extent.right - extent.left) + column - extent.left]
}

/** At a point given in boxes: between the four nodes round it where all are reached, or else of its own box. */
function smoothValue(field: NodeField, x: number, y: number): number {
  const [column, row] = [Math.floor(x - 0.5), Math.floor(y - 0.5)]
  const [across, down] = [x - 0.5 - column, y - 0.5 - row]
  const upper = valueIn(field, column, row) * (1 - across) + valueIn(field, column + 1, row) * across
  const lower = valueIn(field, column, row + 1) * (1 - across) + valueIn(field, column + 1, row + 1) * across
  const value = upper * (1 - down) + lower * down
  return Number.isFinite(value) ? value : valueIn(field, Math.floor(x), Math.floor(y))
}

/** Visits each pixel over the field, with its place in boxes. */
function forEachPixel(picture: Picture, field: NodeField, visit: (pixel: number, x: number, y: number) => void): void {
  const scale = picture.scale * field.spacing
  const { left, top, right, bottom } = pixelsOf({ ...picture, scale }, field.extent)
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      visit(y * picture.width + x, (picture.left + x + 0.5) / scale, (picture.top + y + 0.5) / scale)
    }
  }
}

export function drawIslands(picture: Picture, field: NodeField): void {
  const main = colourOf(MAIN_ISLAND)
  forEachPixel(picture, field, (pixel, x, y) => {
    const island = valueIn(field, Math.floor(x), Math.floor(y))
    if (Number.isNaN(island)) blend(picture.pixels, pixel, BLACK, 110)
    else if (island === 0) blend(picture.pixels, pixel, main, 110)
    else blend(picture.pixels, pixel, ISLAND_COLOURS[(island - 1) % ISLAND_COLOURS.length], 200)
  })
}

/** The ramp runs from 0 to the budget, along which a line is drawn. Beyond it the ground is dimmed. */
export function drawCosts(picture: Picture, field: NodeField, budget: number): void {
  const line = (2 * Math.max(picture.density, 0.5)) / (picture.scale * field.spacing)
  forEachPixel(picture, field, (pixel, x, y) => {
    const cost = smoothValue(field, x, y)
    if (!(cost <= budget)) return blend(picture.pixels, pixel, BLACK, cost < Infinity ? 70 : 150)
    const isBeyond = (across: number, down: number): boolean => {
      const other = smoothValue(field, x + across, y + down)
      return other > budget && other < Infinity
    }
    const isOnLine = isBeyond(line, 0) || isBeyond(-line, 0) || isBeyond(0, line) || isBeyond(0, -line)
    blend(picture.pixels, pixel, isOnLine ? WHITE : rampColour(cost / budget), isOnLine ? 255 : TINT + 20)
  })
}

/** In cells: the clearance at which the ramp ends. */
export function clearanceRange({ radius }: Pick<Walker, 'radius'>): number {
  return Math.ceil(radius) + 8
}

/** Red where the agent's centre cannot go, and along the ramp from there, which fades out over open ground. */
export function drawClearance(picture: Picture, walker: Walker): void {
  const { pixels, width, scale } = picture
  const { left, top, right, bottom } = pixelsOf(picture, walker.surface.extent)
  const most = clearanceRange(walker)
  const tight = colourOf(TOO_TIGHT)
  const block = 2 * Math.ceil(picture.density)
  const middleOf = (pixel: number): number => ((Math.floor(pixel / block) + 0.5) * block) / scale
  const rooms = new Float32Array(width)
  for (let y = top; y < bottom; y++) {
    const isNewRow = y === top || (picture.top + y) % block === 0
    for (let x = left; x < right; x++) {
      if (isNewRow && x > left && (picture.left + x) % block !== 0) rooms[x] = rooms[x - 1]
      else if (isNewRow)
        rooms[x] = clearanceAt(walker.blocked, middleOf(picture.left + x), middleOf(picture.top + y), most)
      const share = (rooms[x] - walker.radius) / (most - walker.radius)
      if (rooms[x] === 0) blend(pixels, y * width + x, BLACK, TINT)
      else if (share < 0) blend(pixels, y * width + x, tight, 200)
      else blend(pixels, y * width + x, rampColour(0.8 * share), Math.round(TINT * Math.min(1, 3 - 3 * share)))
    }
  }
}
