import { LIMITS } from '../../base/limits'
import type { Heightmap } from '../../level/types'
import type { HeightImage } from '../../surface/heights'
import { extensionOf, type SourceFile } from '../source-file'
import { decodeImage } from './decode'
import { RAW_EXTENSIONS } from './defaults'
import { decodeRaw } from './raw'

/** The first channel at full precision. A level's `flipY` is applied where heights are read, not here. */
export function decodeHeights(file: Pick<SourceFile, 'name' | 'bytes'>, raw?: Heightmap['raw']): HeightImage {
  const extension = extensionOf(file.name)
  const isRaw = RAW_EXTENSIONS.includes(extension)
  const image = isRaw ? decodeRaw(file.bytes, raw, extension === 'raw') : decodeImage(file.bytes)
  const { columns, rows, channels, white } = image
  if (channels === 1) return { columns, rows, samples: image.samples, white }
  const samples = image.samples.slice(0, columns * rows)
  for (let pixel = 0; pixel < samples.length; pixel++) samples[pixel] = image.samples[pixel * channels]
  return { columns, rows, samples, white }
}

/** One grey step may tilt the ground by this gradient, some 2°, before it shows as speckle in the slope test. */
const QUIET_GRADIENT = 0.04
/** In a smaller image each pixel is likely to be meant. */
const LEAST_NOISY_SIDE = 64

/** The `slopeSmoothing` that hides the terraces of an 8-bit image; none if it has none to speak of. */
export function suggestSlopeSmoothing(
  { columns, rows, white }: HeightImage,
  range: number,
  width: number,
  cellSize: number,
): number | undefined {
  if (white > 255 || Math.min(columns, rows) < LEAST_NOISY_SIDE) return undefined
  const greyStep = Math.abs(range) / white
  if (greyStep / Math.max(cellSize, width / (columns - 1)) <= QUIET_GRADIENT) return undefined
  return Math.min(Math.max(Math.round((greyStep / QUIET_GRADIENT / cellSize - 1) / 2), 1), LIMITS.slopeSmoothing / 2)
}
