/** Levels of several tiles and wide agents, where the core passes over what cannot matter. */
import { expect, it } from 'vitest'
import { createLevel } from '../level/create'
import { cellAt } from '../surface/surface'
import { takes } from '../testing/reference-cells'
import { findPath } from './find-path'
import { buildWorld } from './level-world'

const levelOf = (shapes, fields = {}) =>
  createLevel({ width: 300, height: 300, floors: [{ id: 'a', layers: [{ id: 'b', shapes }] }], ...fields })
const rect = (x, y, width, height, paint = 'barrier') => ({ type: 'rect', paint, x, y, width, height })

it.each([
  [5.5, 290.2, 63.5],
  [290.5, 5.2, 192.5],
])('ends a partial route from x = %d at the nearest node, some tiles short of the goal', (fromX, toX, endX) => {
  const world = buildWorld(levelOf([rect(64, 0, 1, 300), rect(191, 0, 1, 300)]))
  const route = findPath(world, { from: { x: fromX, y: 5 }, to: { x: toX, y: 200.7 }, partial: true })
  expect(route.points.at(-1)).toMatchObject({ x: endX, y: 200.5 })
})

it('finds a wide agent’s closest node far from the point', () => {
  const world = buildWorld(levelOf([], { agents: [{ id: 'giant', radius: 40 }] }))
  const route = findPath(world, { from: { x: 0.5, y: 100.5 }, to: { x: 150, y: 150 } })
  expect(route).toMatchObject({ points: [{ x: 40.5, y: 100.5 }, {}], snapped: { from: 40 } })
})

const spiral = Array.from({ length: 30 }, (_, at) => [20 + (4 + at / 3) * Math.cos(at), 75 + 2.3 * at * Math.sin(at)])

it.each([
  { type: 'polygon', paint: 'barrier', points: spiral },
  { type: 'stroke', paint: 'barrier', width: 3.3, points: spiral },
] as const)('paints a $type across several bands as brute force does', (shape) => {
  const level = levelOf([shape], { width: 40, height: 150 })
  const [surface] = buildWorld(level).surfaces
  const cells = Array.from({ length: 40 * 150 }, (_, index) => [index % 40, Math.floor(index / 40)])
  expect(cells.filter(([x, y]) => (cellAt(surface, x, y) === 0) !== takes(level, shape, x, y))).toEqual([])
})
