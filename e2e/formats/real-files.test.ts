/** Other people's files, against what independent readers found in them. */
import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { backgroundReader } from '../../electron/files/background'
import { openFile } from '../../electron/files/folder'
import { openLevelFile } from '../../electron/files/open'
import { decodeImage } from '../../shared/formats/image/decode'
import { decodeHeights } from '../../shared/formats/image/heights'
import { readProject } from '../../shared/formats/import/ldtk/read-project'
import { readTiledMap } from '../../shared/formats/import/tiled/read-map'
import type { TileBlock } from '../../shared/formats/import/tiled/types'
import type { Level } from '../../shared/level/types'
import { describeWorld } from '../../shared/world/info'
import { buildWorld } from '../../shared/world/level-world'

interface Layer {
  path: string[]
  name: string
  type: string
  visible: boolean
  offset: number[]
  cellsSha256?: string
  nonEmpty?: number
  shapes?: Record<string, number>
  csvSha256: string
  gridSize: number
  valueCounts: Record<string, number>
}
interface Samples {
  width: number
  height: number
  channels: number
  samplesSha256: string
}
interface Expected {
  tiled: Record<string, { orientation: string; layers: Layer[] }>
  ldtk: Record<string, { levels: { identifier: string; pxWid: number; pxHei: number; layers: Layer[] }[] }>
  heightmaps: Record<string, Samples & { corners: number[]; bitDepth: number }>
  pngsuite: Record<string, Samples>
  ros: Record<string, Record<'occupied' | 'free' | 'unknown', number>>
}

const DATA = join(import.meta.dirname, '../../../shared/data/formats')
const hasData = existsSync(DATA)
const expected: Partial<Expected> = hasData ? JSON.parse(readFileSync(join(DATA, 'expected.json'), 'utf8')) : {}

const open = (name: string) => openFile(join(DATA, name), 'map', new Map())
const sha256 = (content: string | Buffer) => createHash('sha256').update(content).digest('hex')
const cellsOf = (level: Level) => describeWorld(buildWorld(level)).floors[0].cells

function hashSamples(samples: Uint8Array | Uint16Array) {
  return sha256(Buffer.from(Uint16Array.from(samples).buffer).swap16())
}

function hashTiles({ left, top, columns, gids }: TileBlock) {
  const line = (gid: number, at: number) =>
    gid ? `${left + (at % columns)},${top + Math.floor(at / columns)},${gid}\n` : ''
  return sha256(Array.from(gids, line).join(''))
}

describe.skipIf(!hasData)('the files in ../shared/data/formats', () => {
  test('Tiled maps have their tiles, offsets and objects', () => {
    for (const [name, { orientation, layers }] of Object.entries(expected.tiled!)) {
      const path = join(DATA, name)
      if (orientation === 'oblique') {
        expect(() => openLevelFile(path), name).toThrow(orientation)
        continue
      }
      const leaves = layers.filter((layer) => layer.type !== 'group')
      const read = readTiledMap(open(name)).layers.map(({ path, visible, offset, tiles, objects }) => {
        const shapes: Record<string, number> = {}
        for (const { shape } of objects ?? []) shapes[shape] = (shapes[shape] ?? 0) + 1
        return [path, visible, [offset.x, offset.y], tiles && hashTiles(tiles), objects && shapes]
      })
      expect(read, name).toEqual(
        leaves.map((each) => [each.path, each.visible, each.offset, each.cellsSha256, each.shapes]),
      )

      const { level, folder } = openLevelFile(path)
      const layer = leaves.find(({ nonEmpty, offset }) => nonEmpty && offset.every((side) => side === 0))
      if (!layer || orientation !== 'orthogonal') continue
      const { level: painted } = openLevelFile(path, { map: [{ name: layer.path.join('/'), paint: 'barrier' }] })
      const { tilewidth, tileheight } = readTiledMap(open(name))
      expect(cellsOf(painted).barrier * painted.cellSize ** 2, name).toBe(layer.nonEmpty * tilewidth * tileheight)
      if (level.width * level.height < 500_000) {
        expect(decodeImage(backgroundReader(folder)(level.floors[0])).columns, name).toBe(level.width)
      }
    }
  })

  test('every LDtk level has its values, and each value paints its cells', () => {
    for (const [name, { levels }] of Object.entries(expected.ldtk!)) {
      for (const [index, { identifier, pxWid, pxHei, layers }] of levels.entries()) {
        const [{ level }] = readProject(open(name), identifier).rooms
        const grids = layers.filter((layer) => layer.type === 'IntGrid')
        const read = level.layerInstances.filter((layer) => layer.__type === 'IntGrid')
        expect([level.pxWid, level.pxHei, read.map((layer) => sha256(layer.intGridCsv.join()))], name).toEqual([
          pxWid,
          pxHei,
          grids.map((layer) => layer.csvSha256),
        ])
        for (const layer of index < 3 ? grids : []) {
          const map = [{ name: `${layer.name}:1`, paint: 'barrier' }]
          const painted = openLevelFile(join(DATA, name), { level: identifier, map, cellSize: layer.gridSize }).level
          // A level that is no whole number of cells has a rim of barrier too.
          if (pxWid % layer.gridSize || pxHei % layer.gridSize) continue
          expect(cellsOf(painted).barrier, `${name} ${layer.name}`).toBe(layer.valueCounts[1] ?? 0)
        }
      }
    }
  })

  test('every kind of PNG has its samples', () => {
    for (const [name, { width, height, channels, samplesSha256 }] of Object.entries(expected.pngsuite!)) {
      const image = decodeImage(open(name).bytes)
      // The stored samples have no alpha made from tRNS.
      const stored = image.samples.filter((_, at) => at % image.channels < channels)
      expect([image.columns, image.rows, hashSamples(stored)], name).toEqual([width, height, samplesSha256])
    }
  })

  test('heightmaps keep every bit, one pixel to a cell corner', () => {
    for (const [name, { width, height, channels = 1, samplesSha256, corners }] of Object.entries(
      expected.heightmaps!,
    )) {
      const { samples, white } = decodeHeights(open(name))
      if (channels === 1) expect(hashSamples(samples), name).toBe(samplesSha256)
      const { level, heightImages } = openLevelFile(join(DATA, name), {
        as: 'heightmap',
        height: { min: 0, max: white },
      })
      const heights = buildWorld(level, heightImages).surfaces[0].heights!
      expect(
        [0, width - 1, width * (height - 1), width * height - 1].map((at) => heights[at]),
        name,
      ).toEqual(corners)
    }
  })

  test('ROS maps have their occupied, free and unknown cells', () => {
    for (const [name, { occupied, free, unknown }] of Object.entries(expected.ros!)) {
      expect(cellsOf(openLevelFile(join(DATA, name)).level), name).toMatchObject({
        barrier: occupied,
        ground: free,
        unknown,
      })
    }
  })
})
