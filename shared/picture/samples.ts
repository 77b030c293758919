/** The paint under each pixel of a picture, as cell values, with one more pixel all round. */
import { growRegion } from '../base/region'
import type { Area } from '../level/types'
import { paintRegion } from '../surface/paint'
import { cellIndex, cellValues, type Surface } from '../surface/surface'
import type { PaintedFloor } from '../world/painted-floor'
import { cellsUnder, type Picture, type PictureFrame } from './picture'

/** Pixels of an ordinary screen to a cell, between which shapes are drawn with their own outlines. */
const LEAST_ROOM = 1.5
const MOST_ROOM = 16

/** Further out a pixel is as fine as a cell, and close up the cells are what matters. */
export const showsOutlines = ({ scale, density }: PictureFrame): boolean =>
  density >= 1 && scale >= LEAST_ROOM && scale < MOST_ROOM * density

/** As it is baked. */
export function sampleCells(picture: Picture, surface: Surface): Uint8Array {
  const { columns, rows } = cellsUnder(picture)
  const { cells, extent } = surface
  const span = columns.length
  const values = new Uint8Array(span * rows.length)
  for (let y = 0; y < rows.length; y++) {
    if (y > 0 && rows[y] === rows[y - 1]) values.copyWithin(y * span, (y - 1) * span, y * span)
    else if (rows[y] >= extent.top && rows[y] < extent.bottom) {
      const start = cellIndex(surface, 0, rows[y])
      for (let x = 0; x < span; x++) {
        if (columns[x] >= extent.left && columns[x] < extent.right) values[y * span + x] = cells[start + columns[x]]
      }
    }
  }
  return values
}

/** As it is drawn. */
export function sampleShapes(
  picture: Picture,
  { surface, floor, layers }: PaintedFloor,
  areas: readonly Area[],
): Uint8Array {
  const { left, top, width, height, scale } = picture
  const pixels = growRegion({ left, top, right: left + width, bottom: top + height }, 1)
  return paintRegion(surface, floor.base, layers.values(), cellValues(areas), pixels, scale)
}
