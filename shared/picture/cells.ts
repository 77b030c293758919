import { intersectRegions, regionHolds } from '../base/region'
import { wholeRegion } from '../level/grid'
import { GROUND } from '../surface/scene-ground'
import { BARRIER_CELL, cellAt, cellIndex, type Surface } from '../surface/surface'
import { PATTERN_SIZE, type PaintLook } from './palette'
import { BLACK, blend, cellsOf, cellsUnder, colourOf, mix, OPAQUE, pixelsOf, WHITE, type Picture } from './picture'
import { sampleCells } from './samples'

/** How much of a terrain image each kind of paint hides, out of 256. */
const COVER = { barrier: 176, firstArea: 56, area: 144, rim: 208 }
/** Pixels of an ordinary screen that a cell needs before it gets a rim, or a grid line. */
const ROOM_FOR_RIM = 1.5
const ROOM_FOR_GRID = 10

/** Where a pixel holds many cells, a thin wall would fall between the middles of the pixels and look like a gap. */
function drawThinWalls(picture: Picture, surface: Surface, colour: number): void {
  const { pixels, width, height, scale } = picture
  const { left, top, right, bottom } = intersectRegions(cellsOf(picture), surface.extent)
  const { cells } = surface
  const walls = new Uint16Array(pixels.length)
  for (let row = top; row < bottom; row++) {
    const y = Math.floor((row + 0.5) * scale) - picture.top
    if (y < 0 || y >= height) continue
    const start = cellIndex(surface, 0, row)
    for (let column = left; column < right; column++) {
      if (cells[start + column] !== BARRIER_CELL) continue
      const x = Math.floor((column + 0.5) * scale) - picture.left
      if (x >= 0 && x < width) walls[y * width + x]++
    }
  }
  for (let index = 0; index < walls.length; index++) {
    if (walls[index] > 0)
      blend(pixels, index, colour, Math.min(COVER.barrier, 96 + 160 * walls[index] * scale * scale) | 0)
  }
}

/** Paints the floor's cells. Whatever the picture holds already is a terrain image, and shows through by `imageOpacity`. */
export function drawCells(
  picture: Picture,
  surface: Surface,
  palette: readonly PaintLook[],
  imageOpacity = 1,
  values = sampleCells(picture, surface),
): void {
  const { pixels, width, scale, density } = picture
  const { left, top, right, bottom } = pixelsOf(picture, wholeRegion(surface.grid))
  const span = width + 2
  const coverOf = (least: number): number => Math.round(256 - imageOpacity * (256 - least))
  const covers = palette.map((_, value) => coverOf([COVER.barrier, COVER.firstArea][value] ?? COVER.area))
  const rimCover = coverOf(COVER.rim)
  const hasRims = scale >= ROOM_FOR_RIM * density && density >= 1
  const dot = Math.round(density)
  const patternAt = (pixel: number): number => (dot === 0 ? 0 : Math.floor(pixel / dot) & (PATTERN_SIZE - 1))
  const patternColumns = Uint8Array.from({ length: width }, (_, x) => patternAt(picture.left + x))

  for (let y = top; y < bottom; y++) {
    const patternRow = patternAt(picture.top + y) * PATTERN_SIZE
    for (let x = left, index = y * width + left, at = (y + 1) * span + left + 1; x < right; x++, index++, at++) {
      const value = values[at]
      const look = palette[value]
      const isRim =
        hasRims &&
        value !== 1 &&
        (values[at - 1] !== value ||
          values[at + 1] !== value ||
          values[at - span] !== value ||
          values[at + span] !== value)
      const isMark = dot > 0 && look.pattern[patternRow + patternColumns[x]] === 1
      const colour = isRim ? look.rim : isMark ? look.ink : look.colour
      const image = pixels[index]
      pixels[index] = OPAQUE | (image >>> 24 < 128 ? colour : mix(image, colour, isRim ? rimCover : covers[value]))
    }
  }
  if (scale < 1 && density >= 1) drawThinWalls(picture, surface, palette[BARRIER_CELL].colour)
}

