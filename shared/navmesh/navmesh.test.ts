import { describe, expect, it } from 'vitest'
import { distance } from '../base/geometry'
import { toCellPoint } from '../level/grid'
import { isClear } from '../surface/trace'
import { at, drawnWorld } from '../testing/drawn-level'
import { meshFaults } from '../testing/mesh-faults'
import { randomLevel, randomPlace, seeds } from '../testing/random-level'
import { findPath } from '../world/find-path'
import { buildWorld } from '../world/level-world'
import { floorIndexOf, setDoor, walkerOf } from '../world/world'
import { buildNavMesh } from './build'
import { turn } from './plane'
import { routeOverMesh } from './route'
import type { NavMesh } from './types'

const agentOfRadius = (radius: number) => ({ agents: [{ id: 'agent', radius }] })

/** The shortest side or the least width of any polygon. */
function finestDetail({ polygons, vertices }: NavMesh) {
  const details = polygons.flatMap((polygon) => {
    const corners = polygon.vertices.map((vertex) => ({ x: vertices[vertex][0], y: vertices[vertex][1] }))
    return corners.map((to, index) => {
      const from = corners.at(index - 1)!
      const side = distance(from, to)
      return Math.min(side, Math.max(...corners.map((corner) => turn(from, to, corner) / side)))
    })
  })
  return Math.min(...details)
}

