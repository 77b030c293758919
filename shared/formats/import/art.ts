/** Composes a map's art from its tileset images, for the terrain image. */
import type { Box } from '../../base/geometry'
import { InputError, within } from '../../base/input-error'
import { checkLimit } from '../../base/limits'
import { shapeBox } from '../../level/bounds'
import { growBox, pathOf } from '../../level/edits/hit'
import type { Outline } from '../../level/shape-types'
import { decodeImage } from '../image/decode'
import { toPicture, type Picture } from '../image/image'
import { SOURCE_LIMITS } from '../limits'
import type { Folder, ImageName } from '../source-file'
import type { ArtRequest } from './source'
import { chain, invert, move, scale, transformPoint, type Matrix } from './transform'

/** Draws a sprite, moved by x and y. */
export type Stamp = (x: number, y: number) => void

export interface Art {
  picture: Picture
  /** Nothing, and one warning, for an image that cannot be read. */
  load(image: ImageName): Picture | undefined
  /** `matrix` leads from the pixels of `part`, measured from its corner, to the map. */
  stampOf(sheet: Picture, part: Box, matrix: Matrix, opacity: number): Stamp
  /** False once so much has been drawn that the rest is left out. */
  hasRoom(): boolean
}

/** Pixels that may be drawn, for each pixel of the largest picture. */
const OVERDRAW = 16

function blend(to: Picture['samples'], at: number, from: Picture['samples'], source: number, opacity: number): void {
  const over = (from[source + 3] / 255) * opacity
  if (over === 0) return
  if (over === 1) {
    for (let each = 0; each < 4; each++) to[at + each] = from[source + each]
    return
  }
  const under = (to[at + 3] / 255) * (1 - over)
  for (let each = 0; each < 3; each++) {
    to[at + each] = (from[source + each] * over + to[at + each] * under) / (over + under)
  }
  to[at + 3] = (over + under) * 255
}

function clearColour(picture: Picture, colour: number | undefined): Picture {
  const { samples } = picture
  for (let at = 0; colour !== undefined && at < samples.length; at += 4) {
    if (((samples[at] << 16) | (samples[at + 1] << 8) | samples[at + 2]) === colour) samples[at + 3] = 0
  }
  return picture
}

function imageLoader(warn: ArtRequest['warn']): Art['load'] {
  const byName = new Map<Folder, Map<string, Picture | undefined>>()
  let pixels = 0
  const read = ({ folder, name, clear }: ImageName): Picture | undefined => {
    try {
      const { bytes } = folder.open(name, 'image')
      return within(name, () => {
        checkLimit(pixels, SOURCE_LIMITS.pixels, 'the number of pixels in the map’s images')
        const image = decodeImage(bytes)
        pixels += image.columns * image.rows
        return clearColour(toPicture(image), clear)
      })
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      warn(`${error.message}; its art is left out`)
      return undefined
    }
  }
  return (image) => {
    const known = byName.get(image.folder) ?? new Map<string, Picture | undefined>()
    byName.set(image.folder, known)
    if (!known.has(image.name)) known.set(image.name, read(image))
    return known.get(image.name)
  }
}

/** `background` is `#rrggbb` or `#aarrggbb`. */
export function createArt(
  { box, warn, load = imageLoader(warn), mostPixels = SOURCE_LIMITS.artPixels }: ArtRequest,
  background = '',
): Art {
  const { width, height } = box
  const zoom = Math.min(1, Math.sqrt(mostPixels / (width * height)), 16_384 / Math.max(width, height))
  const [columns, rows] = [width, height].map((side) => Math.max(1, Math.round(side * zoom)))
  const samples = new Uint8ClampedArray(columns * rows * 4)
  const colour = /^#(?:[\da-f]{2})?([\da-f]{6})$/i.exec(background)?.[1]
  if (colour) {
    const pixel = Uint8Array.from([0, 2, 4, 6], (at) => parseInt(`${colour}ff`.slice(at, at + 2), 16))
    new Uint32Array(samples.buffer).fill(new Uint32Array(pixel.buffer)[0])
  }
  const [across, down] = [columns / width, rows / height]
  let room = OVERDRAW * SOURCE_LIMITS.artPixels

  const stampOf: Art['stampOf'] = (sheet, part, matrix, opacity) => {
    const toPixels = chain(matrix, move(-box.x, -box.y), scale(across, down))
    const corners = [0, part.width].flatMap((x) => [0, part.height].map((y) => transformPoint(toPixels, [x, y])))
    const reach = shapeBox({ type: 'polygon', points: corners })
    const [a, b, c, d, e, f] = invert(toPixels)
    const partWidth = Math.min(part.width, sheet.columns - part.x)
    const partHeight = Math.min(part.height, sheet.rows - part.y)
    return (x, y) => {
      const [shiftX, shiftY] = [x * across, y * down]
      const left = Math.max(0, Math.floor(reach.x + shiftX))
      const right = Math.min(columns, Math.ceil(reach.x + reach.width + shiftX))
      const bottom = Math.min(rows, Math.ceil(reach.y + reach.height + shiftY))
      room--
      for (let row = Math.max(0, Math.floor(reach.y + shiftY)); row < bottom && left < right && room > 0; row++) {
        room -= right - left
        for (let column = left; column < right; column++) {
          const u = a * (column + 0.5 - shiftX) + c * (row + 0.5 - shiftY) + e
          const v = b * (column + 0.5 - shiftX) + d * (row + 0.5 - shiftY) + f
          if (!(u >= 0 && v >= 0 && u < partWidth && v < partHeight)) continue
          const source = Math.floor(part.y + v) * sheet.columns + Math.floor(part.x + u)
          blend(samples, (row * columns + column) * 4, sheet.samples, source * 4, opacity)
        }
      }
    }
  }
  return { picture: { columns, rows, samples }, load, stampOf, hasRoom: () => room > 0 }
}

/** A faint line round an object that has no art of its own, or a small square for a point. `colour` is `#rrggbb`. */
export function drawObject(art: Art, outline: Outline, colour = '#ffffff'): void {
  const samples = Uint8Array.from([1, 3, 5, 7], (at) => parseInt(`${colour.slice(0, 7)}ff`.slice(at, at + 2), 16))
  const box = shapeBox(outline)
  const points = pathOf(box.width + box.height > 0 ? outline : { type: 'rect', ...growBox(box, 3) })
  points.forEach(([x, y], at) => {
    const next = points.at(at + 1) ?? (outline.type === 'stroke' && box.width + box.height > 0 ? undefined : points[0])
    if (!next || (next[0] === x && next[1] === y) || !art.hasRoom()) return
    const [across, down] = [next[0] - x, next[1] - y]
    const length = Math.hypot(across, down)
    const pixel = { x: 0, y: 0, width: 1, height: 1 }
    art.stampOf(
      { columns: 1, rows: 1, samples },
      pixel,
      [across, down, -down / length, across / length, 0, 0],
      0.6,
    )(x, y)
  })
}
