import fc from 'fast-check'
import { expect, it } from 'vitest'
import { createLevel } from '../level/create'
import { gridOf } from '../level/grid'
import type { Shape } from '../level/shape-types'
import { buildWorld, updateWorld } from '../world/level-world'
import { attachLooseErasures, eraseFrom } from './erasing'

const levelOf = (shapes: readonly Shape[]) =>
  createLevel({ width: 100, height: 24, floors: [{ id: 'main', layers: [{ id: 'all', shapes }] }] })
const grid = gridOf(levelOf([]))
const cellsOf = (shapes: readonly Shape[]) => buildWorld(levelOf(shapes)).surfaces[0].cells.join('')

const at = (most: number) => fc.integer({ min: 0, max: 4 * most }).map((quarters) => quarters / 4)
const shape = (paint: fc.Arbitrary<string>) =>
  fc.oneof(
    fc.record({ type: fc.constantFrom('rect', 'ellipse'), paint, x: at(90), y: at(20), width: at(30), height: at(9) }),
    fc.record({
      type: fc.constant('stroke'),
      paint,
      width: at(5),
      points: fc.array(fc.tuple(at(100), at(24)), { minLength: 1, maxLength: 5 }),
    }),
  ) as fc.Arbitrary<Shape>
const SEEDED = { seed: 12, numRuns: 300 }

it('an erasure that is attached clears the cells that a loose one would', () => {
  const layer = fc.array(shape(fc.constantFrom('barrier', 'water', 'erase')), { maxLength: 8 })
  fc.assert(
    fc.property(layer, shape(fc.constant('erase')), (shapes, erasure) => {
      const attached = attachLooseErasures(grid, shapes)
      expect(cellsOf(attached)).toBe(cellsOf(shapes))
      const erased = eraseFrom(grid, attached, erasure)
      expect(cellsOf(erased)).toBe(cellsOf([...shapes, erasure]))
      const world = buildWorld(levelOf([]))
      const [floor] = world.level.floors
      for (const step of [shapes, attached, [...attached, erasure], erased]) {
        updateWorld(world, { ...world.level, floors: [{ ...floor, layers: [{ id: 'all', shapes: [...step] }] }] })
        expect(world.surfaces[0].cells.join('')).toBe(cellsOf(step))
      }
    }),
    SEEDED,
  )
})

it('an attached erasure leaves the shapes under its own, and a shape with no cell left is removed', () => {
  const box = (paint: string, x: number, width: number) => ({ type: 'rect', paint, x, y: 0, width, height: 1 }) as const
  const wall = eraseFrom(grid, [box('barrier', 0, 4)], box('erase', 1, 2))
  expect(cellsOf([box('water', 0, 5), ...wall]).slice(0, 6)).toBe('022021')
  expect(eraseFrom(grid, wall, box('erase', 1, 1))).toBe(wall)
  expect(eraseFrom(grid, wall, box('erase', 0, 4))).toEqual([])
})
