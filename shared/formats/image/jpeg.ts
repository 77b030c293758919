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

/** The number of the EXIF tag. */
const ORIENTATION = 0x0112

/** From 1 to 8. `exif` is a TIFF file, after one byte of padding. */
function orientationOf(exif: Uint8Array | undefined): number {
  if (!exif || exif.length < 11) return 1
  const view = new DataView(exif.buffer, exif.byteOffset + 1, exif.length - 1)
  const isLittle = view.getUint8(0) === 0x49
  const first = view.getUint32(4, isLittle) + 2
  for (let at = first; at + 12 <= view.byteLength && at < first + 12 * view.getUint16(first - 2, isLittle); at += 12)
    if (view.getUint16(at, isLittle) === ORIENTATION) return view.getUint16(at + 8, isLittle)
  return 1
}

/** As a browser shows it. */
function turned(image: Image, orientation: number): Image {
  if (orientation < 2 || orientation > 8) return image
  const isTransposed = orientation > 4
  const [flipsX, flipsY] = [
    [2, 3, 7, 8],
    [3, 4, 6, 7],
  ].map((each) => each.includes(orientation))
  const [columns, rows] = isTransposed ? [image.rows, image.columns] : [image.columns, image.rows]
  const samples = new Uint8Array(image.samples.length)
  for (let row = 0, to = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const x = isTransposed ? row : column
      const y = isTransposed ? column : row
      const from = 3 * ((flipsY ? image.rows - 1 - y : y) * image.columns + (flipsX ? image.columns - 1 - x : x))
      for (let channel = 0; channel < 3; channel++) samples[to++] = image.samples[from + channel]
    }
  }
  return { ...image, columns, rows, samples }
}

export function decodeJpeg(bytes: Uint8Array, asStored = false): Image {
  checkFrame(bytes)
  try {
    const limits = { maxResolutionInMP: MOST_PIXELS / 1e6 + 1, maxMemoryUsageInMB: 1024 }
    const decoded = decode(bytes, { useTArray: true, formatAsRGBA: false, ...limits })
    const { width, height, data, exifBuffer }: typeof decoded & { exifBuffer?: Uint8Array } = decoded
    checkImageSize(width, height)
    const image: Image = { columns: width, rows: height, channels: 3, samples: data, white: 255, lossy: true }
    return asStored ? image : turned(image, orientationOf(exifBuffer))
  } catch {
    throw new InputError('the JPEG is damaged, cut short or of a kind that cannot be read; save it as PNG')
  }
}
