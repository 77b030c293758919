import { inflateSync } from 'node:zlib'
import type { QuickInflate } from '../../shared/formats/decompress'

/** Node's own zlib is several times as fast as a portable one, and a large heightmap waits on it. */
export const nativeInflate: QuickInflate = (packed, size) => {
  try {
    const bytes = inflateSync(packed, { maxOutputLength: size, chunkSize: Math.max(size, 1024) })
    return bytes.length === size ? bytes : undefined
  } catch {
    return undefined
  }
}
