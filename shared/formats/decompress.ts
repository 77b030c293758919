import { Gunzip, Unzlib } from 'fflate'
import { Decompress as Unzstd } from 'fzstd'
import { InputError } from '../base/input-error'

const STREAMS = { zlib: Unzlib, gzip: Gunzip, zstd: Unzstd }
export type Compression = keyof typeof STREAMS

/** Deflate grows a thousandfold at most, so a slice this long cannot overshoot by much. */
const SLICE = 16_384
const ZSTD_WINDOW = 2 ** 23

/** The decoder allocates whatever window a frame's header asks for, before it has produced anything. */
function checkZstdWindows(packed: Uint8Array, size: number): void {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length)
  for (let at = 0; at + 9 <= packed.length; at++) {
    if (view.getUint32(at, true) !== 0xfd2fb528) continue
    const flags = packed[at + 4]
    const isOneSegment = (flags & 0x20) !== 0
    const sizeAt = at + 5 + [0, 1, 2, 4][flags & 3]
    const contentBytes = packed.subarray(sizeAt, sizeAt + 2 ** (flags >> 6))
    const window = isOneSegment
      ? contentBytes.reduceRight((sum, byte) => sum * 256 + byte, 0)
      : 2 ** (10 + (packed[at + 5] >> 3))
    if (window > Math.max(ZSTD_WINDOW, 2 * size)) {
      throw new InputError(`the compressed data is larger than the ${size} bytes that it should hold`)
    }
  }
}

/** Unpacks exactly `size` bytes, and stops as soon as the data turns out to hold more. */
export function decompress(packed: Uint8Array, compression: Compression, size: number): Uint8Array {
  if (compression === 'zstd') checkZstdWindows(packed, size)
  const bytes = new Uint8Array(size)
  let length = 0
  const stream = new STREAMS[compression]((chunk: Uint8Array) => {
    if (length + chunk.length > size) {
      throw new InputError(`the compressed data is larger than the ${size} bytes that it should hold`)
    }
    bytes.set(chunk, length)
    length += chunk.length
  })
  try {
    for (let at = 0; at < packed.length; at += SLICE) {
      stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length)
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`the ${compression} data is damaged or cut short`)
  }
  if (length < size) throw new InputError(`the compressed data ends after ${length} of ${size} bytes`)
  return bytes
}
