import type { Region } from '../base/region'

/** Which part of a level a picture shows, and how large. */
export interface PictureFrame {
  /** Pixels from the level's top left corner to the picture's. */
  left: number
  top: number
  width: number
  height: number
  /** Pixels to a cell. */
  scale: number
  /** Pixels to a pixel of an ordinary screen, which sizes patterns and lines. Below 1 it is a quick draft. */
  density: number
}

export interface Picture extends PictureFrame {
  /** Row by row. Seen as bytes it is red, green, blue and alpha, not premultiplied. */
  pixels: Int32Array
}

/** Red in the lowest byte, as in `pixels`, with no alpha. */
export type Colour = number

export const WHITE: Colour = 0xffffff
export const BLACK: Colour = 0
export const OPAQUE = 0xff << 24

/** A clear picture. */
export function createPicture(frame: PictureFrame): Picture {
  const { left, top, width, height, scale, density } = frame
  return { left, top, width, height, scale, density, pixels: new Int32Array(width * height) }
}

/** From `#rrggbb`. */
export function colourOf(hex: string): Colour {
  const value = parseInt(hex.slice(1), 16)
  return (value >> 16) | (value & 0xff00) | ((value & 0xff) << 16)
}

export function hexOf(colour: Colour): string {
  return `#${[0, 8, 16].map((shift) => ((colour >> shift) & 255).toString(16).padStart(2, '0')).join('')}`
}

export function isLight(colour: Colour): boolean {
  return 0.3 * (colour & 255) + 0.59 * ((colour >> 8) & 255) + 0.11 * (colour >> 16) > 140
}

/** `share` of the way from one colour to the other, out of 256. Red and blue go through one multiplication together. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  const rest = 256 - share
  const redAndBlue = (Math.imul(from & 0xff00ff, rest) + Math.imul(to & 0xff00ff, share)) >>> 8
  const green = ((from & 0xff00) * rest + (to & 0xff00) * share) >>> 8
  return (redAndBlue & 0xff00ff) | (green & 0xff00)
}

/** Lays a colour over a pixel. `alpha` is a whole number from 0 to 255. */
export function blend(pixels: Int32Array, index: number, colour: Colour, alpha: number): void {
  const under = pixels[index]
  const underAlpha = under >>> 24
  if (underAlpha === 255) pixels[index] = OPAQUE | mix(under, colour, alpha + (alpha >> 7))
  else if (underAlpha === 0) pixels[index] = (alpha << 24) | colour
  else {
    const total = alpha + (((underAlpha * (255 - alpha)) / 255) | 0)
    pixels[index] = (total << 24) | mix(under, colour, ((256 * alpha) / total) | 0)
  }
}

/** The cells under the middles of the pixels. Entry `i + 1` is for pixel `i`, so that each has both neighbours. */
export function cellsUnder({ left, top, width, height, scale }: PictureFrame): {
  columns: Int32Array
  rows: Int32Array
} {
  const along = (first: number, count: number): Int32Array => {
    const cells = new Int32Array(count + 2)
    for (let index = 0; index < cells.length; index++) cells[index] = Math.floor((first + index - 0.5) / scale)
    return cells
  }
  return { columns: along(left, width), rows: along(top, height) }
}

/** The pixels whose middles lie in a block of cells, counted from the picture's corner and cut to it. */
export function pixelsOf({ left, top, width, height, scale }: PictureFrame, cells: Region): Region {
  const edge = (cell: number, first: number, count: number): number =>
    Math.min(count, Math.max(0, Math.ceil(cell * scale - 0.5) - first))
  return {
    left: edge(cells.left, left, width),
    top: edge(cells.top, top, height),
    right: edge(cells.right, left, width),
    bottom: edge(cells.bottom, top, height),
  }
}

/** The block of cells that the picture touches. */
export function cellsOf({ left, top, width, height, scale }: PictureFrame): Region {
  return {
    left: Math.floor(left / scale),
    top: Math.floor(top / scale),
    right: Math.ceil((left + width) / scale),
    bottom: Math.ceil((top + height) / scale),
  }
}
