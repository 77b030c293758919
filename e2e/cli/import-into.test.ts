import { readdirSync } from 'node:fs'
import { encode } from 'fast-png'
import { expect, test } from 'vitest'
import { flatGround, objText } from '../../shared/testing/scenes'
import { box } from '../../shared/testing/solids'
import { levelText, workspace } from './navpaint'

const ramp = encode({ width: 2, height: 2, channels: 1, data: Uint8Array.of(0, 255, 0, 255) })
const splat = (...data) => encode({ width: 2, height: 1, channels: 3, data: Uint8Array.from(data) })
const footprints = (x) => `x,y,width,height\n${x},2,2,2\n`
const hut = (x) => objText([box('Hut', [x, -5, 6], [x + 2, 9, 8])])
const own = { id: 'regions', shapes: [{ type: 'rect', paint: 'road', x: 0, y: 9, width: 2, height: 1 }] }
const FILES = {
  'a.navlevel': levelText({
    ...{ width: 20, height: 10, cellSize: 0.25, agents: [{ id: 'default', radius: 0.5 }] },
    floors: [{ id: 'terrain', layers: [own] }],
  }),
  'ramp.png': ramp,
  'art/splat.png': splat(255, 0, 0, 0, 255, 0),
  'houses.csv': footprints(4),
  'hut.obj': hut(4),
}

test('a heightmap, a splat map, footprints and a scene lie in one level, and each is followed', () => {
  const { run, json, write } = workspace(FILES)
  for (const source of ['ramp.png --height 0,2', 'art/splat.png --map green=mud', 'houses.csv', 'hut.obj'])
    expect(run(`import ${source} --into a.navlevel`), source).toMatchObject({ status: 0 })

  const probe = () => {
    const points = [3, 7].flatMap((y) => [5, 13].map((x) => [x, y]))
    const queries = points.map(([x, y]) => ({ from: { x, y }, to: { x: 10, y: 1 }, maxSnap: 0 }))
    write('q.json', JSON.stringify(queries))
    return json('route a.navlevel --queries q.json').map(({ status }) => status === 'found')
  }
  const { cells, maxHeight } = json('info a.navlevel').floors[0]
  expect([cells.road, cells.mud > 1500, maxHeight > 1.9]).toEqual([32, true, true])
  expect(probe()).toEqual([false, true, false, true])

  write('houses.csv', footprints(12))
  write('hut.obj', hut(12))
  write('art/splat.png', splat(255, 0, 0, 255, 0, 0))
  expect(probe()).toEqual([true, false, true, false])
  expect(json('info a.navlevel').floors[0].cells).toMatchObject({ road: 32, mud: 0 })
  expect(run('bake a.navlevel -o a.pathmap.json').status).toBe(0)
})

test('a source that cannot be added leaves the level as it was', () => {
  const { run, refuses, read, path } = workspace({
    ...FILES,
    'far.csv': footprints(900),
    'yard.obj': objText([flatGround(9, 9)]),
  })
  run('import hut.obj --into a.navlevel')
  const before = [read('a.navlevel'), readdirSync(path('.'))]
  refuses('import far.csv --into a.navlevel', 'far.csv: lies outside the level')
  refuses('import yard.obj --into a.navlevel', 'has a scene already')
  refuses('import houses.csv --into a.navlevel --floor loft', '"loft"')
  refuses('import houses.csv --into a.navlevel --cell-size 2', 'keeps its own base and cell size')
  refuses('import houses.csv --into grid.csv', 'grid.csv: is no level')
  refuses('import houses.csv --into a.navlevel -o houses.csv --force', 'houses.csv')
  expect([read('a.navlevel'), readdirSync(path('.'))]).toEqual(before)
})

test('with an output, the level that was added to stays as it is', () => {
  const { run, json, read } = workspace(FILES)
  run('import houses.csv --into a.navlevel -o art/b.navlevel')
  expect([read('a.navlevel'), json('info art/b.navlevel').floors[0].cells.barrier]).toEqual([FILES['a.navlevel'], 64])
})
