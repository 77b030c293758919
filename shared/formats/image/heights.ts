import type { Heightmap } from '../../level/types'
import type { HeightImage } from '../../surface/heights'
import { extensionOf, type SourceFile } from '../source-file'
import { decodeImage } from './decode'
import { RAW_EXTENSIONS } from './defaults'
import { decodeRaw } from './raw'

/** The first channel at full precision. A level's `flipY` is applied where heights are read, not here. */
export function decodeHeights(file: SourceFile, raw?: Heightmap['raw']): HeightImage {
  const extension = extensionOf(file.name)
  const isRaw = RAW_EXTENSIONS.includes(extension)
  const image = isRaw ? decodeRaw(file.bytes, raw, extension === 'raw') : decodeImage(file.bytes)
  const { columns, rows, channels, white } = image
  if (channels === 1) return { columns, rows, samples: image.samples, white }
  const samples = image.samples.slice(0, columns * rows)
  for (let pixel = 0; pixel < samples.length; pixel++) samples[pixel] = image.samples[pixel * channels]
  return { columns, rows, samples, white }
}
