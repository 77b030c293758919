/** A tile layer's gids, from every encoding. */
import { InputError, within } from '../../../base/input-error'
import { checkLimit } from '../../../base/limits'
import { NO_REGION, regionSize, uniteRegions, type Region } from '../../../base/region'
import { decompress } from '../../decompress'
import { checkTileCount, SOURCE_LIMITS } from '../../limits'
import type { LayerData, MapData } from './schema'
import type { TileBlock } from './types'

// Node and the window both have it, but shared/ is compiled with the types of neither.
declare const atob: (text: string) => string

type Chunk = NonNullable<LayerData['chunks']>[number]

function checkLength(found: number, expected: number): void {
  if (found !== expected) throw new InputError(`the data holds ${found} tiles, but width and height need ${expected}`)
}

function fromCsv(text: string, count: number): Uint32Array {
  const gids = new Uint32Array(Math.min(count, text.length))
  let length = 0
  let gid = -1
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : 32
    if (code >= 48 && code <= 57) gid = Math.max(gid, 0) * 10 + code - 48
    else if ((code > 32 && code !== 44) || gid > 0xffffffff) throw new InputError(`tile ${length + 1}: not a tile’s id`)
    else if (gid >= 0) {
      gids[length++] = gid
      gid = -1
    }
  }
  checkLength(length, count)
  return gids
}

function bytesOfBase64(text: string): Uint8Array {
  try {
    const characters = atob(text)
    const bytes = new Uint8Array(characters.length)
    for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at)
    return bytes
  } catch {
    throw new InputError('the data is not valid base64')
  }
}

function decodeGids(data: unknown, count: number, { encoding, compression }: LayerData): Uint32Array {
  if (Array.isArray(data)) {
    checkLength(data.length, count)
    const bad = data.findIndex((gid) => typeof gid !== 'number' || gid >>> 0 !== gid)
    if (bad >= 0) throw new InputError(`tile ${bad + 1}: not a tile’s id`)
    return Uint32Array.from(data)
  }
  if (typeof data !== 'string') throw new InputError('data: is missing')
  if (encoding !== 'base64') return fromCsv(data, count)
  const packed = bytesOfBase64(data)
  const bytes = compression ? decompress(packed, compression, count * 4) : packed
  checkLength(bytes.length / 4, count)
  // Tiled's byte order is that of every machine that Node runs this on.
  return new Uint32Array(bytes.buffer)
}

function filledRegion({ x, y, width }: Chunk, gids: Uint32Array): Region {
  const region = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }
  for (let index = 0; index < gids.length; index++) {
    if (gids[index] === 0) continue
    region.left = Math.min(region.left, x + (index % width))
    region.right = Math.max(region.right, x + (index % width) + 1)
    region.bottom = y + Math.floor(index / width) + 1
    region.top = Math.min(region.top, region.bottom - 1)
  }
  return regionSize(region) > 0 ? region : NO_REGION
}

type Block = Omit<TileBlock, 'counts'>
type Spend = (tiles: number) => void

/** One block around the tiles that are there: a chunk's empty part is no part of the map. */
function joinChunks(chunks: Chunk[], layer: LayerData, spend: Spend): Block {
  const stored = chunks.reduce((sum, { width, height }) => sum + width * height, 0)
  spend(stored)
  const decoded = chunks.map((chunk) =>
    within(`chunk at ${chunk.x}, ${chunk.y}`, () => {
      checkTileCount(chunk.width, chunk.height)
      return decodeGids(chunk.data, chunk.width * chunk.height, layer)
    }),
  )
  const filled = chunks.map((chunk, index) => filledRegion(chunk, decoded[index]))
  const { left, top, right, bottom } = filled.reduce(uniteRegions, NO_REGION)
  const [columns, rows] = [right - left, bottom - top]
  checkTileCount(columns, rows)
  spend(Math.max(0, columns * rows - stored))
  const gids = new Uint32Array(columns * rows)
  chunks.forEach(({ x, y, width }, index) => {
    const part = filled[index]
    for (let row = part.top; row < part.bottom; row++) {
      const from = (row - y) * width - x
      gids.set(decoded[index].subarray(from + part.left, from + part.right), (row - top) * columns + part.left - left)
    }
  })
  return { left, top, columns, rows, gids }
}

function countGids(gids: Uint32Array): Map<number, number> {
  const counts = new Map<number, number>()
  for (let start = 0, end = 1; start < gids.length; start = end++) {
    const gid = gids[start]
    while (end < gids.length && gids[end] === gid) end++
    if (gid !== 0) counts.set(gid, (counts.get(gid) ?? 0) + end - start)
    checkLimit(counts.size, SOURCE_LIMITS.differentTiles, 'the number of different tiles')
  }
  return counts
}

/** `spend` hears of every tile before memory is taken for it. */
export function readTileBlock(layer: LayerData, map: MapData, spend: Spend): TileBlock {
  const { data, chunks, width: columns = map.width, height: rows = map.height } = layer
  const isBlank = data === undefined || (typeof data === 'string' ? data.trim() === '' : Object(data).length === 0)
  let block: Block
  if (chunks || (map.infinite && isBlank)) block = joinChunks(chunks ?? [], layer, spend)
  else {
    checkTileCount(columns, rows)
    spend(columns * rows)
    block = { left: 0, top: 0, columns, rows, gids: decodeGids(data, columns * rows, layer) }
  }
  return { ...block, counts: countGids(block.gids) }
}
