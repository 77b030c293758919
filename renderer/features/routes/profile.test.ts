import { expect, it } from 'vitest'
import { drawnWorld } from '../../../shared/testing/drawn-level'
import { profileOf } from './profile'

const world = drawnWorld(['....'], {}, [0, 0, 8, 0, 0])
const from = { x: 0, y: 0.5, z: 0, floor: 'terrain' }
const to = { ...from, x: 4 }

it('follows the ground between the points of a route', () => {
  const profile = profileOf(world, [from, to], false)
  expect(profile.length).toBeGreaterThan(100)
  for (const [along, height] of profile) expect(height).toBeCloseTo(Math.max(0, 8 - 8 * Math.abs(along - 2)), 3)
})

it('steps straight along a link', () => {
  expect(profileOf(world, [{ ...from, link: 'rope' }, to], false)).toEqual([
    [0, 0],
    [4, 0],
  ])
})