describe('a navmesh', () => {
  it('is sound on seeded random levels, and its routes can be walked', () => {
    let routes = 0
    for (const seed of seeds(60)) {
      const { level, images, roll } = randomLevel(seed, seed % 2 ? { size: 36, shapes: 25, shapeSize: 3 } : {})
      const world = buildWorld(level, images)
      const mesh = buildNavMesh(world)
      expect(meshFaults(world, mesh, 0.37).slice(0, 3), `seed ${seed}`).toEqual([])
      for (let each = 0; each < 5; each++) {
        const { points } = routeOverMesh(world, mesh, { from: randomPlace(roll, level), to: randomPlace(roll, level) })
        routes += Math.sign(points.length)
        points.slice(1).forEach((to, index) => {
          const [a, b] = [points[index], to].map((point) => toCellPoint(world.grid, point))
          const walker = walkerOf(world, undefined, floorIndexOf(world, to.floor))
          expect(points[index].link !== undefined || isClear(walker, a.x, a.y, b.x, b.y), `seed ${seed}`).toBe(true)
        })
      }
    }
    expect(routes).toBeGreaterThan(60)
  })

  it('is one rectangle, shrunk by the radius, in an empty room', () => {
    const { vertices, polygons } = buildNavMesh(drawnWorld(['....', '....', '....'], agentOfRadius(0.4)))
    expect(polygons).toHaveLength(1)
    expect(vertices.toSorted()).toEqual([
      [0.4, 0.4, 0],
      [0.4, 2.6, 0],
      [3.6, 0.4, 0],
      [3.6, 2.6, 0],
    ])
  })

  it('keeps every slanting gap that has a tenth of a cell to spare, and no gap that is too narrow', () => {
    for (const [across, down] of [
      [1, 1],
      [2, 1],
      [1, 3],
      [3, 4],
      [7, 2],
      [0, 2],
    ]) {
      const rows = Array.from({ length: 41 }, (_, row) =>
        row === 19
          ? '#'.repeat(20) + '.'.repeat(20)
          : row === 20 + down
            ? '.'.repeat(20 + across) + '#'.repeat(20 - across)
            : '.'.repeat(40),
      )
      for (const spare of [0.1, -0.01]) {
        const world = drawnWorld(rows, agentOfRadius((Math.hypot(across, down) - spare) / 2))
        const mesh = buildNavMesh(world)
        expect(meshFaults(world, mesh, 1)).toEqual([])
        const { points } = routeOverMesh(world, mesh, { from: at(8, 8), to: at(30, 33) })
        expect(points.length > 0, `${across}, ${down} with ${spare}`).toBe(spare > 0)
      }
    }
  })

  it('has an island in a hole, and no way between barriers that touch at a corner', () => {
    const world = drawnWorld(['.......', '..###..', '.#...#.', '.#...#.', '..###..', '.......'])
    const mesh = buildNavMesh(world)
    expect(meshFaults(world, mesh)).toEqual([])
    expect(routeOverMesh(world, mesh, { from: at(2, 2), to: at(4, 3) }).points).toHaveLength(2)
    expect(routeOverMesh(world, mesh, { from: at(2, 2), to: at(1, 1) }).points).toEqual([])
  })

  it('gives a door its own polygons, and goes over a link while it is shut', () => {
    const doors = [{ id: 'gate', open: false, shape: { type: 'rect', x: 4, y: 1, width: 1, height: 1 } }]
    const links = [{ id: 'ladder', from: at(0, 0), to: at(8, 0), cost: 20, oneWay: true }]
    const world = drawnWorld(['....#....', '.........', '....#....'], { doors, links, ...agentOfRadius(0.3) })
    const mesh = buildNavMesh(world)
    const query = { from: at(1, 1), to: at(7, 1) }
    expect(mesh.polygons.some((polygon) => polygon.doors.includes('gate'))).toBe(true)
    expect(routeOverMesh(world, mesh, query).points.map(({ link }) => link)).toContain('ladder')
    expect(routeOverMesh(world, mesh, { from: query.to, to: query.from }).points).toEqual([])
    setDoor(world, 'gate', true)
    expect(routeOverMesh(world, mesh, query).cost).toBeCloseTo(6)
  })

  it('has no sliver where doors meet each other, a wall or an area', () => {
    const doors = [2, 3].map((x) => ({ id: `door-${x}`, shape: { type: 'rect', x, y: 1, width: 1, height: 1 } }))
    const mesh = buildNavMesh(drawnWorld(['..##..', '~~..~.', '..#~..'], { doors }))
    expect(finestDetail(mesh)).toBeGreaterThan(0.05)
  })

  it.each([0, 0.98, 1.2776, 2.5, 3, 4.1])('has no sliver where areas meet the margin of radius %f', (radius) => {
    const rows = Array.from({ length: 23 }, (_, row) =>
      Array.from({ length: 23 }, (_, column) => (row === 11 && column === 11 ? '#' : '.~'[(row + column) % 2])).join(
        '',
      ),
    )
    const world = drawnWorld(rows, agentOfRadius(radius))
    const mesh = buildNavMesh(world)
    expect(meshFaults(world, mesh, 0.61)).toEqual([])
    expect(finestDetail(mesh)).toBeGreaterThan(0.02)
  })

  it('has no sliver where a link ends on the border of an area', () => {
    const links = [{ id: 'jump', from: { x: 2, y: 1.5 }, to: at(0, 0) }]
    const mesh = buildNavMesh(drawnWorld(['..##', '..~~', '..~~'], { links }))
    expect(mesh.links).toHaveLength(1)
    expect(finestDetail(mesh)).toBeGreaterThan(0.05)
  })

  it('has no needle along a long wall that a pillar stands close to', () => {
    const rows = Array.from({ length: 40 }, (_, row) => `${'.'.repeat(100)}${row === 1 ? '#' : '.'}${'.'.repeat(100)}`)
    const world = drawnWorld(rows, agentOfRadius(0.4))
    const mesh = buildNavMesh(world)
    expect(meshFaults(world, mesh, 1)).toEqual([])
    for (const { vertices } of mesh.polygons) {
      const [length, width] = [0, 1]
        .map((axis) => vertices.map((vertex) => mesh.vertices[vertex][axis]))
        .map((all) => Math.max(...all) - Math.min(...all))
      expect(length / width).toBeLessThan(30)
    }
  })

  it('leads round a wall as tightly as the graph does', () => {
    const world = drawnWorld(['.........', '...###...', '...###...', '...###...'])
    const query = { from: at(0, 3), to: at(8, 3) }
    expect(routeOverMesh(world, buildNavMesh(world), query).length).toBeCloseTo(findPath(world, query).length, 2)
  })
})
