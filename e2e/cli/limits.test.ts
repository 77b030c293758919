import { encode } from 'fast-png'
import { zlibSync } from 'fflate'
import { expect, test } from 'vitest'
import { base64, tmx } from '../../shared/formats/testing/sample-files'
import { levelText, workspace } from './navpaint'

const many = <Item>(count: number, item: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => item(index))
const named = (count: number) => many(count, (index) => ({ id: `n${index}` }))
const painted = (shapes: object[]) => ({ floors: [{ id: 'a', layers: [{ id: 'b', shapes }] }] })
const dot = (index: number) => ({
  type: 'rect',
  paint: 'barrier',
  x: index % 400,
  y: Math.floor(index / 400),
  width: 1,
  height: 1,
})

test.each([
  ['8192 by 8192 cells', () => ({ width: 8192, height: 8192, nodeSpacing: 16 }), { columns: 8192, rows: 8192 }],
  [
    '100,000 shapes',
    () => ({ width: 400, height: 260, ...painted(many(100_000, dot)) }),
    { floors: [{ cells: { barrier: 100_000 } }] },
  ],
  ['64 floors', () => ({ floors: named(64) }), { floors: named(64) }],
  [
    '250 areas',
    () => ({ areas: named(250), floors: [{ id: 'a', base: 'n249' }] }),
    { floors: [{ cells: { n249: 32 } }] },
  ],
  ['32 agents', () => ({ agents: named(32) }), { agents: named(32) }],
])('accepts %s', (_, fields, info) => {
  expect(workspace({ 'a.navlevel': levelText(fields()) }).json('info a.navlevel')).toMatchObject(info)
})

const tiles = (row: string) => painted([{ type: 'tiles', tileSize: 1, legend: {}, rows: [row] }])
const layer = (data: string) => `<layer name="L" width="2" height="2">${data}</layer>`
const chunk = (at: number) => `<chunk x="${at}" y="${at}" width="1" height="1">1</chunk>`

function hugePng() {
  const bytes = encode({ width: 1, height: 1, data: new Uint8Array(4) })
  return bytes.fill(0x7f, 16, 24)
}

test.each([
  ['cells', 'a.navlevel', () => levelText({ width: 1e6, height: 1e6 })],
  ['the budget', 'a.navlevel', () => levelText({ width: 8192, height: 8192, floors: named(64) })],
  ['floors', 'a.navlevel', () => levelText({ floors: named(65) })],
  ['a radius', 'a.navlevel', () => levelText({ agents: [{ id: 'a', radius: 1e6 }] })],
  ['a run', 'a.navlevel', () => levelText(tiles('99999999999#'))],
  ['nesting', 'a.navlevel', () => '['.repeat(1e6)],
  ['pixels', 'a.png', hugePng],
  ['a map’s header', 'a.map', () => 'type octile\nheight 999999\nwidth 999999\nmap\n'],
  [
    'chunks far apart',
    'a.tmx',
    () => tmx(2, 2, layer(`<data encoding="csv">${chunk(-1e8)}${chunk(1e8)}</data>`), 'infinite="1"'),
  ],
  ['XML elements', 'a.tmx', () => tmx(2, 2, '<a/>'.repeat(5e6))],
  ['XML that outgrows the heap', 'a.tmx', () => tmx(2, 2, '<object x="1" y="1" width="2"/>'.repeat(59e4))],
  ['JSON values', 'a.tmj', () => `{ "layers": [${'{},'.repeat(5e6)}{}] }`],
  ['JSON that outgrows the heap', 'a.navlevel', () => `{ "points": [${'[1.5,2],'.repeat(3e6)}[]] }`],
  ['a row of a grid', 'a.csv', () => '0,'.repeat(2e7)],
  ['YAML', 'a.yaml', () => '['.repeat(1e6)],
])('refuses %s past the limit under a heap of 256 MB', (_, name, content) => {
  workspace({ [name]: content() }, ['--max-old-space-size=256']).refuses(`info ${name}`, /the limit/)
})

test.each([
  ['a.navlevel', () => `{ "points": [${'[],'.repeat(5.9e6)}`],
  ['a.tmx', () => tmx(760, 760, `<layer><data>${'<tile gid="1"/>'.repeat(570_000)}`).replace('</map>', '')],
])('refuses a large %s that is cut short, under a heap of 256 MB', (name, content) => {
  workspace({ [name]: content() }, ['--max-old-space-size=256']).refuses(`info ${name}`, /line \d+.*ends too soon/)
})

test('finds a mistake after nearly as many points as a heap of 256 MB holds', () => {
  const level = levelText(painted([{ type: 'polygon', paint: 'lava', points: 'POINTS' }]))
  const text = level.replace('"POINTS"', `[${'[1.5,2],'.repeat(1.8e6)}[1,2]]`)
  workspace({ 'a.navlevel': text }, ['--max-old-space-size=256']).refuses('info a.navlevel', 'unknown area "lava"')
})

test('stops unpacking data that is larger than its layer', () => {
  const data = `<data encoding="base64" compression="zlib">${base64(zlibSync(new Uint8Array(2 ** 23), { level: 1 }))}</data>`
  workspace({ 'a.tmx': tmx(2, 2, layer(data)) }).refuses(
    'info a.tmx',
    'layer "L": the compressed data is larger than the 16 bytes',
  )
})
