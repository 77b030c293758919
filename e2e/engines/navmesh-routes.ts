/** Routes for an engine to find on an exported mesh, and the judge of what it finds. */
import { expect } from 'vitest'
import { distance, type Point } from '../../shared/base/geometry'
import { seededRandom } from '../../shared/base/random'
import { engineFrame, type Vector } from '../../shared/level/axes'
import { toCellPoint } from '../../shared/level/grid'
import type { Axes } from '../../shared/level/types'
import { buildNavMesh } from '../../shared/navmesh/build'
import { routeOverMesh } from '../../shared/navmesh/route'
import { isSweepClear } from '../../shared/surface/trace'
import type { LevelWorld } from '../../shared/world/level-world'
import { walkerOf } from '../../shared/world/world'

export const lengthOf = (points: readonly Point[]) =>
  points.slice(1).reduce((sum, point, at) => sum + distance(points[at], point), 0)

/** Between the middles of triangles on the first floor, joined without a link. Lengths ignore costs, as engines do. */
export function meshQueries(world: LevelWorld, axes: Axes, count: number) {
  const built = buildNavMesh(world)
  const mesh = { ...built, links: [], polygons: built.polygons.map((polygon) => ({ ...polygon, cost: 1 })) }
  const ground = mesh.polygons.filter(({ floor }) => floor === world.surfaces[0].id)
  const random = seededRandom(1)
  const anywhere = () => {
    const corners = ground[Math.floor(random() * ground.length)].triangles.slice(0, 3)
    const [x, y, z] = [0, 1, 2].map((axis) => corners.reduce((sum, each) => sum + mesh.vertices[each][axis] / 3, 0))
    return { x, y, z }
  }
  const queries = []
  while (queries.length < count) {
    const [from, to] = [anywhere(), anywhere()]
    const { points } = routeOverMesh(world, mesh, { from, to })
    const isWhole = points.length > 1 && distance(points[0], from) + distance(points.at(-1)!, to) < 1e-6
    if (isWhole && distance(from, to) > 0)
      queries.push({ ends: [from, to].map(engineFrame(axes).toEngine), length: lengthOf(points) })
  }
  return queries
}

/** Each path arrives and keeps nine tenths of the radius from walls, and together they are not much too long. */
export function expectGoodPaths(
  world: LevelWorld,
  axes: Axes,
  queries: ReturnType<typeof meshQueries>,
  paths: Vector[][],
) {
  const { toLevel } = engineFrame(axes)
  const { blocked, radius } = walkerOf(world, undefined, 0)
  const ratios = queries.map(({ ends, length }, index) => {
    const points = paths[index].map(toLevel)
    expect(points.length, `path ${index}`).toBeGreaterThan(1)
    expect(distance(points.at(-1)!, toLevel(ends[1]))).toBeLessThan(0.05 * world.grid.cellSize)
    const cells = points.map((point) => toCellPoint(world.grid, point))
    const isClear = cells
      .slice(1)
      .every((to, at) => isSweepClear(blocked, 0.9 * radius, cells[at].x, cells[at].y, to.x, to.y))
    expect(isClear, `path ${index} is clear`).toBe(true)
    return lengthOf(points) / length
  })
  expect(ratios.reduce((sum, ratio) => sum + ratio) / ratios.length).toBeLessThan(1.15)
}
