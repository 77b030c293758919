import { gzipSync, zlibSync } from 'fflate'
import { expect, test } from 'vitest'
import { imported, mapped } from '../../testing/imported'
import { base64, gidBytes, tileLayer, tmx } from '../../testing/sample-files'
import type { ImportOptions } from '../source'

const map = (columns: number, rows: number, layers: string, options?: ImportOptions, attributes?: string) =>
  imported('a.tmx', { 'a.tmx': tmx(columns, rows, layers, attributes) }, options)
const oneTile = (gid: number) => `<layer name="L" width="1" height="1"><data encoding="csv">${gid}</data></layer>`
const [H, V, D] = [2 ** 31, 2 ** 30, 2 ** 29]

const GIDS = gidBytes([1, 0, 0, H + 1])
/** A frame of one segment with one block, stored as it is. */
const ZSTD = Uint8Array.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 16, (16 << 3) | 1, 0, 0, ...GIDS])

test.each([
  `<data encoding="csv">1,0,\r\n0,${H + 1}</data>`,
  `<data><tile gid="1"/><tile/><tile gid="0"/><tile gid="${H + 1}"/></data>`,
  `<data encoding="base64">\n ${base64(GIDS)}\n</data>`,
  `<data encoding="base64" compression="zlib">${base64(zlibSync(GIDS))}</data>`,
  `<data encoding="base64" compression="gzip">${base64(gzipSync(GIDS))}</data>`,
  `<data encoding="base64" compression="zstd">${base64(ZSTD)}</data>`,
])('reads the encoding %#', (data) => {
  expect(map(2, 2, `<layer name="Collision" visible="0" width="2" height="2">${data}</layer>`).cells()).toEqual([
    '#.',
    '.#',
  ])
})

test('starts with one cell to a tile, and an agent measured in tiles', () => {
  const { level } = map(3, 1, tileLayer('Walls', ['1..']))
  expect(level).toMatchObject({ width: 24, height: 8, cellSize: 8, agents: [{ radius: 3.2, speed: 24 }] })
  expect(level.floors[0].layers.map(({ id, locked }) => [id, locked])).toEqual([
    ['imported-regions', true],
    ['regions', undefined],
    ['imported-barriers', true],
    ['barriers', undefined],
  ])
})

test('guesses from classes and properties, and "false" is not true', () => {
  const { cells, level } = map(4, 1, tileLayer('Ground', ['1235']))
  expect(cells()).toEqual(['.#~c'])
  expect(level.areas.at(-1)).toEqual({ id: 'cost-2.5', cost: 2.5 })
})

