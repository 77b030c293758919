import { InputError } from '../../base/input-error'
import type { Image } from './image'
import { decodeJpeg } from './jpeg'
import { decodePgm } from './pgm'
import { decodePng } from './png'

const IMAGE_FORMATS = [
  { id: 'png', signature: '\x89PNG\r\n\x1a\n', decode: decodePng },
  { id: 'jpeg', signature: '\xff\xd8\xff', decode: decodeJpeg },
  { id: 'pgm', signature: 'P5', decode: decodePgm },
  { id: 'pgm', signature: 'P2', decode: decodePgm },
] as const

/** By its first bytes, since people rename files. */
export function imageFormatOf(bytes: Uint8Array): (typeof IMAGE_FORMATS)[number] | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 8))
  return IMAGE_FORMATS.find(({ signature }) => start.startsWith(signature))
}

/** `asStored` leaves a JPEG unturned, whatever its EXIF orientation. */
export function decodeImage(bytes: Uint8Array, asStored = false): Image {
  const format = imageFormatOf(bytes)
  if (!format) throw new InputError(bytes.length === 0 ? 'the file is empty' : 'not a PNG, JPEG or PGM image')
  return format.id === 'jpeg' ? format.decode(bytes, asStored) : format.decode(bytes)
}
