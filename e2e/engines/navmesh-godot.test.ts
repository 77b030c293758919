import { describe, expect, it } from 'vitest'
import { AWKWARD, exported, hillWorld, roomsWorld, SUMMIT } from '../../shared/formats/testing/exported'
import { AXES_PRESETS } from '../../shared/level/axes'
import { SAMPLE_FOLDER, LAYERED_SAMPLES, worldAt } from '../harness/samples'
import { navigateInGodot } from './navmesh-godot'
import { expectGoodPaths, lengthOf, meshQueries } from './navmesh-routes'
import { hasProgram } from './programs'

const KINDS = [
  { type: 'Navigation2D', axes: { ...AXES_PRESETS['Godot 2D'], scale: 64 } },
  { type: 'Navigation', axes: { ...AXES_PRESETS['Godot 3D'], scale: 2 } },
]

describe.skipIf(!hasProgram('godot3-server'))("Godot 3's own navigation", () => {
  it.each(LAYERED_SAMPLES)('finds paths on %s in 2D and 3D, as a scene and as a resource', async (sample) => {
    const world = worldAt(SAMPLE_FOLDER, sample)
    for (const { type, axes } of KINDS) {
      const queries = meshQueries(world, axes, 12)
      const cases = ['mesh.tscn', 'mesh.tres'].map(async (file) => ({
        file,
        text: (await exported(world, 'godot3', { level: { ...world.level, axes }, path: file })).text,
        queries: queries.map(({ ends }) => ends),
      }))
      for (const result of navigateInGodot(await Promise.all(cases))) {
        expect(result.type).toBe(type)
        expectGoodPaths(world, axes, queries, result.paths)
      }
    }
  })

  it('reads awkward names as they were, and goes through a door once it is switched on', async () => {
    const world = roomsWorld({ axes: KINDS[0].axes })
    const queries = [[4, 7].map((x) => ({ x: 64 * x, y: 64 * 6, z: 0 }))]
    const scene = { file: 'rooms.tscn', text: (await exported(world, 'godot3')).text, queries }
    const [shut, open] = navigateInGodot([scene, { ...scene, open: ['gate'] }])
    expect(lengthOf(shut.paths[0]) / 64).toBeGreaterThan(9)
    expect(lengthOf(open.paths[0]) / 64).toBeCloseTo(3)
    expect(shut.regions).toContainEqual({ area: AWKWARD, cost: 1, doors: [AWKWARD] })
    expect(shut.regions).toContainEqual({ area: 'water', cost: 2, doors: [] })
  })

  it('has the summit of a lopsided hill where the editor has it', async () => {
    const queries = [
      [
        { x: 1, y: 0, z: 7 },
        { x: SUMMIT.x, y: 50, z: SUMMIT.y },
      ],
    ]
    const [{ paths }] = navigateInGodot([
      { file: 'hill.tscn', text: (await exported(hillWorld(), 'godot3')).text, queries },
    ])
    const { x, y, z } = paths[0].at(-1)!
    expect(Math.hypot(x - SUMMIT.x, y - SUMMIT.z, z - SUMMIT.y)).toBeLessThan(0.2)
  })
})
