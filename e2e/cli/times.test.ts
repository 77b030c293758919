import { describe, expect, it } from 'vitest'
import { levelText, workspace } from './navpaint'

const rect = (x: number, width: number) => ({ type: 'rect', x, y: 0, width, height: 4 })
const places = [
  { id: 'west', name: '=West, "old"', at: { x: 0.5, y: 1.5 } },
  { id: 'east', at: { x: 6.5, y: 1.5 } },
]
const belt = { id: 'belt', shape: rect(0, 8), direction: [1, 0], strength: 0.5, oneWay: true }
const danger = { id: 'danger', shapes: [{ ...rect(2, 2), amount: 3 }] }
const gate = { id: 'gate', open: true, shape: rect(4, 1) }
const test = (id: string, more: object) => ({ id, from: { place: 'west' }, to: { place: 'east' }, ...more })
const LEVELS = {
  'belt.navlevel': levelText({ places, floors: [{ id: 'terrain', currents: [belt], penalties: [danger] }] }),
  'none.navlevel': levelText({}),
  'tests.navlevel': levelText({
    places,
    doors: [gate],
    routes: [
      test('shut', { doors: { gate: false }, expect: { reachable: false } }),
      test('quick', { expect: { maxSeconds: 2 } }),
      test('slow', { name: 'Too slow', expect: { maxSeconds: 1.9, via: ['road'] } }),
    ],
  }),
}

describe('times', () => {
  it('gives the seconds each way, and null where there is none', () => {
    expect(workspace(LEVELS).json('times belt.navlevel')).toEqual({
      places: ['west', 'east'],
      seconds: [
        [0, expect.closeTo((6 * 0.5) / 3)],
        [null, 0],
      ],
    })
  })

  it('prints a table, and a spreadsheet in which a name stays text', () => {
    const { run } = workspace(LEVELS)
    expect(run('times belt.navlevel').stdout).toMatch(/\neast +no way +0\.0\n/)
    expect(run('times belt.navlevel --csv').stdout).toContain('"\'=West, ""old"""')
  })

  it('names an unknown agent', () => {
    expect(workspace(LEVELS).run('times belt.navlevel --agent elf')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"elf"'),
    })
  })
})

it('check tests seconds, areas to take and a route’s own doors', () => {
  const { stdout } = workspace(LEVELS).run('check tests.navlevel')
  expect(stdout).toContain('passed   route shut: unreachable, as expected')
  expect(stdout).toContain('passed   route quick')
  expect(stdout).toContain('route "Too slow" (slow): never enters "road"')
  expect(stdout).toContain('takes 2.0 seconds, more than 1.9')
})

it.each(['navmesh', 'obj', 'csv'])('an export as %s says that it cannot hold a current', (format) => {
  const { status, stdout, stderr } = workspace(LEVELS).run(`bake belt.navlevel --format ${format} -o out.${format}`)
  expect([status, stdout + stderr]).toEqual([0, expect.stringMatching(/current/i)])
})
