import { decode } from 'jpeg-js'
import { InputError } from '../../base/input-error'
import { checkImageSize, type Image } from './image'

/** The decoder keeps about 100 bytes of heap for every 64 samples, whatever the file holds. */
const MOST_PIXELS = 4097 * 4097

/** Reads the size from the frame header, so that it can be refused before the decoder allocates. */
function checkFrame(bytes: Uint8Array): void {
  const word = (at: number): number => (bytes[at] << 8) | bytes[at + 1]
  for (let at = 2; bytes[at] === 0xff; at += bytes[at + 1] === 0xff ? 1 : 2 + word(at + 2)) {
    if (bytes[at + 1] < 0xc0 || bytes[at + 1] > 0xc2) continue
    const [rows, columns] = [word(at + 5), word(at + 7)]
    checkImageSize(columns, rows)
    if (columns * rows <= MOST_PIXELS) return
    throw new InputError(`${columns} by ${rows} pixels is past a JPEG’s limit of ${MOST_PIXELS}; save it as PNG`)
  }
}

export function decodeJpeg(bytes: Uint8Array): Image {
  checkFrame(bytes)
  try {
    const limits = { maxResolutionInMP: MOST_PIXELS / 1e6 + 1, maxMemoryUsageInMB: 1024 }
    const { width, height, data } = decode(bytes, { useTArray: true, formatAsRGBA: false, ...limits })
    checkImageSize(width, height)
    return { columns: width, rows: height, channels: 3, samples: data, white: 255, lossy: true }
  } catch {
    throw new InputError('the JPEG is damaged, cut short or of a kind that cannot be read; save it as PNG')
  }
}
