import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { buildNavMesh } from '../../shared/navmesh/build'
import { findShortfall } from '../../shared/navmesh/shortfall'
import { meshFaults } from '../../shared/testing/mesh-faults'
import { buildWorld, type LevelWorld } from '../../shared/world/level-world'
import { SAMPLE_FOLDER, SAMPLES, worldAt } from '../harness/samples'

const DATA = join(import.meta.dirname, '../../../shared/data/movingai')
const CASES = join(import.meta.dirname, '../../../shared/cases/levels')
/** Points tried across a level. Every polygon is checked, whatever this is. */
const POINTS_ACROSS = 80

function expectSoundMeshes(world: LevelWorld, name: string): void {
  for (const { id } of world.agents) {
    const mesh = buildNavMesh(world, id)
    expect(mesh.polygons.length).toBeGreaterThan(0)
    expect(meshFaults(world, mesh, world.grid.columns / POINTS_ACROSS).slice(0, 3), `${name}, ${id}`).toEqual([])
    expect(findShortfall(world, mesh).cuts, `${name}, ${id}`).toEqual([])
  }
}

it.each(SAMPLES)('every agent of %s has a sound navmesh', (name) =>
  expectSoundMeshes(worldAt(SAMPLE_FOLDER, name), name),
)

it.skipIf(!existsSync(CASES)).each(['road', 'water'])('slanted %s in ../shared/cases gives few polygons', (area) => {
  const world = worldAt(CASES, `slanted-${area}.navlevel`)
  const walled = buildWorld(JSON.parse(JSON.stringify(world.level).replace(`"paint":"${area}"`, '"paint":"barrier"')))
  const [mesh, walledMesh] = [world, walled].map((each) => buildNavMesh(each))
  expect(walledMesh.polygons.map((polygon) => polygon.area)).not.toContain(area)
  expect(mesh.polygons.length).toBeLessThanOrEqual(2 * walledMesh.polygons.length + 8)
  expectSoundMeshes(world, area)
})

it.skipIf(!existsSync(DATA))('every map in ../shared/data/movingai has a sound navmesh', () => {
  const maps = readdirSync(DATA).filter((name) => name.endsWith('.map'))
  expect(maps).not.toEqual([])
  for (const [index, name] of maps.entries()) {
    const { level } = worldAt(DATA, name)
    const radius = [0, 0.8, 0.4][index % 3]
    const agents = [{ ...level.agents[0], id: `radius ${radius}`, radius }]
    expectSoundMeshes(buildWorld({ ...level, agents }), name)
  }
})
