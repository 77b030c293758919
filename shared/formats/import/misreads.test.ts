/** Files that look like one thing and are another. */
import { encode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { engineFrame } from '../../level/axes'
import { heightAt } from '../../surface/heights'
import { buildWorld } from '../../world/level-world'
import { imported, lengthOf, mapped } from '../testing/imported'
import { SAMPLE_FILES, tileLayer, tmx } from '../testing/sample-files'
import { whyNothingToWalk } from './walkable'

const grid = (name, text, options?) => imported(name, { [name]: text }, options)
const greys = (side, grey) =>
  encode({
    ...{ width: side, height: side, channels: 1 },
    data: Uint8Array.from({ length: side * side }, (_, at) => grey(at % side, Math.floor(at / side))),
  })

describe('grids', () => {
  test.each([
    ['map_Walls.csv', '-1,0,17\n-1,-1,3\n', '.## ..#'],
    ['map_Water.csv', '-1,0,17\n-1,-1,3\n', '.~~ ..~'],
    ['costs.csv', '1,1,-1\n1,-1,1\n', '..# .#.'],
    ['pandas.csv', ',0,1,2\n0,0,1,0\n1,0,0,1\n', '.#. ..#'],
    ['from-one.csv', 'y\\x,1,2,3\n1,0,1,0\n2,0,0,1\n', '.#. ..#'],
    ['letters.csv', ',A,B,C\n1,0,1,0\n2,0,0,1\n', '.#. ..#'],
    ['names.csv', ',c0,c1,c2\nr0,0,1,0\nr1,0,0,1\n', '.#. ..#'],
    ['titled.csv', 'Cave,,,\nSaved,today,,\n,0,1,2\n0,0,1,0\n1,0,0,1\n', '.#. ..#'],
    ['slip.csv', ',0,1,2\n0,n/a,1,0\n1,0,0,1\n', '.#. ..#'],
    ['rubbed.csv', ',,1,2,3\n0,0,1,0,0\n1,0,0,1,0\n', '.#.. ..#.'],
    ['map_Walls.csv', '-1,0,17\n-1,n/a,3\n', '.## .##'],
    ['columns.csv', '0,1,2,3\n0,1,0,0\n0,0,1,0\n', '.#.. ..#.'],
    ['plain.csv', '0,1,0\n1,0,0\n', '.#. #..'],
    ['a.json', '[[0,1,0],\n[0,0,1]]', '.#. ..#'],
    ['c.json', '["#.~", " .#"]', '#.~ ..#'],
    ['map_Ground.csv', '0,1,17\n2,3,3\n', '... ...'],
    ['b.json', '[[false,true],["water",null]]', '.# ~.'],
  ])('%s', (name, text, cells) => expect(grid(name, text).cells().join(' ')).toBe(cells))

  test('say how they were read', () => {
    expect(grid('a.csv', '-1,0\n-1,-1\n').source.warnings).toEqual([expect.stringContaining('Tiled’s CSV export')])
    expect(grid('a.csv', ',0,1\n0,0,1\n1,0,0\n').source.warnings).toHaveLength(2)
  })

  test.each([
    ['[[0,1],[0]]', '[1]: the row has 1 cells, but the first has 2'],
    ['[[0,[1]]]', '[0]: must be an array of numbers'],
    ['[[]]', 'the grid is empty'],
  ])('refuse %s', (text, message) => expect(() => grid('a.json', text)).toThrow(message))
})

describe('images', () => {
  const hill = greys(64, (x, y) => 128 + 100 * Math.sin(x / 9) * Math.cos(y / 11))

  test.each([
    ['terrain.png', hill, {}, true],
    ['Heightmap.png', greys(8, (x) => 30 * x), {}, true],
    ['island.png', greys(256, (x, y) => Math.max(0, 255 - 4 * Math.hypot(x - 128, y - 128))), {}, true],
    ['terrainheight.png', greys(8, (x) => 30 * x), {}, true],
    ['terrain.png', hill, { as: 'mask' }, false],
    ['terrain.png', hill, mapped({ dark: 'barrier' }), false],
    ['height-walls.png', greys(64, (x) => (x < 20 ? 0 : 255)), {}, false],
    [
      'soft-mask.png',
      greys(64, (x, y) => Math.max(0, Math.min(255, 60 * (Math.hypot(x - 32, y - 32) - 20)))),
      {},
      false,
    ],
  ])('%s is heights or a mask (%#)', (name, bytes, options, isHeights) =>
    expect(grid(name, bytes, options).level.floors[0].heightmap !== undefined).toBe(isHeights),
  )

  test('a mask that may be heights says so', () => {
    const warningsOf = (grey, options?) => grid('a.png', greys(8, grey), options).source.warnings
    expect(warningsOf((x) => 30 * x)).toEqual([expect.stringContaining('import it as a heightmap')])
    expect([warningsOf((x) => 30 * x, { as: 'mask' }), warningsOf((x) => (x < 4 ? 0 : 255))]).toEqual([[], []])
  })

  /** The sample is 16 by 8, and dark on its left. */
  test.each([
    [1, 16, 'left'],
    [2, 16, 'right'],
    [3, 16, 'right'],
    [4, 16, 'left'],
    [5, 8, 'top'],
    [6, 8, 'top'],
    [7, 8, 'bottom'],
    [8, 8, 'bottom'],
  ])('a JPEG with EXIF orientation %i turns its barriers too', (orientation, width, side) => {
    const tiff = [0x4d, 0x4d, 0, 42, 0, 0, 0, 8, 0, 1, 1, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0]
    const exif = [0xff, 0xe1, 0, tiff.length + 8, ...Buffer.from('Exif\0\0'), ...tiff]
    const bytes = Uint8Array.from([0xff, 0xd8, ...exif, ...SAMPLE_FILES['mask.jpg'].slice(2)])
    const { level, cells } = grid('a.jpg', bytes)
    const rows = cells()
    const sides = {
      left: rows.every((row) => row[0] === '#'),
      right: rows.every((row) => row.at(-1) === '#'),
      top: !rows[0].includes('.'),
      bottom: !rows.at(-1).includes('.'),
    }
    expect([level.width, Object.keys(sides).filter((each) => sides[each])]).toEqual([width, [side]])
  })

  test('Unity’s terrain lies where Unity has it', () => {
    // Its first row is the south one, at the least z. Only the corner at the greatest x and least z is high.
    const bytes = new Uint8Array(Uint16Array.of(0, 0, 65535, 0, 0, 0, 0, 0, 0).buffer)
    const placing = { size: { width: 20, height: 20 }, origin: { x: 100, y: 50 }, height: { min: 0, max: 6 } }
    const { level, source } = grid('t.raw', bytes, { preset: 'unity', raw: { byteOrder: 'little' }, ...placing })
    const { grid: cells, surfaces } = buildWorld(level, new Map([['t.raw', source.heights]]))
    const heightOf = (x, z) => {
      const at = engineFrame(level.axes).toLevel({ x, y: 0, z })
      return heightAt(surfaces[0], (at.x - cells.origin.x) / cells.cellSize, (at.y - cells.origin.y) / cells.cellSize)
    }
    expect([heightOf(120, 50), heightOf(120, 70), heightOf(100, 50)]).toEqual([6, 0, 0])
  })

  test('a splat map paints by its strongest channel', () => {
    const data = Uint8Array.of(200, 55, 0, 0, 60, 195, 0, 0, 0, 20, 235, 0, 0, 10, 0, 245)
    const bytes = encode({ width: 4, height: 1, channels: 4, data })
    expect(grid('splat.png', bytes, mapped({ green: 'mud', blue: 'water', alpha: 'road' })).cells()).toEqual(['.%~='])
    expect(grid('splat.png', bytes).cells()).toEqual(['....'])
  })
})

test('with ROS’s mode: scale, grey is dearer ground', () => {
  const files = {
    'a.yaml': `${SAMPLE_FILES['room.yaml']}mode: scale\n`,
    'room.pgm': Buffer.from('P2 4 1 255 254 190 100 0'),
  }
  const { level, cells } = imported('a.yaml', files)
  expect(cells()).toEqual(['.oo#'])
  expect(level.areas.slice(-2)).toEqual([
    { id: 'occupancy-25', cost: 1.5 },
    { id: 'occupancy-100', cost: 5 },
  ])
  expect(level.agents[0].forbidden).toEqual(['unknown'])
})

test('on a base of barrier only what is drawn can be walked', () => {
  const files = { 'a.tmx': tmx(3, 2, tileLayer('Floor', ['1.1', '111'])) }
  const { level, cells } = imported('a.tmx', files, { base: 'barrier' })
  expect(cells()).toEqual(['.#.', '...'])
  expect(lengthOf(level, [4, 4], [20, 4])).toBeGreaterThan(22)
  for (const text of ['0,1,1\n', '-1,0,7\n', '#..\n'])
    expect(grid('a.txt', text, { base: 'barrier' }).cells(), text).toEqual(['#..'])
  expect(grid('a.csv', '0,1\n', { base: 'barrier', ...mapped({ 1: 'ground' }) }).cells()).toEqual(['#.'])
})

test.each([
  [tileLayer('Walls', ['11']), {}, 'the layer "Walls" became barrier, and may be the floor'],
  [tileLayer('Art', ['11']), { base: 'barrier' }, 'the base is barrier, and nothing is mapped to an area'],
  [tileLayer('Walls', ['1.']), { radius: 9 }, 'no gap is wide enough for an agent of radius 9'],
  [tileLayer('Walls', ['1.']), {}, undefined],
])('an import that leaves nothing to walk on says why (%#)', (layers, options, cause) => {
  const { level, report } = grid('a.tmx', tmx(2, 1, layers), options)
  expect(whyNothingToWalk(buildWorld(level), report)).toBe(cause && `Nothing is left to walk on: ${cause}.`)
})
