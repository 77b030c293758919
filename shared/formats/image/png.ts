/** fast-png's decoder inflates without a bound and misreads interlaced files under 8 bits, so it only encodes here. */
import { encode } from 'fast-png'
import { InputError } from '../../base/input-error'
import { decompress } from '../decompress'
import type { Image, Picture } from './image'
import { readPngChunks, type PngChunks } from './png-chunks'

/** For each pass of Adam7: its first column and row, and its steps across and down. */
const ADAM7 = '0088 4088 0448 2044 0224 1022 0112'.split(' ').map((pass) => [...pass].map(Number))

function paeth(left: number, above: number, corner: number): number {
  const toLeft = Math.abs(above - corner)
  const toAbove = Math.abs(left - corner)
  const toCorner = Math.abs(left + above - 2 * corner)
  if (toLeft <= toAbove && toLeft <= toCorner) return left
  return toAbove <= toCorner ? above : corner
}

function unfilter(filter: number, line: Uint8Array, above: Uint8Array, step: number): void {
  if (filter > 4) throw new InputError('the PNG is damaged (unknown row filter)')
  if (filter === 0) return
  for (let at = 0; at < line.length; at++) {
    const left = at < step ? 0 : line[at - step]
    if (filter === 1) line[at] += left
    else if (filter === 2) line[at] += above[at]
    else if (filter === 3) line[at] += (left + above[at]) >> 1
    else line[at] += paeth(left, above[at], at < step ? 0 : above[at - step])
  }
}

function sampleIn(line: Uint8Array, index: number, depth: number): number {
  if (depth === 8) return line[index]
  if (depth === 16) return (line[2 * index] << 8) | line[2 * index + 1]
  const bit = index * depth
  return (line[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1)
}

function storedSamples(chunks: PngChunks): Image['samples'] {
  const { columns, rows, depth, stored, interlaced, packed } = chunks
  const passes = (interlaced ? ADAM7 : [[0, 0, 1, 1]])
    .map(([left, top, across, down]) => {
      const width = Math.ceil((columns - left) / across)
      const height = Math.ceil((rows - top) / down)
      return { left, top, across, down, width, height, stride: Math.ceil((width * stored * depth) / 8) }
    })
    .filter(({ width, height }) => width > 0 && height > 0)
  const size = passes.reduce((sum, { height, stride }) => sum + height * (stride + 1), 0)
  const lines = decompress(packed, 'zlib', size)
  const samples = new (depth === 16 ? Uint16Array : Uint8Array)(columns * rows * stored)
  let at = 0
  for (const { left, top, across, down, width, stride } of passes) {
    let above: Uint8Array = new Uint8Array(stride)
    for (let row = top; row < rows; row += down, at += stride + 1) {
      const line = lines.subarray(at + 1, at + 1 + stride)
      unfilter(lines[at], line, above, Math.ceil((stored * depth) / 8))
      above = line
      if (depth === 8 && across === 1) {
        samples.set(line, row * columns * stored)
        continue
      }
      if (depth === 16 && across === 1) {
        for (let from = 0, to = row * columns * stored; from < stride; from += 2)
          samples[to++] = (line[from] << 8) | line[from + 1]
        continue
      }
      for (let pixel = 0; pixel < width; pixel++) {
        const to = (row * columns + left + pixel * across) * stored
        for (let each = 0; each < stored; each++) samples[to + each] = sampleIn(line, pixel * stored + each, depth)
      }
    }
  }
  return samples
}

function expandPalette(indexed: Image, palette: Uint8Array, opacities?: Uint8Array): Image {
  const channels = opacities ? 4 : 3
  const samples = new Uint8Array(indexed.samples.length * channels)
  for (let pixel = 0; pixel < indexed.samples.length; pixel++) {
    const entry = indexed.samples[pixel]
    if (3 * entry + 3 > palette.length) throw new InputError('the PNG is damaged (a pixel is not in its palette)')
    for (let each = 0; each < 3; each++) samples[pixel * channels + each] = palette[3 * entry + each]
    if (opacities) samples[pixel * 4 + 3] = opacities[entry] ?? 255
  }
  return { ...indexed, channels, samples, white: 255 }
}

/** Adds an alpha channel in which one colour is transparent. */
function applyColourKey(image: Image, key: Uint8Array): Image {
  const { columns, rows, channels, white } = image
  const samples = new (white > 255 ? Uint16Array : Uint8Array)(columns * rows * (channels + 1))
  for (let from = 0, to = 0; to < samples.length;) {
    let isKey = true
    for (let each = 0; each < channels; each++) {
      isKey &&= image.samples[from] === sampleIn(key, each, 16)
      samples[to++] = image.samples[from++]
    }
    samples[to++] = isKey ? 0 : white
  }
  return { ...image, channels: channels === 1 ? 2 : 4, samples }
}

export function decodePng(bytes: Uint8Array): Image {
  const chunks = readPngChunks(bytes)
  const { columns, rows, stored, depth, palette, transparency } = chunks
  const image = { columns, rows, channels: stored, samples: storedSamples(chunks), white: 2 ** depth - 1 }
  if (palette) return expandPalette(image, palette, transparency)
  return transparency ? applyColourKey(image, transparency) : image
}

/** `level` is zlib's: 1 suits a picture that is only shown. */
export function encodePng({ columns, rows, samples }: Picture, level: 1 | 6 = 6): Uint8Array {
  return encode({ width: columns, height: rows, data: samples, channels: 4, depth: 8 }, { zlib: { level } })
}
