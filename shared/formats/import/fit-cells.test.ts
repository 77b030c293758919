import { expect, test } from 'vitest'
import { distanceToSegment } from '../../base/geometry'
import { dice, seeds } from '../../testing/random-level'
import { imported, lengthOf } from '../testing/imported'
import { ldtkLevel, ldtkProject, tileLayer, tmx } from '../testing/sample-files'

const room = (columns, rows, layers, options?) => imported('a.tmx', { 'a.tmx': tmx(columns, rows, layers) }, options)
const walls = (objects) => `<objectgroup name="Walls">${objects}</objectgroup>`
const rect = (x, y, width, height) => `<object x="${x}" y="${y}" width="${width}" height="${height}"/>`
const line = (x, y, toX, toY) => `<object x="0" y="0"><polyline points="${x},${y} ${toX},${toY}"/></object>`

test.each([
  ['lines on the tiles’ edges', walls(line(0, 8, 32, 8) + line(0, 16, 32, 16)), 12],
  ['a layer that is offset by half a tile', tileLayer('Walls', ['1111', '....', '1111'], 'offsety="4"'), 16],
  ['a rectangle a quarter of a pixel too long', walls(rect(0, 0, 32, 8.25) + rect(0, 15.75, 32, 8.25)), 12],
  ['rectangles off the tiles', walls(rect(0, 0, 32, 9) + rect(0, 17, 32, 7)), 13],
])('a corridor of one tile stays open between %s', (_, layers, y) => {
  const { level } = room(4, 4, layers)
  expect(lengthOf(level, [4, y], [28, y])).toBeCloseTo(24)
  expect(lengthOf(level, [4, y], [28, 28.5])).toBeNull()
})

test('walls of whole tiles keep a cell to a tile', () => {
  const { level, report } = room(3, 1, tileLayer('Walls', ['1.1']) + walls(rect(0, 0, 8, 8)))
  expect([level.cellSize, report.notes]).toEqual([8, []])
})

test('says so where no cells match the walls', () => {
  const { report } = room(4, 4, walls(line(0, 0, 30, 17)))
  expect(report.notes).toEqual([expect.stringMatching(/^Some walls do not lie on the cells of 0.5.*a gap under 7.9/)])
})

test('a route never leaves a level that is no whole number of cells', () => {
  const level = { ...ldtkLevel('Cave', [0, 1, 0, 0, 0, 0]), pxHei: 9 }
  const files = { 'a.ldtk': ldtkProject({ levels: [level] }) }
  for (const options of [{ radius: 1 }, { radius: 1, cellSize: 8 }])
    expect(lengthOf(imported('a.ldtk', files, options).level, [4, 4], [20, 4])).toBeNull()
})

test('the agent passes between two slanting lines wherever it has three cells to spare, and never where it is too wide', () => {
  for (const seed of seeds(40)) {
    const roll = dice(seed)
    const [left, right] = [roll.between(10, 20), roll.between(10, 20)]
    const down = roll.between(4, 12)
    const layers = walls(line(0, left, 48, right) + line(0, left + down, 48, right + down))
    const { level } = room(6, 5, layers)
    const middle = (x) => [x, left + ((right - left) * x) / 48 + down / 2]
    const gap = 2 * distanceToSegment({ x: 24, y: middle(24)[1] }, { x: 0, y: left }, { x: 48, y: right })
    const spare = gap - 2 * level.agents[0].radius
    const length = lengthOf(level, middle(6), middle(42))
    if (spare >= 3 * level.cellSize) expect(length, `seed ${seed}`).not.toBeNull()
    if (spare < 0) expect(length, `seed ${seed}`).toBeNull()
  }
})

test.each([
  [64, 32, 5],
  [32, 16, 5],
  [128, 64, 5],
  [32, 32, 5],
  [46, 26, 5],
  [64, 32, 200],
])('an isometric corridor of one tile stays open with tiles of %i by %i, %i to a side', (width, height, side) => {
  const rows = Array.from({ length: side }, (_, row) => (row === 1 || row === 3 ? '1' : '.').repeat(side))
  const text = tmx(side, side, tileLayer('Walls', rows))
    .replace('orthogonal', 'isometric')
    .replace('tilewidth="8" tileheight="8"', `tilewidth="${width}" tileheight="${height}"`)
  const { level } = imported('a.tmx', { 'a.tmx': text })
  const middle = (column, row) => [((column - row + side) * width) / 2, ((column + row + 1) * height) / 2]
  expect(lengthOf(level, middle(0, 2), middle(4, 2))).not.toBeNull()
  expect(lengthOf(level, middle(0, 2), middle(0, 0))).toBeNull()
})

test.each([
  [32, 32, 16],
  [14, 12, 6],
  [120, 140, 70],
])('a hexagonal corridor of one tile stays open with tiles of %i by %i', (width, height, side) => {
  const text = tmx(4, 3, tileLayer('Walls', ['1111', '....', '1111']), `hexsidelength="${side}"`)
    .replace('orthogonal', 'hexagonal')
    .replace('tilewidth="8" tileheight="8"', `tilewidth="${width}" tileheight="${height}"`)
  const y = height + side / 2
  expect(lengthOf(imported('a.tmx', { 'a.tmx': text }).level, [width, y], [4 * width, y])).toBeCloseTo(3 * width)
})

test.each([
  ['rectangle', rect(0, 8, 32, 0.1)],
  ['arm of a polygon', '<object x="0" y="8"><polygon points="0,0 32,0 32,8 24,8 24,0.1 0,0.1"/></object>'],
])('a thin %s blocks the crossing, and not the tiles beside it', (_, object) => {
  const { level } = room(4, 2, walls(object))
  expect([4, 12].map((y) => lengthOf(level, [4, y], [20, y]))).toEqual([16, 16])
  expect(lengthOf(level, [4, 4], [4, 12])).toBeNull()
})

test('moving edges onto the cells closes no gap unsaid', () => {
  const { level, report } = room(4, 3, walls(rect(0, 0, 32, 9.76) + rect(0, 16.24, 32, 7.76)))
  expect(lengthOf(level, [4, 13], [28, 13]) !== null || report.notes.length > 0).toBe(true)
})

test('a cell size that was asked for is said to close gaps too', () => {
  const { report } = room(4, 4, tileLayer('Walls', ['1111', '....', '1111'], 'offsety="4"'), { cellSize: 8 })
  expect(report.notes).toEqual([expect.stringContaining('do not lie on the cells of 8')])
})

test('on a map too large for fine cells, the agent still fits between lines a tile apart', () => {
  const { level } = room(420, 420, walls(line(0, 8, 3360, 8) + line(0, 16, 3360, 16)))
  expect(2 * level.agents[0].radius).toBeLessThan(8 - level.cellSize)
})
