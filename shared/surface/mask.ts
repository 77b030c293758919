import { regionHolds, type Region } from '../base/region'

/** One bit for each cell of `extent`, lowest bit first. A set bit is blocked, and so is all outside the extent. */
export interface Mask {
  extent: Region
  /** Words in a row of `bits`. */
  stride: number
  bits: Int32Array
}

/** A mask that is blocked throughout. Each row ends in at least one spare bit, which stays set and stops scans. */
export function createMask(extent: Region): Mask {
  const stride = ((extent.right - extent.left) >> 5) + 1
  return { extent, stride, bits: new Int32Array(stride * (extent.bottom - extent.top)).fill(-1) }
}

/** The position of the lowest set bit of a word that has one. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word)
}

export function isBlocked({ extent, stride, bits }: Mask, column: number, row: number): boolean {
  if (!regionHolds(extent, column, row)) return true
  const offset = column - extent.left
  return ((bits[(row - extent.top) * stride + (offset >> 5)] >> offset) & 1) === 1
}

/** Whether no cell from `left` up to `right` is blocked, in a row inside the extent. */
export function isSpanClear({ extent, stride, bits }: Mask, row: number, left: number, right: number): boolean {
  if (left < extent.left || right > extent.right) return false
  const first = (left - extent.left) | 0
  const last = (right - 1 - extent.left) | 0
  const rowStart = ((row - extent.top) | 0) * stride
  const lastWord = rowStart + (last >> 5)
  let index = rowStart + (first >> 5)
  let word = bits[index] & (-1 << first)
  while (index < lastWord) {
    if (word !== 0) return false
    word = bits[++index]
  }
  return word << (31 - (last & 31)) === 0
}

/** Sets the bits `first` up to `end` of the row of words that begins at `rowStart`. */
export function setBits(bits: Int32Array, rowStart: number, first: number, end: number): void {
  if (first >= end) return
  const lastWord = rowStart + ((end - 1) >> 5)
  let index = rowStart + (first >> 5)
  let word = -1 << first
  for (; index < lastWord; index++, word = -1) bits[index] |= word
  bits[index] |= word & (-1 >>> (31 - ((end - 1) & 31)))
}

/** Blocks the cells from `left` up to `right`, in a row inside the extent. */
export function blockSpan({ extent, stride, bits }: Mask, row: number, left: number, right: number): void {
  const end = Math.min(right, extent.right) - extent.left
  setBits(bits, (row - extent.top) * stride, Math.max(left - extent.left, 0), end)
}

/**
 * Sets the bits of a region inside the extent from bytes: `blocks[bytes[origin + row * bytesStride + column]]`.
 */
export function fillMask(
  { extent, stride, bits }: Mask,
  region: Region,
  bytes: Uint8Array,
  origin: number,
  bytesStride: number,
  blocks: Uint8Array,
): void {
  const end = region.right - extent.left
  for (let row = region.top; row < region.bottom; row++) {
    const source = origin + row * bytesStride + extent.left
    for (let offset = region.left - extent.left; offset < end;) {
      const index = (row - extent.top) * stride + (offset >> 5)
      const stop = Math.min(end, (offset | 31) + 1)
      let word = bits[index] & ~((-1 << offset) & (-1 >>> (31 - ((stop - 1) & 31))))
      for (; offset < stop; offset++) word |= blocks[bytes[source + offset]] << offset
      bits[index] = word
    }
  }
}

/** Where each run of blocked cells starts and ends, in one row from `left` up to `right`. */
export function blockedRuns({ extent, stride, bits }: Mask, row: number, left: number, right: number): number[] {
  if (row < extent.top || row >= extent.bottom || left >= extent.right || right <= extent.left) return [left, right]
  const rowStart = (row - extent.top) * stride
  const first = Math.max(left - extent.left, 0)
  const end = Math.min(right, extent.right + 1) - extent.left
  const runs = left < extent.left ? [left] : []
  let previous = runs.length
  for (let offset = first & ~31; offset < end; offset += 32) {
    const word = offset < first ? bits[rowStart + (offset >> 5)] & (-1 << first) : bits[rowStart + (offset >> 5)]
    for (let flips = word ^ ((word << 1) | previous); flips !== 0; flips &= flips - 1) {
      runs.push(extent.left + offset + lowestBit(flips))
    }
    previous = word >>> 31
  }
  if (runs.length % 2 === 1) runs.push(Math.max(right, runs[runs.length - 1] + 1))
  return runs
}
