import { expect, it } from 'vitest'
import type { Expectation } from '../level/types'
import { at, drawnWorld } from '../testing/drawn-level'
import { testRoute } from './route-test'

const ford = ['...#...', '...~...', '...#...']
const test = (rows: string[], expected?: Expectation, to = at(6, 1)) =>
  testRoute(drawnWorld(rows), { id: 'across', from: at(0, 1), to, expect: expected })

it('wants a route with no expectation to be reachable', () => {
  expect(test(ford)).toMatchObject({ passed: true, reachable: true, cost: expect.closeTo(6.7), failures: [] })
  expect(test(['...#...', '...#...'])).toMatchObject({ passed: false, failures: [{ kind: 'walled-off' }] })
})

it('counts an end in a blocked cell as unreachable', () => {
  expect(test(ford, undefined, at(3, 0))).toMatchObject({ passed: false, failures: [{ kind: 'barrier' }] })
  expect(test(ford, { reachable: false }, at(3, 0))).toMatchObject({ passed: true, reachable: false, failures: [] })
})

it('allows exactly the top cost', () => {
  expect(test(ford, { maxCost: 6.7 }).passed).toBe(true)
  expect(test(ford, { maxCost: 6.699 }).failures).toMatchObject([{ message: 'costs 6.7, more than 6.699' }])
})

it('marks where the route enters an area that it should avoid', () => {
  expect(test(ford, { avoid: ['mud'] }).passed).toBe(true)
  expect(test(ford, { avoid: ['water'] }).failures).toMatchObject([
    { message: 'runs 1.0 through "water", which it should avoid', at: { x: expect.closeTo(3.5, 0), y: 1.5 } },
  ])
})

it('marks the leak through which a route gets that should not exist', () => {
  const rows = ['...#...', '...#...', '...#...', '.......', '...#...']
  expect(test(rows, { reachable: false }).failures).toMatchObject([
    { message: 'should be unreachable, but gets through this gap of 1.0', at: { y: 3.5 } },
  ])
})
