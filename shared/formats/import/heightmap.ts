import { InputError } from '../../base/input-error'
import { decodeImage } from '../image/decode'
import { RAW_EXTENSIONS } from '../image/defaults'
import { decodeHeights } from '../image/heights'
import { toPicture } from '../image/image'
import { extensionOf, type SourceFile } from '../source-file'
import { wordsOf } from './guess'
import type { ImportFormat, ImportOptions } from './source'

const NAMED_HEIGHTS = /(height(map|field)?s?|elevation)$|^(elev|dem|dtm|dsm|displacement|altitude|hmap)$/

export const isNamedHeights = (name: string): boolean => wordsOf(name).some((word) => NAMED_HEIGHTS.test(word))

/** A mask has a few greys with sharp edges between them, and a photograph is rough. Heights have many, and run smoothly. */
function holdsHeights(file: SourceFile): boolean {
  const image = decodeImage(file.bytes)
  const { columns, rows, channels, samples, white } = image
  const seen = new Uint8Array(white + 1)
  let [least, most, changes, steps] = [white, 0, 0, 0]
  for (let pixel = 0; pixel < columns * rows; pixel++) {
    const grey = samples[pixel * channels]
    if (
      channels > 2 &&
      Math.abs(grey - samples[pixel * channels + 1]) + Math.abs(grey - samples[pixel * channels + 2]) > white / 50
    )
      return false
    const step = pixel % columns > 0 ? Math.abs(grey - samples[(pixel - 1) * channels]) : 0
    seen[grey] = 1
    least = Math.min(least, grey)
    most = Math.max(most, grey)
    changes += Math.sign(step)
    steps += step
  }
  const greys = seen.reduce((sum, each) => sum + each, 0)
  if (isNamedHeights(file.name)) return greys > 3
  const range = most - least
  // The noise of a JPEG mask is smooth too, but leaves its pixels near black or white.
  let middling = 0
  for (let pixel = 0; pixel < columns * rows; pixel++)
    middling += +(Math.abs(samples[pixel * channels] - least - range / 2) < 0.4 * range)
  // An island's sea is flat, so there only what slopes is asked to be middling.
  const isMiddling =
    middling > (columns * rows) / 4 ||
    (!image.lossy && greys >= 128 && middling > changes / 2 && steps / changes < range / 32)
  return (
    (greys > 256 && middling > (columns * rows) / 10) || (greys >= 32 && steps / changes < range / 16 && isMiddling)
  )
}

function recognises(file: SourceFile, options: ImportOptions): boolean {
  if (options.as === 'heightmap' || options.preset || RAW_EXTENSIONS.includes(extensionOf(file.name))) return true
  return options.as === undefined && !options.map?.length && holdsHeights(file)
}

export const heightmapFormat: ImportFormat = {
  id: 'heightmap',
  label: 'Heightmap',
  extensions: ['png', 'jpg', 'jpeg', 'pgm', ...RAW_EXTENSIONS],
  recognises,
  read(file, { raw, as }) {
    const heights = decodeHeights(file, raw)
    const { columns, rows } = heights
    if (columns < 2 || rows < 2) throw new InputError('a heightmap needs at least 2 by 2 pixels, one to a cell corner')
    const box = { x: 0, y: 0, width: columns - 1, height: rows - 1 }
    return {
      found: [],
      warnings:
        as || RAW_EXTENSIONS.includes(extensionOf(file.name))
          ? []
          : ['its smooth greys were read as heights; if they are barriers, import it as a mask'],
      art: ({ mostPixels }) => toPicture({ ...heights, channels: 1 }, mostPixels),
      units: 'pixels',
      role: 'heightmap',
      heights,
      draw: () => ({ box, cellSize: 1, marks: [] }),
    }
  },
}
