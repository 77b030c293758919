import { describe, expect, it } from 'vitest'
import { createSets, joinSets, rootOf } from '../../../graph/union-find'
import { engineFrame } from '../../../level/axes'
import { buildNavMesh } from '../../../navmesh/build'
import { routeOverMesh } from '../../../navmesh/route'
import { meshFaults } from '../../../testing/mesh-faults'
import { flatGround, overpass } from '../../../testing/scenes'
import type { Triple } from '../../../testing/solids'
import { exported } from '../../testing/exported'
import { opened, sceneLevel, SPOTS, VILLAGE } from '../../testing/scene-levels'

const SOLIDS = [flatGround(20, 7), ...overpass(1, 2).slice(0, 2)]
const triples = (numbers: number[]) =>
  Array.from({ length: numbers.length / 3 }, (_, at) => numbers.slice(3 * at, 3 * at + 3))
const numbersIn = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].flatMap(([, list]) => list.split(/,? /).map(Number))

function countPieces(size: number, pairs: number[][]) {
  const sets = createSets(size)
  for (const [a, b] of pairs) joinSets(sets, a, b)
  return new Set(pairs.flat().map((each) => rootOf(sets, each))).size
}

/** On the ground, the ramp or the deck, and some on the deck. Points have y up. */
function expectOnSurfaces(points: number[][]) {
  const isOnBridge = ([x, y, z]: number[]) =>
    x > 1 && x < 19 && z > 2 && z < 5 && Math.abs(y - Math.min(3, ((x - 1) * 3) / 8)) < 0.1
  const isOnGround = ([x, y, z]: number[]) => x > 0 && x < 20 && z > 0 && z < 7 && Math.abs(y) < (x < 3 ? 0.4 : 0.01)
  expect(points.filter((point) => !isOnBridge(point) && !isOnGround(point))).toEqual([])
  expect(points.some(([, y]) => y > 2.99)).toBe(true)
}

describe.each([
  {
    up: 'y',
    scale: 1,
    into: ([x, y, z]: Triple): Triple => [x - 30, y + 5, z + 100],
    back: ([x, y, z]: number[]) => [x + 30, y - 5, z - 100],
  },
  {
    up: 'z',
    scale: 0.01,
    into: ([x, y, z]: Triple): Triple => [100 * x, -100 * z, 100 * y],
    back: ([x, y, z]: number[]) => [x / 100, z / 100, -y / 100],
  },
] as const)('the exports of a scene with $up up, at a scale of $scale', ({ up, scale, into, back }) => {
  const { level, world } = opened(
    sceneLevel(
      SOLIDS.map((solid) => ({ ...solid, vertices: solid.vertices.map(into) })),
      { up, scale, cellSize: 0.25 },
    ),
  )
  const textOf = async (format: string, floor?: string) => (await exported(world, format, { floor })).text
  const fromLevel = ([x, y, z]: number[]) => back(Object.values(engineFrame(level.axes).toEngine({ x, y, z })))

  it('lie on it as glTF, OBJ and Godot meshes', async () => {
    const gltf = JSON.parse(await textOf('gltf'))
    const { bufferView, count } = gltf.accessors[gltf.meshes[0].primitives[0].attributes.POSITION]
    const { buffer } = Uint8Array.from(Buffer.from(gltf.buffers[0].uri.split(',')[1], 'base64'))
    const meshes = [
      [...new Float32Array(buffer, gltf.bufferViews[bufferView].byteOffset, 3 * count)],
      numbersIn(await textOf('obj'), /^v (.*)$/gm),
      numbersIn(await textOf('godot3'), /Vector3Array\((.*)\)/g),
      numbersIn(await textOf('godot4'), /Vector3Array\((.*)\)/g),
    ]
    for (const numbers of meshes) expectOnSurfaces(triples(numbers).map(back))
  })

  it('are one piece as a navmesh and as a navgraph, with no link', async () => {
    const { vertices, polygons, links } = JSON.parse(await textOf('navmesh'))
    const { nodes, edges } = JSON.parse(await textOf('navgraph'))
    expectOnSurfaces([...vertices, ...nodes.map(({ x, y, z }) => [x, y, z])].map(fromLevel))
    const sides = polygons.flatMap(({ neighbours }, at) => neighbours.map((other) => [at, other < 0 ? at : other]))
    expect([
      countPieces(polygons.length, sides),
      countPieces(
        nodes.length,
        edges.map(({ from, to }) => [from, to]),
      ),
    ]).toEqual([1, 1])
    expect([...links, ...edges.filter((edge) => 'link' in edge)]).toEqual([])
  })

  it('have a cost grid for each floor', async () => {
    const costsOn = async (floor: string) => {
      const rows = (await textOf('csv', floor)).split('\n').map((row) => row.split(','))
      return [rows[14][56], rows[24][56]]
    }
    expect([await costsOn('terrain'), await costsOn('floor-2')]).toEqual([
      ['1', '1'],
      ['1', '0'],
    ])
  })
})

describe('the navmesh of a scene', () => {
  const village = sceneLevel(VILLAGE, { cellSize: 0.25 })

  it('is sound, and leads to every storey, also once the cells have another size', () => {
    const { world, at } = opened({ ...village, cellSize: 0.3 })
    const mesh = buildNavMesh(world)
    // Shared ground is meshed on one floor, and so left out on the others.
    expect(meshFaults(world, mesh, 3.3).filter((fault) => !fault.endsWith('left out'))).toEqual([])
    for (const spot of Object.values(SPOTS))
      expect(routeOverMesh(world, mesh, { from: at(1, 9), to: at(...spot) }).points.at(-1)?.z).toBeCloseTo(spot[2], 0)
  })
})
