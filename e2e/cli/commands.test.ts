import { spawn } from 'node:child_process'
import { existsSync, symlinkSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { tileLayer, tmx } from '../../shared/formats/testing/sample-files'
import { levelText, NAVPAINT, workspace } from './navpaint'

const walls = (row: string) => tmx(row.length, 1, tileLayer('Walls', [row]) + tileLayer('Flowers', [row]))
const ACROSS = '--from 4,4 --to 20,4'

test('info counts cells, nodes, edges and islands', () => {
  expect(workspace().json('info arena.map')).toMatchObject({
    ...{ width: 4, height: 2, cellSize: 1, columns: 4, rows: 2 },
    floors: [{ id: 'terrain', cells: { barrier: 3, ground: 5 }, minHeight: 0, maxHeight: 0 }],
    agents: [{ id: 'default', nodes: 5, edges: 6, islands: 2 }],
  })
})

test('route exits 0 for a route, and 1 with the result for a partial one or none', () => {
  const { run, json } = workspace()
  expect(json('route arena.map --from 0.5,0.5 --to 2.5,1.5,terrain --smooth off')).toMatchObject({
    ...{ status: 'found', cost: 3, length: 3, graphCost: 3, nodeCount: 4, snapped: { from: 0, to: 0 } },
    points: [{ x: 0.5, y: 0.5, z: 0, floor: 'terrain' }, { x: 0.5, y: 1.5 }, { x: 1.5 }, { x: 2.5 }],
  })
  expect(run('route arena.map --queries arena.scen')).toMatchObject({ status: 0, stderr: '' })
  for (const [flag, status] of [
    ['--smooth=skip', 'unreachable'],
    ['--partial', 'partial'],
  ]) {
    const result = run(`route arena.map --from -1,0.5 --to 3.5,0.5 --json ${flag}`)
    expect([result.status, JSON.parse(result.stdout).status]).toEqual([1, status])
  }
})

test('a baked path map gives the routes of its level, and the same bytes each time', () => {
  const { run, json, read } = workspace()
  expect(run('bake ford.navlevel -o a.pathmap.json')).toEqual({ status: 0, stdout: '', stderr: '' })
  run('bake ford.navlevel -o b.pathmap.json')
  expect(read('a.pathmap.json')).toBe(read('b.pathmap.json'))
  expect(json('route a.pathmap.json --queries queries.json')).toEqual(
    json('route ford.navlevel --queries queries.json'),
  )
})

test('a result far larger than a pipe arrives whole, even when the exit code is 1', () => {
  const query = (x: number, y: number) => ({ from: { x: 0.5, y: 0.5 }, to: { x, y } })
  const many = JSON.stringify([...Array(8000).fill(query(2.5, 1.5)), query(3.5, 0.5)])
  const { status, stdout } = workspace({ 'many.json': many }).run('route arena.map --queries many.json --json')
  expect(stdout.length).toBeGreaterThan(2 ** 20)
  expect([status, JSON.parse(stdout).length]).toEqual([1, 8001])
})

test('import says what it mapped and ignored, and replaces a level only with --force', () => {
  const { run, refuses } = workspace({ 'a.tmx': walls('.1.') })
  const { stdout } = run('import a.tmx -o a.navlevel')
  expect(stdout).toMatch(/Mapped:\n {2}layer Walls \(1\) -> barrier, guessed\nIgnored:\n {2}layer Flowers/)
  refuses('import a.tmx -o a.navlevel', 'a.navlevel: already exists; add --force')
  expect(run('import a.tmx -o a.navlevel --force --map Flowers=mud').stdout).toContain('Nothing became a barrier')
})

test('commands follow the source from another folder, and never write the level', () => {
  const { run, write, read } = workspace({ 'a.tmx': walls('...'), 'levels/notes': '' })
  run('import a.tmx -o levels/a.navlevel')
  const saved = read('levels/a.navlevel')
  write('a.tmx', walls('.1.'))
  expect(run(`route levels/a.navlevel ${ACROSS}`).status).toBe(1)
  const routes = [{ id: 'across', from: { x: 4, y: 4 }, to: { x: 20, y: 4 } }]
  write('levels/tested.navlevel', JSON.stringify({ ...JSON.parse(saved), routes }))
  expect(run('check levels/tested.navlevel').status).toBe(1)
  run('bake levels/a.navlevel -o a.pathmap.json')
  expect(run(`route a.pathmap.json ${ACROSS}`).status).toBe(1)
  write('a.tmx', walls('.1.').slice(0, 200))
  const stale = run(`route levels/a.navlevel ${ACROSS}`)
  expect(stale).toMatchObject({ status: 0, stderr: expect.stringMatching(/warning: .*a\.tmx.*stay as they were/) })
  expect(run('check levels/tested.navlevel').status).toBe(0)
  expect(read('levels/a.navlevel')).toBe(saved)
})

test('bake --watch bakes again when the source changes', async () => {
  const { path, write, run } = workspace({ 'a.tmx': walls('...') })
  const watcher = spawn(process.execPath, [NAVPAINT, 'bake', path('a.tmx'), '-o', path('out.json'), '--watch'])
  onTestFinished(() => void watcher.kill())
  await expect.poll(() => existsSync(path('out.json')), { timeout: 60_000 }).toBe(true)
  write('a.tmx', walls('.1.'))
  await expect.poll(() => run(`route out.json ${ACROSS}`).status, { timeout: 60_000, interval: 400 }).toBe(1)
})

test('no command writes over its input, a link to it, or a file that it names', () => {
  const { refuses, path, read } = workspace()
  const before = read('ford.navlevel')
  symlinkSync(path('ford.navlevel'), path('link.json'))
  for (const command of [
    'bake ford.navlevel -o link.json',
    'import keep.tmx -o tiles.tsx --force',
    'import keep.tmx -o tiles.png --force',
  ]) {
    refuses(command, 'is never written over')
  }
  expect(read('ford.navlevel')).toBe(before)
})

test.each([
  ['info gone.navlevel', 'gone.navlevel: no such file'],
  ['info .', 'is a folder'],
  ['infp ford.navlevel', 'too many arguments'],
  ['bake ford.navlevel', 'required option'],
  ['bake ford.navlevel -o gone/out.json', 'gone/out.json: cannot be written'],
  ['route ford.navlevel --from 1 --to 2,1', 'two numbers'],
  ['route ford.navlevel --from 1,1 --to 2,1 --agent ogre', 'ford.navlevel: unknown agent "ogre"'],
  ['route ford.navlevel --queries bad.json --json', 'bad.json: [1].to: is missing'],
  ['import keep.tmx -o a.navlevel --map Walls=lava', 'keep.tmx: unknown area "lava"'],
  ['info merged.navlevel', 'merged.navlevel: line 2, column 1: merge conflict markers'],
  ['info newer.navlevel', 'newer.navlevel: version: 2 is a newer version'],
  ['info twice.navlevel', 'twice.navlevel: agents[1].id: duplicate id "a"'],
  ['info lava.navlevel', 'lava.navlevel: floors[0].base: unknown area "lava"'],
])('%s is refused', (command, message) => {
  workspace({
    'bad.json': '[{ "from": { "x": 1, "y": 1 }, "to": { "x": 2, "y": 1 } }, { "from": { "x": 1, "y": 1 } }]',
    'merged.navlevel': levelText({}).replace('\n', '\n<<<<<<< HEAD\n'),
    'newer.navlevel': levelText({ version: 2 }),
    'twice.navlevel': levelText({ agents: [{ id: 'a' }, { id: 'a' }] }),
    'lava.navlevel': levelText({ floors: [{ id: 'a', base: 'lava' }] }),
  }).refuses(command, message)
})

test('a level that is imported into a linked folder finds its source by either way there', () => {
  const { path, run, write } = workspace()
  write('deep/er/keep', '')
  symlinkSync(path('deep/er'), path('linked'), 'junction')
  expect(run('import arena.map -o linked/a.navlevel').status).toBe(0)
  for (const folder of ['linked', 'deep/er']) {
    expect(run(`info ${folder}/a.navlevel`)).toMatchObject({ status: 0, stderr: '' })
  }
})
