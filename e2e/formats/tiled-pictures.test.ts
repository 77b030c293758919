/** Every orientation, against the picture that Tiled itself draws. */
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { encode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { decodeImage } from '../../shared/formats/image/decode'
import { imported } from '../../shared/formats/testing/imported'
import { tileLayer } from '../../shared/formats/testing/sample-files'
import { pathMapOf } from '../../shared/runtime/path-map'
import { buildWorld } from '../../shared/world/level-world'
import { workspace } from '../cli/navpaint'
import { hasProgram } from '../engines/programs'

const [WIDTH, HEIGHT] = [32, 24]

/** A dot in the middle of each tile: green for floor, and red for a wall. A third tile has its red dot in a collision shape. */
const dots = Uint8Array.from({ length: 3 * WIDTH * HEIGHT * 4 }, (_, at) => {
  const [x, y] = [(at >> 2) % (3 * WIDTH), Math.floor(at / (12 * WIDTH))]
  const isDot = Math.abs((x % WIDTH) - (x < 2 * WIDTH ? 15.5 : 12.5)) < 2 && Math.abs(y - 11.5) < 2
  return isDot && [x < WIDTH ? 1 : 0, 3].includes(at & 3) ? 255 : 0
})
const TILESET = `<tileset firstgid="1" name="dots" tilewidth="${WIDTH}" tileheight="${HEIGHT}" tilecount="3" columns="3">
  <image source="dots.png" width="${3 * WIDTH}" height="${HEIGHT}"/><tile id="1" type="Wall"/>
  <tile id="2"><objectgroup><object x="10" y="9" width="6" height="6"/></objectgroup></tile></tileset>`
const OBJECT = `<objectgroup name="Things"><object gid="3" x="60" y="44" width="${WIDTH}" height="${HEIGHT}"/></objectgroup>`

const staggers = ['x', 'y'].flatMap((axis) =>
  ['odd', 'even'].map((index) => `staggeraxis="${axis}" staggerindex="${index}"`),
)
const LAYOUTS = [
  'orientation="orthogonal"',
  'orientation="isometric"',
  ...staggers.flatMap((each) => [
    `orientation="staggered" ${each}`,
    `orientation="hexagonal" hexsidelength="10" ${each}`,
  ]),
]

describe.skipIf(!hasProgram('tmxrasterizer'))('a map has Tiled’s picture, and its walls lie on their art', () => {
  test.each(LAYOUTS)('%s', (layout) => {
    const layer = tileLayer('Ground', ['21113', '11112', '12111', '31121'])
    const files = {
      'dots.png': encode({ width: 3 * WIDTH, height: HEIGHT, channels: 4, data: dots }),
      'a.tmx': `<map ${layout} width="5" height="4" tilewidth="${WIDTH}" tileheight="${HEIGHT}">${TILESET}${layer}${OBJECT}</map>`,
    }
    const { path } = workspace(files)
    const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' }
    expect(spawnSync('tmxrasterizer', ['--no-smoothing', path('a.tmx'), path('a.png')], { env }).status).toBe(0)
    const { columns, rows, samples } = decodeImage(readFileSync(path('a.png')))

    const { level, source } = imported('a.tmx', files)
    const box = { x: 0, y: 0, width: columns, height: rows }
    expect({ ...level.origin, width: level.width, height: level.height }).toEqual(box)
    expect(Buffer.from(source.art({ box, warn() {} }).samples).equals(Buffer.from(samples))).toBe(true)

    const map = pathMapOf(buildWorld(level))
    const found = new Set()
    for (let pixel = 0; pixel < columns * rows; pixel++) {
      const at = { x: (pixel % columns) + 0.5, y: Math.floor(pixel / columns) + 0.5 }
      if (samples[4 * pixel + 3]) found.add(`${samples[4 * pixel] ? 'red' : 'green'} ${map.groundAt(at).area}`)
    }
    expect([...found].sort()).toEqual(['green ground', 'red barrier'])
    const corners = [0.5, columns - 0.5].flatMap((x) => [0.5, rows - 0.5].map((y) => map.groundAt({ x, y }).area))
    if (!layout.includes('orthogonal')) expect(corners).toEqual(Array(4).fill('barrier'))
  })
})
