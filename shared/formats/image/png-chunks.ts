import { InputError } from '../../base/input-error'
import { checkImageSize } from './image'

/** The parts of a PNG that decide its samples. */
export interface PngChunks {
  columns: number
  rows: number
  depth: number
  /** Samples stored for a pixel; one when it is a palette index. */
  stored: 1 | 2 | 3 | 4
  interlaced: boolean
  palette?: Uint8Array
  transparency?: Uint8Array
  packed: Uint8Array
}

const INDEXED = 3
const COLOUR_TYPES: Record<number, { stored: PngChunks['stored']; depths: number[] } | undefined> = {
  0: { stored: 1, depths: [1, 2, 4, 8, 16] },
  2: { stored: 3, depths: [8, 16] },
  [INDEXED]: { stored: 1, depths: [1, 2, 4, 8] },
  4: { stored: 2, depths: [8, 16] },
  6: { stored: 4, depths: [8, 16] },
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit++) byte = byte & 1 ? 0xedb88320 ^ (byte >>> 1) : byte >>> 1
  return byte
})

function checksum(bytes: Uint8Array): number {
  let crc = -1
  for (let index = 0; index < bytes.length; index++) crc = CRC_TABLE[(crc ^ bytes[index]) & 255] ^ (crc >>> 8)
  return ~crc
}

export function readPngChunks(bytes: Uint8Array): PngChunks {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const typeAt = (at: number): string => String.fromCharCode(...bytes.subarray(at + 4, at + 8))
  if (bytes.length < 33 || typeAt(8) !== 'IHDR') throw new InputError('the PNG is cut short or has no header')
  const [columns, rows] = [view.getUint32(16), view.getUint32(20)]
  checkImageSize(columns, rows)
  const [depth, colourType, , , interlace] = bytes.subarray(24, 29)
  const kind = COLOUR_TYPES[colourType]
  if (!kind?.depths.includes(depth) || interlace > 1) throw new InputError('the PNG’s header is not valid')

  const packed = new Uint8Array(bytes.length)
  let packedLength = 0
  let palette: Uint8Array | undefined
  let transparency: Uint8Array | undefined
  for (let at = 8; typeAt(at) !== 'IEND';) {
    const end = at + 12 > bytes.length ? Infinity : at + 8 + view.getUint32(at)
    if (end + 4 > bytes.length) throw new InputError(`byte ${at}: the PNG is cut short`)
    const [type, data] = [typeAt(at), bytes.subarray(at + 8, end)]
    const matters = ['IHDR', 'PLTE', 'tRNS', 'IDAT'].includes(type)
    if (matters && checksum(bytes.subarray(at + 4, end)) !== view.getInt32(end)) {
      throw new InputError(`byte ${at}: the PNG is damaged (wrong checksum in ${type})`)
    }
    if (type === 'PLTE' && colourType === INDEXED) palette = data
    if (type === 'tRNS' && kind.stored % 2 === 1) transparency = data
    if (type === 'IDAT') {
      packed.set(data, packedLength)
      packedLength += data.length
    }
    at = end + 4
  }
  if (colourType === INDEXED && !palette) throw new InputError('the PNG has no palette')
  const layout = { columns, rows, depth, stored: kind.stored, interlaced: interlace === 1 }
  return { ...layout, palette, transparency, packed: packed.subarray(0, packedLength) }
}
