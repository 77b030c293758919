import { describe, expect, it } from 'vitest'
import { checkLevel } from '../../../checks/check-level'
import { explainRoute } from '../../../checks/explain'
import { findJumps, JUMP } from '../../../checks/jumps'
import type { Level } from '../../../level/types'
import { flatGround, overpass } from '../../../testing/scenes'
import { box, type Solid } from '../../../testing/solids'
import { bendsAtSeams, edited, opened, sceneLevel, SPOTS, VILLAGE, type Spot } from '../../testing/scene-levels'

const village = opened(sceneLevel(VILLAGE, { cellSize: 0.25 }))
const yard = village.at(...SPOTS.yard)
const LANE = flatGround(12, 4)

describe('the ground of a scene', () => {
  it.each(Object.entries(SPOTS))('leads to the %s with no link', (_, spot) => {
    const route = village.map.findPath({ from: yard, to: village.at(...spot), maxSnap: 0 })
    expect(route.points.at(-1)!.z).toBeCloseTo(spot[2], 1)
    expect(route.points.filter(({ link }) => link !== undefined)).toEqual([])
    expect(village.map.isValid(route)).toBe(true)
  })

  it('is not found inside a solid, nor used under a low roof', () => {
    const { map, at } = opened(
      sceneLevel([LANE, box('Rock', [1, -1, 0.4], [4, 3, 3.6]), box('Shelf', [7, 1, 0], [11, 1.2, 4])]),
    )
    expect(map.groundAt(at(2.5, 2)).z).toBeCloseTo(3)
    expect([5.5, 9].map((x) => map.canWalk({ from: at(x, 2), to: at(x, 2) }))).toEqual([true, false])
  })

  it.each(['taut', 'any-angle'] as const)('is crossed from floor to floor without a bend by %s routes', (smooth) => {
    const { map, at } = opened(sceneLevel([flatGround(28, 10), ...overpass(1, 2, 0, 6)], { cellSize: 0.4 }))
    for (const y of [3, 6.3]) {
      const bends = bendsAtSeams(map.findPath({ from: at(1.5, 10 - y), to: at(26.5, y), smooth, agent: 'default' }))
      const up = bendsAtSeams(map.findPath({ from: at(1.5, 10 - y), to: at(14, y, 3), smooth }))
      expect(up).not.toEqual([])
      expect(Math.max(...bends, ...up)).toBeLessThan(1e-6)
    }
  })

  it('takes its paint from names, and leaves out foliage', () => {
    const things = ['River', 'Fence', 'Road', 'Bush'].map((name, at) => box(name, [3 * at, 0, 0], [3 * at + 2, 0.1, 4]))
    const { map } = opened(sceneLevel([LANE, ...things]))
    expect([1, 4, 7, 10].map((x) => map.groundAt({ x, y: 2 }).area)).toEqual(['water', 'barrier', 'road', 'ground'])
    expect(map.groundAt({ x: 10, y: 2 }).z).toBe(0)
  })

  it('serves agents of any height and step from one import', () => {
    const level = sceneLevel([
      flatGround(20, 4),
      box('Lintel', [3, 1.2, 0], [4, 4, 4]),
      box('Lintel', [8, 2.2, 0], [9, 4, 4]),
      box('Dais', [13, 0, 0], [20, 0.3, 4]),
      box('Dais', [16, 0, 0], [20, 1.1, 4]),
    ])
    const sizes = { mouse: { radius: 0.1, height: 0.3, step: 0.1 }, giant: { radius: 0.9, height: 3, step: 1 } }
    const { map, at } = opened(
      edited(level, ({ agents }) =>
        agents.push(...Object.entries(sizes).map(([id, size]) => ({ ...agents[0], id, ...size }))),
      ),
    )
    const stops = [at(1.5, 2), at(6, 2), at(11, 2), at(14.5, 2, 0.3), at(18, 2, 1.1)]
    const passes = (agent: string) =>
      stops.slice(1).map((to, leg) => +map.connected({ from: stops[leg], to, agent, maxSnap: 0 }))
    expect(['mouse', 'default', 'giant'].map(passes)).toEqual([
      [1, 1, 0, 0],
      [0, 1, 1, 0],
      [0, 0, 1, 1],
    ])
  })

  it('joins its floors for a smaller and a larger agent too', () => {
    const { map, at } = opened(
      edited(village.level, ({ agents }) =>
        agents.push(
          { ...agents[0], id: 'cat', radius: 0.1, height: 0.4 },
          { ...agents[0], id: 'ogre', radius: 0.9, height: 2.6, step: 0.8 },
        ),
      ),
    )
    const reached = (agent: string) =>
      Object.entries(SPOTS).flatMap(([name, spot]) =>
        map.connected({ from: at(1, 9), to: at(...spot), agent }) ? name : [],
      )
    expect(reached('cat')).toEqual(Object.keys(SPOTS))
    expect(reached('ogre')).toEqual(expect.arrayContaining(['deck', 'underpass']))
    expect(reached('ogre')).not.toContain('bedroom')
  })
})

