import { InputError } from '../../base/input-error'
import { SOURCE_LIMITS } from '../limits'

/** Samples as the file stores them, top row first, with no gamma or profile applied. */
export interface Image {
  columns: number
  rows: number
  /** Grey; grey and alpha; red, green and blue; or those and alpha. */
  channels: 1 | 2 | 3 | 4
  samples: Uint8Array | Uint16Array
  /** The sample of full brightness. */
  white: number
  /** Its colours are only near to those that were drawn. */
  lossy?: boolean
}

/** Eight bits each of red, green, blue and alpha. */
export interface Picture {
  columns: number
  rows: number
  samples: Uint8Array | Uint8ClampedArray
}

export function checkImageSize(columns: number, rows: number): void {
  const { pixels, imageSide } = SOURCE_LIMITS
  if (!(columns >= 1 && rows >= 1)) throw new InputError('the image has no pixels')
  if (columns <= imageSide && rows <= imageSide && columns * rows <= pixels) return
  throw new InputError(`${columns} by ${rows} pixels is past the limit of ${pixels} pixels and ${imageSide} a side`)
}

/** A pixel as 0xRRGGBB. */
export function colourAt({ channels, samples, white }: Image, pixel: number): number {
  const at = pixel * channels
  const scale = 255 / white
  const red = Math.round(samples[at] * scale)
  if (channels < 3) return red * 0x010101
  return (red << 16) | (Math.round(samples[at + 1] * scale) << 8) | Math.round(samples[at + 2] * scale)
}

/** From 0 for transparent to 1. */
export function opacityAt({ channels, samples, white }: Image, pixel: number): number {
  return channels % 2 === 1 ? 1 : samples[(pixel + 1) * channels - 1] / white
}

/** From 0 for black to 1, by the weights of Rec. 601. */
export function brightnessAt({ channels, samples, white }: Image, pixel: number): number {
  const at = pixel * channels
  if (channels < 3) return samples[at] / white
  return (299 * samples[at] + 587 * samples[at + 1] + 114 * samples[at + 2]) / (1000 * white)
}

/** An image of more than `mostPixels` is thinned out. */
export function toPicture(image: Image, mostPixels = Infinity): Picture {
  const step = Math.max(1, Math.ceil(Math.sqrt((image.columns * image.rows) / mostPixels)))
  const [columns, rows] = [Math.ceil(image.columns / step), Math.ceil(image.rows / step)]
  const samples = new Uint8Array(columns * rows * 4)
  const view = new DataView(samples.buffer)
  for (let index = 0; index < columns * rows; index++) {
    const pixel = step * (Math.floor(index / columns) * image.columns + (index % columns))
    view.setInt32(index * 4, (colourAt(image, pixel) << 8) | Math.round(opacityAt(image, pixel) * 255))
  }
  return { columns, rows, samples }
}

export function flipPicture({ columns, rows, samples }: Picture): Picture {
  const flipped = new Uint8Array(samples.length)
  const stride = columns * 4
  for (let row = 0; row < rows; row++) {
    flipped.set(samples.subarray(row * stride, (row + 1) * stride), (rows - 1 - row) * stride)
  }
  return { columns, rows, samples: flipped }
}
