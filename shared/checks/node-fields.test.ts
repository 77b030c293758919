import { expect, it } from 'vitest'
import { at, drawnWorld } from '../testing/drawn-level'
import { costField, islandField } from './node-fields'

const world = drawnWorld(['.#.~.#.'])

it('numbers the largest island 0', () => {
  expect([...islandField(world, 'default', 'terrain').values]).toEqual([1, NaN, 0, 0, 0, NaN, 2])
})

it('gives the cost of reaching each node', () => {
  const { values, most } = costField(world, 'default', 'terrain', at(2, 0))
  expect([...values]).toEqual([Infinity, NaN, 0, Math.fround(1.35), Math.fround(2.7), NaN, Infinity])
  expect(most).toBeCloseTo(2.7)
})
