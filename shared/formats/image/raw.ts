import { InputError } from '../../base/input-error'
import type { Heightmap } from '../../level/types'
import { checkImageSize, type Image } from './image'

/** Ground is smooth, so the wrong byte order shows as large steps between neighbours. */
function roughness(view: DataView, isLittle: boolean): number {
  let sum = 0
  for (let at = 2; at < view.byteLength; at += 2) {
    sum += Math.abs(view.getUint16(at, isLittle) - view.getUint16(at - 2, isLittle))
  }
  return sum
}

/** Heights with no header: 16 bits each, or 8 where `mayBeBytes` and only that fills the rows. */
export function decodeRaw(bytes: Uint8Array, raw: Heightmap['raw'], mayBeBytes: boolean): Image {
  const columnsFor = (count: number): number => raw?.columns ?? Math.sqrt(count)
  const fits = (count: number): boolean => Number.isInteger(columnsFor(count)) && count % columnsFor(count) === 0
  const isWide = fits(bytes.length / 2)
  if (!isWide && !(mayBeBytes && fits(bytes.length))) {
    const shape = raw?.columns ? `whole rows of ${raw.columns}` : 'a square of'
    throw new InputError(`${bytes.length} bytes are not ${shape} 16-bit heights; give the width with --raw-columns`)
  }
  const count = isWide ? bytes.length / 2 : bytes.length
  const size = { columns: columnsFor(count), rows: count / columnsFor(count), channels: 1 } as const
  checkImageSize(size.columns, size.rows)
  if (!isWide) return { ...size, samples: bytes, white: 255 }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  const isLittle = raw?.byteOrder ? raw.byteOrder === 'little' : roughness(view, true) <= roughness(view, false)
  const samples = new Uint16Array(count)
  for (let index = 0; index < count; index++) samples[index] = view.getUint16(2 * index, isLittle)
  return { ...size, samples, white: 65_535 }
}