test('guesses nothing beside a map, where a tile wins over its class and that over its layer', () => {
  const layer = tileLayer('Ground', ['1235'])
  expect(map(4, 1, layer, mapped({ water: 'mud' })).cells()).toEqual(['..%.'])
  expect(map(4, 1, layer, mapped({ 'Ground:5': 'barrier', water: 'mud', ground: 'road' })).cells()).toEqual(['==%#'])
  expect(() => map(4, 1, layer, mapped({ Roof: 'mud' }))).toThrow(/named "Roof" \(it has "Ground"/)
})

test.each([
  [0, '###. #... .... ....'],
  [H, '.### ...# .... ....'],
  [V, '.... .... #... ###.'],
  [H + V, '.... .... ...# .###'],
  [D, '##.. #... #... ....'],
  [D + H, '..## ...# ...# ....'],
  [D + V, '.... #... #... ##..'],
  [D + H + V, '.... ...# ...# ..##'],
  [2 ** 28, '###. #... .... ....'],
])('flips collision shapes and art with their tile (flags %d)', (flags, drawn) => {
  const { cells, source } = map(1, 1, oneTile(4 + flags))
  expect(cells().join(' ')).toBe(drawn)
  const { samples } = source.art!({ box: { x: 0, y: 0, width: 8, height: 8 }, warn: expect.unreachable })
  const art = [0, 2, 4, 6].map((y) => [0, 2, 4, 6].map((x) => (samples[(y * 8 + x) * 4 + 3] ? '#' : '.')).join(''))
  expect(art.join(' ')).toBe(drawn)
})

test('a layer that is mapped paints whole cells, but one that is only guessed yields to collision shapes', () => {
  expect(map(1, 1, tileLayer('Walls', ['4']), mapped({ Walls: 'barrier' })).cells()).toEqual(['#'])
  expect(map(1, 1, tileLayer('Walls', ['4'])).cells()).toEqual(['###.', '#...', '....', '....'])
})

test('groups pass their offsets and names down', () => {
  const inner = `<group name="Inner" offsetx="4" offsety="8">${tileLayer('A', ['1..', '...'], 'offsetx="-4"')}</group>`
  const groups = `<group name="Outer" offsetx="8">${inner}</group>`
  expect(map(3, 2, groups, mapped({ Outer: 'barrier' })).cells()).toEqual(['...', '.#.'])
  expect(map(3, 2, groups, mapped({ 'Outer/Inner/A': 'mud' })).cells()).toEqual(['...', '.%.'])
})

test.each([
  ['a box turned about its corner', '<object x="16" y="0" width="16" height="8" rotation="90"/>', '.#. .#. ...'],
  ['a polyline', '<object x="4" y="4"><polyline points="0,0 16,0 16,16"/></object>', '### ..# ..#'],
  ['a tile, up from its bottom left', '<object gid="1" x="8" y="16" width="16" height="8"/>', '... .## ...'],
  ['a capsule', '<object x="0" y="1" width="6" height="22"><capsule/></object>', '#.. #.. #..'],
  ['a template', '<object template="post.tx" x="17" y="17"/>', '... ... ..#'],
  [
    'no point or text',
    '<object x="4" y="4"><point/></object><object width="9" height="9"><text/></object>',
    '... ... ...',
  ],
])('paints %s', (_, objects, drawn) => {
  expect(map(3, 3, `<objectgroup name="Walls">${objects}</objectgroup>`, { cellSize: 8 }).cells().join(' ')).toBe(drawn)
})

test('an infinite map keeps its coordinates and ends at its last tiles', () => {
  const { level, cells } = imported('keep.tmj')
  expect(level).toMatchObject({ origin: { x: -8, y: -8 }, width: 24, height: 16 })
  expect(cells()).toEqual(['#..', '..#'])
})

test('a missing image leaves out art only', () => {
  const { source, cells } = imported('a.tmx', { 'a.tmx': tmx(1, 1, oneTile(2)), 'tiles.png': '' })
  const warnings: string[] = []
  source.art!({ box: { x: 0, y: 0, width: 8, height: 8 }, warn: (message) => warnings.push(message) })
  expect([cells(), warnings]).toEqual([['#'], ['tiles.png: the file is empty; its art is left out']])
})

test.each([
  [tmx(1, 1, '').replace('orthogonal', 'oblique'), 'orientation: "oblique" is not supported'],
  [tmx(1, 1, '').replace('tiles.tsx', 'gone.tsx'), 'gone.tsx: no such file'],
  [tmx(1, 1, '').replace('tiles.tsx', 'a.tmx'), 'a.tmx: not a Tiled tileset'],
  [
    tmx(2, 2, oneTile(1).replace('height="1"', 'height="2"')),
    'layer "L": the data holds 1 tiles, but width and height need 2',
  ],
  [tmx(99_999, 99_999, ''), '99999 by 99999 tiles is past the limit'],
  [tmx(1, 1, '<group>'.repeat(5000)), 'nested deeper than the limit of 64'],
  [tmx(1, 1, '\n<<<<<<< HEAD\n'), 'line 5, column 1: merge conflict markers'],
  [`<!DOCTYPE map [<!ENTITY a "aa">]><map>&a;</map>`, 'not valid XML'],
])('refuses with the place and the cause (%#)', (text, message) => {
  expect(() => imported('a.tmx', { 'a.tmx': text })).toThrow(message)
})