function forEachBorrowedPixel(picture: Picture, surface: Surface, visit: (x: number, y: number) => void): void {
  const { columns, rows } = cellsUnder(picture)
  rows.forEach((row, y) =>
    columns.forEach((column, x) => {
      if (
        regionHolds(surface.extent, column, row) &&
        surface.scene?.kinds[cellIndex(surface, column, row)] === GROUND.borrowed
      )
        visit(x - 1, y - 1)
    }),
  )
}

function clearBorrowed(picture: Picture, surface: Surface, values: Uint8Array): void {
  forEachBorrowedPixel(picture, surface, (x, y) => (values[(y + 1) * (picture.width + 2) + x + 1] = BARRIER_CELL))
}

/** Dims the ground that a floor from a scene only borrows, which is painted on the floor that owns it. */
export function drawBorrowed(picture: Picture, surface: Surface): void {
  const { pixels, width, height } = picture
  forEachBorrowedPixel(picture, surface, (x, y) => {
    if (x >= 0 && x < width && y >= 0 && y < height) blend(pixels, y * width + x, colourOf('#23262f'), 130)
  })
}

/** Shows another floor faintly: its paint through the barriers of `shown`, and its outline over the rest. */
export function drawOtherFloor(picture: Picture, other: Surface, shown: Surface, palette: readonly PaintLook[]): void {
  const { pixels, width } = picture
  const { left, top, right, bottom } = pixelsOf(picture, other.extent)
  if (left >= right || top >= bottom) return
  const { columns, rows } = cellsUnder(picture)
  const values = sampleCells(picture, other)
  if (other.scene) clearBorrowed(picture, other, values)
  const span = width + 2
  const isAbove = other.elevation > shown.elevation
  for (let y = top; y < bottom; y++) {
    for (let x = left, at = (y + 1) * span + left + 1; x < right; x++, at++) {
      if (values[at] === BARRIER_CELL) continue
      const isRim = !(values[at - 1] && values[at + 1] && values[at - span] && values[at + span])
      const isOverBarrier = cellAt(shown, columns[x + 1], rows[y + 1]) === BARRIER_CELL
      if (isRim) blend(pixels, y * width + x, WHITE, isOverBarrier ? 40 : 96)
      else if (isOverBarrier || isAbove) blend(pixels, y * width + x, palette[values[at]].colour, 48)
    }
  }
}

const RAIL = colourOf('#4a2e17')

/** Draws a floor in full over what it spans, with a rail and a shadow. `values` are of its own paint. */
export function drawBridge(picture: Picture, values: Uint8Array, palette: readonly PaintLook[]): void {
  const { pixels, width, height } = picture
  const span = width + 2
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = (y + 1) * span + 1; x < width; x++, at++) {
      const isRail = !(values[at - 1] && values[at + 1] && values[at - span] && values[at + span])
      if (values[at] !== BARRIER_CELL)
        pixels[y * width + x] = OPAQUE | mix(palette[values[at]].colour, RAIL, isRail ? 256 : 56)
      else if (values[at - span - 1] !== BARRIER_CELL) blend(pixels, y * width + x, RAIL, 220)
    }
  }
}

/** A line along each cell's top and left, once cells are large enough. */
export function drawGrid(picture: Picture, surface: Surface): void {
  const { pixels, width, scale, density } = picture
  if (density < 1 || scale < ROOM_FOR_GRID * density) return
  const { left, top, right, bottom } = pixelsOf(picture, wholeRegion(surface.grid))
  const { columns, rows } = cellsUnder(picture)
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (rows[y] === rows[y + 1] && columns[x] === columns[x + 1]) continue
      const isDark = cellAt(surface, columns[x + 1], rows[y + 1]) === BARRIER_CELL
      blend(pixels, y * width + x, isDark ? WHITE : BLACK, isDark ? 10 : 22)
    }
  }
}
