/** Bytes as text: runs, then base64. docs/path-map.md describes both for those who write a loader. */
import { InputError } from './input-error'

const DIGITS = Uint8Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/', (digit) =>
  digit.charCodeAt(0),
)
const PADDING = '='.charCodeAt(0)
const SHORTEST_RUN = 4

export function toBase64(bytes: Uint8Array): string {
  const parts: string[] = []
  for (let start = 0; start < bytes.length; start += 6144) {
    const codes: number[] = []
    for (let at = start; at < Math.min(start + 6144, bytes.length); at += 3) {
      const left = bytes.length - at
      const group = (bytes[at] << 16) | (left > 1 ? bytes[at + 1] << 8 : 0) | (left > 2 ? bytes[at + 2] : 0)
      codes.push(DIGITS[group >> 18], DIGITS[(group >> 12) & 63])
      codes.push(left > 1 ? DIGITS[(group >> 6) & 63] : PADDING, left > 2 ? DIGITS[group & 63] : PADDING)
    }
    parts.push(String.fromCharCode(...codes))
  }
  return parts.join('')
}

export function fromBase64(text: string): Uint8Array {
  if (text.length % 4 !== 0) throw new InputError('is not base64')
  const values = new Int8Array(128).fill(-1)
  DIGITS.forEach((digit, value) => (values[digit] = value))
  const digits = text.length - (text.endsWith('==') ? 2 : text.endsWith('=') ? 1 : 0)
  const bytes = new Uint8Array(Math.floor((digits * 3) / 4))
  for (let at = 0, written = 0, group = 0; at < digits; at++) {
    const value = values[text.charCodeAt(at)] ?? -1
    if (value < 0) throw new InputError('is not base64')
    group = (group << 6) | value
    if (at & 3) bytes[written++] = group >> (6 - 2 * (at & 3))
  }
  return bytes
}

/**
 * Each block is a number and its data. An odd number `2n + 1` repeats the one byte after it `n` times; an even number
 * `2n` is followed by `n` bytes as they are. Numbers take seven bits a byte, lowest first; the top bit means "more".
 */
export function packRuns(bytes: Uint8Array): string {
  const packed = new Uint8Array(bytes.length + (bytes.length >> 5) + 16)
  let length = 0
  const addBlock = (header: number, start: number, end: number): void => {
    let rest = header
    for (; rest > 127; rest >>>= 7) packed[length++] = (rest & 127) | 128
    packed[length++] = rest
    for (let at = start; at < end; at++) packed[length++] = bytes[at]
  }
  let written = 0
  for (let start = 0, end = 1; start < bytes.length; start = end++) {
    while (end < bytes.length && bytes[end] === bytes[start]) end++
    if (end - start < SHORTEST_RUN) continue
    if (start > written) addBlock(2 * (start - written), written, start)
    addBlock(2 * (end - start) + 1, start, start + 1)
    written = end
  }
  if (bytes.length > written) addBlock(2 * (bytes.length - written), written, bytes.length)
  return toBase64(packed.subarray(0, length))
}

export function unpackRuns(text: string, length: number): Uint8Array {
  const packed = fromBase64(text)
  const bytes = new Uint8Array(length)
  let written = 0
  let at = 0
  while (at < packed.length) {
    let header = 0
    for (let scale = 1, more = true; more; scale *= 128) {
      more = packed[at] > 127
      header += (packed[at++] & 127) * scale
    }
    const count = Math.floor(header / 2)
    if (!(count <= length - written)) break
    if (header % 2 === 1) bytes.fill(packed[at++], written, written + count)
    else bytes.set(packed.subarray(at, (at += count)), written)
    written += count
  }
  if (at !== packed.length || written !== length) throw new InputError(`does not unpack to ${length} values`)
  return bytes
}

/** As 32-bit floats, little-endian. */
export function floatBytes(floats: Float32Array): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 * floats.length))
  for (let index = 0; index < floats.length; index++) view.setFloat32(4 * index, floats[index], true)
  return new Uint8Array(view.buffer)
}

export function floatsOf(bytes: Uint8Array, length: number): Float32Array {
  if (bytes.length !== 4 * length) throw new InputError(`does not unpack to ${length} values`)
  const view = new DataView(bytes.buffer)
  const floats = new Float32Array(length)
  for (let index = 0; index < length; index++) floats[index] = view.getFloat32(4 * index, true)
  return floats
}

/** A whole number of up to 53 bits, seven bits to a byte and the lowest first. */
export function addNumber(bytes: number[], number: number): void {
  let rest = number
  for (; rest > 127; rest = Math.floor(rest / 128)) bytes.push(128 + (rest % 128))
  bytes.push(rest)
}

/** What the values to its left, above and between make likely, which on a plane is exact. Outside the grid they are 0. */
function predicted(values: Int32Array, at: number, columns: number, column: number): number {
  if (at < columns) return column > 0 ? values[at - 1] : 0
  return column > 0 ? (values[at - columns] + values[at - 1] - values[at - columns - 1]) | 0 : values[at - columns]
}

/**
 * Rows of whole numbers, as pairs of the numbers that `packRuns` uses: how many values are as predicted, and then the
 * next one's difference from that, zigzagged.
 */
export function packGrid(values: Int32Array, columns: number): string {
  const packed: number[] = []
  let run = 0
  for (let at = 0; at < values.length;) {
    for (let column = 0; column < columns; column++, at++) {
      const difference = (values[at] - predicted(values, at, columns, column)) | 0
      if (difference === 0) run++
      else {
        addNumber(packed, run)
        addNumber(packed, ((difference << 1) ^ (difference >> 31)) >>> 0)
        run = 0
      }
    }
  }
  return toBase64(Uint8Array.from(packed))
}

/** The values after the last pair are as predicted. */
export function unpackGrid(text: string, columns: number, rows: number): Int32Array {
  const packed = fromBase64(text)
  const values = new Int32Array(columns * rows)
  for (let from = 0, at = -1, isRun = true; from < packed.length || !isRun; isRun = !isRun) {
    let number = 0
    let shift = 0
    for (let more = true; more; shift += 7) {
      more = packed[from] > 127
      number |= (packed[from++] & 127) << shift
    }
    if (isRun) at += (number >>> 0) + 1
    else values[at] = (number >>> 1) ^ -(number & 1)
    if (at >= values.length || from > packed.length || shift > 35)
      throw new InputError(`does not unpack to ${values.length} values`)
  }
  // Summing the differences along the rows and then down the columns undoes the prediction.
  for (let first = 0; first < values.length; first += columns) {
    for (let at = first, sum = 0; at < first + columns; at++) {
      sum = (sum + values[at]) | 0
      values[at] = first > 0 ? sum + values[at - columns] : sum
    }
  }
  return values
}
