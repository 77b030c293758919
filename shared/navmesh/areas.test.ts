import { describe, expect, it } from 'vitest'
import { createSets, joinSets, rootOf } from '../graph/union-find'
import { createLevel } from '../level/create'
import { toCellPoint } from '../level/grid'
import { cellIndex } from '../surface/surface'
import { drawnWorld } from '../testing/drawn-level'
import { cellsNear, meshFaults } from '../testing/mesh-faults'
import { dice, randomLevel, seeds } from '../testing/random-level'
import { slantedLevel } from '../testing/slanted-level'
import { buildWorld } from '../world/level-world'
import { floorIndexOf, uncoveredWalkers } from '../world/world'
import { bandOf, penaltyBands } from './bands'
import { buildNavMesh } from './build'
import { cornerOf } from './locate'
import { turn } from './plane'
import { routeOverMesh } from './route'
import type { NavMesh } from './types'

const fieldWith = (shapes: object[], floor = {}, agent = {}) =>
  buildWorld(
    createLevel({
      width: 64,
      height: 64,
      agents: [{ id: 'agent', radius: 0.4, ...agent }],
      floors: [{ id: 'terrain', layers: [{ id: 'paint', shapes }], ...floor }],
    }),
  )

function sizeOf(mesh: NavMesh, area: string) {
  const sizes = mesh.polygons.flatMap((each) =>
    each.area === area
      ? each.vertices.map((_, at) =>
          turn(cornerOf(mesh, each, 0), cornerOf(mesh, each, at), cornerOf(mesh, each, at + 1)),
        )
      : [],
  )
  return sizes.reduce((sum, size) => sum + size / 2, 0)
}

function piecesOf({ polygons }: NavMesh, area: string) {
  const sets = createSets(polygons.length)
  const own = [...polygons.keys()].filter((index) => polygons[index].area === area)
  for (const index of own)
    for (const across of polygons[index].neighbours) if (polygons[across]?.area === area) joinSets(sets, index, across)
  return new Set(own.map((index) => rootOf(sets, index))).size
}

describe('borders between areas', () => {
  it('give at most twice the polygons of the same shapes as barriers, plus 8, and stay within a cell', () => {
    for (const seed of seeds(24)) {
      const world = buildWorld(slantedLevel(seed))
      const mesh = buildNavMesh(world)
      const walled = buildNavMesh(buildWorld(slantedLevel(seed, 'barrier')))
      expect(mesh.polygons.length, `seed ${seed}`).toBeLessThanOrEqual(2 * walled.polygons.length + 8)
      if (seed % 4 === 0) expect(meshFaults(world, mesh, 0.83).slice(0, 3), `seed ${seed}`).toEqual([])
    }
  })

  it.each([
    ['a road at 3 in 4', [['road', 2, 0, 47]]],
    ['a hairline at 1 in 9', [['road', 0, 0, 7]]],
    [
      'two areas with a sliver between them',
      [
        ['road', 4, 0, 15],
        ['mud', 4, 5.2, 20.2],
      ],
    ],
    [
      'two areas with a chain of cells between them',
      [
        ['road', 4, 0, 64],
        ['mud', 4, 7, 71],
      ],
    ],
  ] as const)('are straight for %s', (_, strokes) => {
    const shapes = strokes.map(([paint, width, left, right]) => ({
      type: 'stroke',
      paint,
      width,
      points: [
        [0, 3 + left],
        [64, 3 + right],
      ],
    }))
    const world = fieldWith(shapes)
    const mesh = buildNavMesh(world)
    expect(mesh.polygons.length).toBeLessThan(20)
    expect(meshFaults(world, mesh, 0.61)).toEqual([])
  })

  it('leave a thin road in one piece, and with half its ground at least', () => {
    for (const seed of seeds(30)) {
      const roll = dice(seed)
      const points = roll.some(2, 4, () => [roll.between(2, 62), roll.between(2, 62)])
      const world = fieldWith([{ type: 'stroke', paint: 'road', width: roll.pick([0, 0.3, 1]), points }])
      const mesh = buildNavMesh(world)
      expect(piecesOf(mesh, 'road'), `seed ${seed}`).toBe(1)
      expect(sizeOf(mesh, 'road'), `seed ${seed}`).toBeGreaterThan(world.surfaces[0].counts[3] / 2)
    }
  })

  it('keep a lone cell, a strip, and a road along a wall as they are', () => {
    const rows = ['=======...', '..........', '.~...mmmm.', '..........', '..........']
    const mesh = buildNavMesh(drawnWorld(rows, { agents: [{ id: 'agent', radius: 0.4 }] }))
    expect(sizeOf(mesh, 'water')).toBeCloseTo(1)
    expect(sizeOf(mesh, 'mud')).toBeCloseTo(4)
    expect(sizeOf(mesh, 'road')).toBeCloseTo(6.6 * 0.6)
  })

  it('are walls where an area is forbidden', () => {
    const pond = (paint: string) => [{ type: 'ellipse', paint, x: 9, y: 20, width: 40, height: 22, rotation: 25 }]
    expect(buildNavMesh(fieldWith(pond('water'), {}, { forbidden: ['water'] }))).toEqual(
      buildNavMesh(fieldWith(pond('barrier'))),
    )
  })
})

describe('penalties', () => {
  const danger = (falloff: number) => ({
    penalties: [
      { id: 'danger', shapes: [{ type: 'ellipse', x: 26, y: 26, width: 12, height: 12, amount: 6, falloff }] },
    ],
  })
  const costsOf = (mesh: NavMesh) => [...new Set(mesh.polygons.map(({ cost }) => cost))].sort((a, b) => a - b)

  it("keep a flat amount exactly, times the agent's weight", () => {
    expect(costsOf(buildNavMesh(fieldWith([], danger(0), { penalties: { danger: 0.5 } })))).toEqual([1, 4])
    expect(buildNavMesh(fieldWith([], danger(0), { penalties: { danger: 0 } })).polygons).toHaveLength(1)
  })

  it('fade in four bands of few polygons, which a route goes round', () => {
    const world = fieldWith([], danger(14))
    const mesh = buildNavMesh(world)
    expect(costsOf(mesh)).toHaveLength(5)
    expect(mesh.polygons.length).toBeLessThan(120)
    const { points } = routeOverMesh(world, mesh, { from: { x: 3, y: 32 }, to: { x: 61, y: 32 } })
    expect(Math.max(...points.map(({ y }) => Math.abs(y - 32)))).toBeGreaterThan(12)
  })

  it('lie within a cell of the cells of their band, on seeded random levels', () => {
    let penalised = 0
    for (const seed of seeds(20)) {
      const { level, images } = randomLevel(seed, { fields: true })
      const world = buildWorld(level, images)
      const walkers = uncoveredWalkers(world, world.agents[0])
      const bands = penaltyBands(walkers)
      const mesh = buildNavMesh(world)
      for (const { floor, triangles, penalty = 0 } of mesh.polygons) {
        const { surface, penalties } = walkers[floorIndexOf(world, floor)]
        const [x, y] = [0, 1].map((axis) =>
          triangles.slice(0, 3).reduce((sum, at) => sum + mesh.vertices[at][axis] / 3, 0),
        )
        const amounts = cellsNear(toCellPoint(world.grid, { x, y })).map(
          ([column, row]) => bands[bandOf(bands, penalties?.[cellIndex(surface, column, row)] ?? 0)].amount,
        )
        expect(amounts, `seed ${seed}`).toContain(penalty)
        penalised += Math.sign(penalty)
      }
    }
    expect(penalised).toBeGreaterThan(100)
  })
})