describe('checks of a scene', () => {
  it('find nothing wrong with a plain one', () => {
    const routes = Object.entries(SPOTS).map(([id, spot]) => ({ id, from: yard, to: village.at(...spot) }))
    const check = checkLevel(opened(edited(village.level, (level) => Object.assign(level, { routes }))).world)
    expect(check.routes.filter(({ passed }) => !passed)).toEqual([])
    expect(check.diagnostics).toMatchObject([{ severity: 'note', at: { floor: village.at(7, 4, 6.2).floor } }])
  })

  const ROOF = 'the roof is 1.2 high; soldier needs 1.8'
  it.each<[string, Solid, Spot, string]>([
    ['a tunnel', box('Hill', [5, 1.2, 0], [7, 5, 4]), [11, 2, 0], ROOF],
    ['a low roof whose top is out of reach too', box('Roof', [3, 1.2, 0], [9, 1.5, 4]), [11, 2, 0], ROOF],
    ['a goal under a low roof', box('Roof', [5, 1.2, 0], [7, 1.5, 4]), [6, 2, 0], ROOF],
    ['a step', box('Dais', [6, 0, 0], [12, 0.9, 4]), [11, 2, 0.9], 'this step is 0.9; soldier climbs 0.4'],
    ['a wall', box('Wall', [6, 0, 0], [6.4, 3, 4]), [11, 2, 0], 'no ground leads to the goal'],
    ['a balcony', box('Balcony', [6, 2.8, 0], [12, 3, 4]), [11, 2, 3], 'no stair, ramp or link leads'],
  ])('explain %s', (_, solid, goal, message) => {
    const { world, at } = opened(edited(sceneLevel([LANE, solid]), ({ agents }) => (agents[0].id = 'soldier')))
    expect(explainRoute(world, { from: at(1, 2), to: at(...goal) })).toMatchObject([
      { message: expect.stringContaining(message) },
    ])
  })
})

describe('jumps', () => {
  const level = sceneLevel([
    flatGround(16, 4),
    box('Keep', [0, 0, 0], [6, 2, 4]),
    box('Tower', [7.2, 0, 0], [10, 2, 4]),
  ])
  const jumper = (maxDrop: number, maxLeap: number, edit?: (draft: Level) => unknown) =>
    opened(edited(level, (draft) => [Object.assign(draft.agents[0], { maxDrop, maxLeap }), edit?.(draft)]))

  it('are offered only as far as the agent drops and leaps', () => {
    expect(findJumps(jumper(1.9, 1).world)).toEqual([])
    expect(findJumps(jumper(0, 1.2).world)).toMatchObject([{ drop: 0, leap: 1.2, oneWay: false }])
    expect(findJumps(jumper(2, 0).world)).toContainEqual(expect.objectContaining({ drop: 2, leap: 0, oneWay: true }))
  })

  it('make the route once accepted, and are not offered again once accepted or refused', () => {
    const { world, map, at } = jumper(2, 1.2)
    const offers = findJumps(world)
    const query = { from: at(1, 2, 2), to: at(15, 2) }
    const accepted = jumper(
      2,
      1.2,
      (draft) => (draft.links = offers.map(({ from, to, oneWay }, at) => ({ id: `jump-${at}`, from, to, oneWay }))),
    )
    const refused = jumper(
      2,
      1.2,
      (draft) => (draft.dismissed = offers.map(({ from }) => ({ kind: JUMP, at: from, reason: 'no' }))),
    )
    expect([map, accepted.map].map((each) => each.connected(query))).toEqual([false, true])
    expect([accepted, refused].map((each) => findJumps(each.world))).toEqual([[], []])
  })

  it('go through no wall', () => {
    const walled = sceneLevel([
      flatGround(16, 4),
      box('Keep', [0, 0, 0], [6, 2, 4]),
      box('Parapet', [5.8, 2, 0], [6, 3.2, 4]),
    ])
    expect(
      findJumps(opened(edited(walled, ({ agents }) => Object.assign(agents[0], { maxDrop: 4, maxLeap: 2 }))).world),
    ).toEqual([])
  })
})
