/** Scenes through the built command line. */
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { openLevelFile } from '../../electron/files/open'
import { gltfScene, gltfWriter } from '../../shared/formats/testing/gltf-files'
import { bake, readLevel } from '../../shared/pipeline'
import { loadPathMap } from '../../shared/runtime'
import { flatGround } from '../../shared/testing/scenes'
import { box, heightField, objText, type Solid } from '../../shared/testing/solids'
import { describeWorld } from '../../shared/world/info'
import { buildWorld } from '../../shared/world/level-world'
import { workspace } from '../cli/navpaint'

const DATA = join(import.meta.dirname, '../../../shared/data/scenes')

const YARD = [
  flatGround(12, 8),
  box('Wall-col', [5, 0, 0], [6, 3, 6]),
  box('Bush.001', [5, 0, 6], [6, 2, 8]),
  heightField('Road', 0, 0, 2, 8, 1, () => 0.02),
]

const routeIn = (file: string, [x, y]: number[], [toX, toY]: number[]) =>
  loadPathMap(bake(openLevelFile(file).level)).findPath({ from: { x, y }, to: { x: toX, y: toY } })

test('imports a Draco scene with its guesses and places, and routes without it', async () => {
  const { run, read, path } = workspace({ 'yard.glb': await gltfScene(YARD, { Well: [10, 0, 1] }).dracoGlb() })
  const { stdout } = run('import yard.glb -o yard.navlevel --cell-size 0.25')
  expect(stdout).toMatch(/Road \(2\) -> road, guessed\nIgnored:\n {2}object Bush/)
  expect(readLevel(read('yard.navlevel')).places).toMatchObject([{ id: 'Well', at: { x: 10, y: 1 } }])
  rmSync(path('yard.glb'))
  expect(routeIn(path('yard.navlevel'), [3, 1], [10, 1]).length).toBeGreaterThan(
    Math.hypot(2, 5) + 1 + Math.hypot(4, 5),
  )
})

test('takes centimetres with z up, and a mapping in place of the guesses', () => {
  const turned = YARD.map((solid): Solid => ({
    ...solid,
    vertices: solid.vertices.map(([x, y, z]) => [100 * x, -100 * z, 100 * y]),
  }))
  const { run, path } = workspace({ 'yard.obj': objText(turned) })
  run('import yard.obj -o yard.navlevel --up z --scale 0.01 --map road=mud --cell-size 0.25')
  expect(routeIn(path('yard.navlevel'), [1, 3], [1, 4]).cost).toBeCloseTo(3)
  expect(routeIn(path('yard.navlevel'), [3, 1], [10, 1]).status).toBe('unreachable')
})

test('finds a buffer in another letter case, and names one that is missing', async () => {
  const { json, resources } = await gltfWriter.writeJSON(gltfScene(YARD).document, { basename: 'My%20Yard' })
  const { path, write } = workspace({ 'yard.gltf': JSON.stringify(json) })
  const open = () => openLevelFile(path('yard.gltf'), { cellSize: 1 })
  expect(open).toThrow(/yard\.gltf: .*buffers\[0\]: My Yard\.bin: no such file/)
  write('my yard.BIN', Object.values(resources)[0])
  expect(open().level.width).toBe(12)
})

test.skipIf(!existsSync(DATA)).each([
  ['recast/dungeon.obj', 2],
  ['recast/nav_test.obj', 2],
  ['recast/undulating.obj', 2],
  ['three-pathfinding/level.glb', 0.5],
  ['three-pathfinding/tower-small.glb', 0.125],
])('imports %s, and bakes without it', (file, cellSize) => {
  const name = basename(file)
  const { run, path } = workspace({ [name]: readFileSync(join(DATA, file)) })
  expect(run(`import ${name} -o a.navlevel --cell-size ${cellSize}`)).toMatchObject({ status: 0, stderr: '' })
  rmSync(path(name))
  const { level } = openLevelFile(path('a.navlevel'))
  expect(describeWorld(buildWorld(level)).agents[0].nodes).toBeGreaterThan(0)
  expect(bake(level).format).toBe('navpaint-pathmap')
})
