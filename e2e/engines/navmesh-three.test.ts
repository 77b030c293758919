import { NodeIO } from '@gltf-transform/core'
import { validateBytes } from 'gltf-validator'
import { BufferAttribute, BufferGeometry, Vector3 } from 'three'
import { Pathfinding } from 'three-pathfinding'
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js'
import { expect, it } from 'vitest'
import { AWKWARD, exported, hillWorld, roomsWorld, SUMMIT } from '../../shared/formats/testing/exported'
import { AXES_PRESETS, type Vector } from '../../shared/level/axes'
import { drawnWorld } from '../../shared/testing/drawn-level'
import type { LevelWorld } from '../../shared/world/level-world'
import { LAYERED_SAMPLES, SAMPLE_FOLDER, SAMPLES, worldAt } from '../harness/samples'
import { expectGoodPaths, meshQueries } from './navmesh-routes'

const AXES = { ...AXES_PRESETS['three.js 3D'], scale: 1 }

async function readGltf(world: LevelWorld) {
  const document = await new NodeIO().readJSON({
    json: JSON.parse((await exported(world, 'gltf')).text),
    resources: {},
  })
  const [node] = document.getRoot().listNodes()
  const [primitive] = node.getMesh()!.listPrimitives()
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(primitive.getAttribute('POSITION')!.getArray()!, 3))
    .setIndex(new BufferAttribute(primitive.getIndices()!.getArray()!, 1))
  return { geometry, extras: node.getExtras() }
}

function pathsOn(geometry: BufferGeometry, queries: Vector[][]): Vector[][] {
  const finder = new Pathfinding()
  const zone = Pathfinding.createZone(geometry)
  finder.setZoneData('level', zone)
  return queries.map((ends) => {
    const [from, to] = ends.map((end) => new Vector3().copy(end))
    const group = zone.groups.findIndex((_, each) => finder.getClosestNode(from, 'level', each, true))
    return [from, ...(finder.findPath(from, to, 'level', group) ?? [])]
  })
}

it.each(LAYERED_SAMPLES)('three-pathfinding finds paths on %s', async (sample) => {
  const world = worldAt(SAMPLE_FOLDER, sample)
  world.level = { ...world.level, axes: AXES }
  const queries = meshQueries(world, AXES, 12)
  const { geometry } = await readGltf(world)
  expectGoodPaths(
    world,
    AXES,
    queries,
    pathsOn(
      geometry,
      queries.map(({ ends }) => ends),
    ),
  )
})

it('three-pathfinding goes straight through a door, and would not with the other winding', async () => {
  const { geometry, extras } = await readGltf(roomsWorld())
  const ends = [[1, 10].map((x) => ({ x, y: 0, z: 1 }))]
  expect(pathsOn(geometry, ends)[0]).toHaveLength(2)
  geometry.index!.array.reverse()
  expect(pathsOn(geometry, ends)[0].length).toBeGreaterThan(2)
  expect(extras).toMatchObject({ agent: AWKWARD, links: [{ id: AWKWARD, from: [1, 0, 1], to: [9, 0, 1], cost: 20 }] })
})

it('the validator passes every glTF, as text and as binary, even an empty one', async () => {
  const worlds = [...SAMPLES.map((sample) => worldAt(SAMPLE_FOLDER, sample)), roomsWorld(), drawnWorld(['##'])]
  for (const world of worlds) {
    for (const path of ['mesh.gltf', 'mesh.GLB']) {
      const { issues, mimeType } = await validateBytes(new Uint8Array((await exported(world, 'gltf', { path })).bytes))
      expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([])
      expect(mimeType).toBe(path === 'mesh.gltf' ? 'model/gltf+json' : 'model/gltf-binary')
    }
  }
})

it.each([
  ['no', undefined, [SUMMIT.x, SUMMIT.z, SUMMIT.y]],
  ['Godot 2D', 3, [3 * SUMMIT.x, 3 * SUMMIT.z, 3 * SUMMIT.y]],
  ['three.js 2D', 1, [SUMMIT.x, -SUMMIT.y, SUMMIT.z]],
  // Half a turn from the first, and so no mirror image of it.
  ['Unity 3D', 1, [-SUMMIT.x, SUMMIT.z, -SUMMIT.y]],
])('with %s axes, a lopsided hill faces up and is not mirrored in glTF or OBJ', async (preset, scale, summit) => {
  const world = hillWorld({ axes: scale && { ...AXES_PRESETS[preset], scale } })
  const up = preset === 'three.js 2D' ? 'z' : 'y'
  const fromObj = new OBJLoader().parse((await exported(world, 'obj')).text).children[0].geometry
  for (const geometry of [(await readGltf(world)).geometry.toNonIndexed(), fromObj]) {
    geometry.computeVertexNormals()
    const [points, normals] = [geometry.attributes.position, geometry.attributes.normal].map((attribute) =>
      Array.from({ length: attribute.count }, (_, at) => new Vector3().fromBufferAttribute(attribute, at)),
    )
    const top = points.reduce((best, point) => (point[up] > best[up] ? point : best))
    expect(top.distanceTo(new Vector3(...summit))).toBeLessThan(0.1 * (scale ?? 1))
    expect(normals.every((normal) => normal[up] > 0)).toBe(true)
  }
})
