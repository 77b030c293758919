import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { init } from 'recast-navigation'
import { beforeAll, describe, expect, it } from 'vitest'
import { exported } from '../../shared/formats/testing/exported'
import { imported } from '../../shared/formats/testing/imported'
import { opened, sceneLevel, SPOTS, VILLAGE } from '../../shared/formats/testing/scene-levels'
import { buildNavMesh } from '../../shared/navmesh/build'
import { findShortfall } from '../../shared/navmesh/shortfall'
import { objText, randomScene } from '../../shared/testing/scenes'
import { compareWithRecast } from '../harness/recast-scene'
import { navigateInGodot } from './navmesh-godot'
import { hasProgram } from './programs'

const SCENES = join(import.meta.dirname, '../../../shared/data/scenes')

function expectLikeRecast(name: string, content: string | Uint8Array, cellSize: number) {
  const { level, source } = imported(name, { [name]: content }, { cellSize })
  const { joined, wrong, ratios } = compareWithRecast(source.scene!, opened(level).bake(), cellSize, 25)
  expect(joined).toBeGreaterThan(8)
  expect(wrong).toEqual([])
  expect(Math.max(...ratios)).toBeLessThan(1.05)
}

describe('Recast joins the same points, by routes as long', () => {
  beforeAll(() => init())

  it('in a generated scene', () => expectLikeRecast('hills.obj', objText(randomScene(1, 30)), 0.25))

  it.skipIf(!existsSync(SCENES))('in ../shared/data/scenes/recast/dungeon.obj', () =>
    expectLikeRecast('dungeon.obj', readFileSync(join(SCENES, 'recast/dungeon.obj')), 0.3),
  )
})

it.skipIf(!existsSync(SCENES))('the navmesh is not cut where the floors meet on a narrow ramp of a real scene', () => {
  const files = { 'level.glb': readFileSync(join(SCENES, 'three-pathfinding/level.glb')) }
  const { world } = opened(imported('level.glb', files, { cellSize: 0.25, radius: 0.3 }).level)
  expect(findShortfall(world, buildNavMesh(world)).cuts).toEqual([])
})

it.skipIf(!hasProgram('godot3-server'))('Godot 3 walks from the yard to every storey of a scene', async () => {
  const { text } = await exported(opened(sceneLevel(VILLAGE, { cellSize: 0.25 })).world, 'godot3')
  const [yard, ...goals] = Object.values(SPOTS).map(([x, z, y]) => ({ x, y, z }))
  const [{ paths }] = navigateInGodot([{ file: 'village.tscn', text, queries: goals.map((goal) => [yard, goal]) }])
  const near = ({ x, y, z }) => ({ x: expect.closeTo(x, 0), y: expect.closeTo(y, 0), z: expect.closeTo(z, 0) })
  expect(paths.map((path) => path.at(-1))).toEqual(goals.map(near))
})
