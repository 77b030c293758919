import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { levelText, NAVPAINT, workspace } from './navpaint'

const LEVELS = { 'a.navlevel': levelText({ name: 'a' }), 'b.navlevel': levelText({ name: 'b' }) }
const tiles = Array(100_000).fill(0)
const AUTHORED = {
  'b.navlevel': LEVELS['b.navlevel'],
  'LOUD.NAVLEVEL': 'half a level',
  'level.json': LEVELS['b.navlevel'],
  'wide.json': Buffer.from(`\ufeff${LEVELS['b.navlevel']}`, 'utf16le'),
  'town.tmx': '<map/>',
  'town.xml': '<?xml version="1.0"?>\n<map version="1.10">',
  'town.json': JSON.stringify({ layers: [{ data: tiles }], tiledversion: '1.10' }),
  'set.tsj': '{}',
  'game.ldtk': '{}',
  'game.json': JSON.stringify({ __header__: {}, jsonVersion: '1.5.3' }),
}

describe('no output takes the place of a level or a map', () => {
  it.each(Object.keys(AUTHORED))('%s', (name) => {
    const { refuses, read } = workspace({ ...LEVELS, ...AUTHORED })
    const before = read(name)
    for (const command of ['bake a.navlevel -o', 'render a.navlevel -o', 'check a.navlevel --junit']) {
      refuses(`${command} ${name}`, /never written over/)
    }
    expect(read(name)).toBe(before)
  })

  it('nor the first of the files that a shell put after --junit', () => {
    const { refuses, read } = workspace({ ...LEVELS, 'a.csv': '0,1\n', 'b.csv': '0,1\n' })
    refuses('check --junit a.navlevel b.navlevel', /a\.navlevel: is a level/)
    refuses('check --junit a.csv b.csv', /a\.csv: is no earlier report/)
    expect([read('a.navlevel'), read('a.csv')]).toEqual([LEVELS['a.navlevel'], '0,1\n'])
  })

  it('and an import replaces a level, but no map', () => {
    const { run, refuses } = workspace({ ...AUTHORED, 'a.csv': '0,1\n' })
    refuses('import a.csv --force -o town.json', /is a Tiled file/)
    expect(run('import a.csv --force -o b.navlevel').status).toBe(0)
  })

  it('but earlier outputs are replaced', () => {
    const { run } = workspace({ 'a.navlevel': levelText({ agents: [{ id: '<map >' }] }) })
    const commands = ['bake a.navlevel -o a.json', 'bake a.navlevel -o a.obj', 'check a.navlevel --junit a.txt']
    for (const command of [...commands, ...commands]) expect(run(command).status, command).toBe(0)
  })
})

it.each([
  ['x.glb', /^glTF/],
  ['X.GLTF', /"asset"/],
  ['x.tscn', /^\[gd_scene.*format=3/],
  ['x.tres', /^\[gd_resource/],
  ['x.obj', /^v /m],
  ['x.csv', /^1,1,/],
  ['x.navgraph.json', /navpaint-navgraph/],
  ['navmesh.json', /navpaint-navmesh/],
  ['x.json', /navpaint-pathmap/],
  ['x.csv --format pathmap', /navpaint-pathmap/],
])('bake -o %s writes the format that is named', (output, mark) => {
  const { run, read } = workspace(LEVELS)
  expect(run(`bake a.navlevel -o ${output}`).status).toBe(0)
  expect(read(output.split(' ')[0])).toMatch(mark)
})

it.each([
  ['SIGINT', 'a.navlevel -o out/a.navgraph.json'],
  ['SIGTERM', 'a.navlevel b.navlevel --format navgraph -o out'],
] as const)('%s during a bake leaves the old file and nothing else', async (signal, flags) => {
  const large = levelText({ width: 1500, height: 1500 })
  const { path, read } = workspace({ 'a.navlevel': large, 'b.navlevel': large, 'out/a.navgraph.json': 'old' })
  const child = spawn(process.execPath, [NAVPAINT, 'bake', ...flags.split(' ')], { cwd: path('.'), stdio: 'ignore' })
  const exited = once(child, 'exit')
  const isWriting = () => readdirSync(path('out')).some((name) => name.endsWith('.tmp'))
  await vi.waitUntil(isWriting, { timeout: 60_000, interval: 5 })
  child.kill(signal)
  expect(await exited).toEqual([null, signal])
  expect(readdirSync(path('out'))).toEqual(['a.navgraph.json'])
  expect(read('out/a.navgraph.json')).toBe('old')
})
