import { describe, expect, it } from 'vitest'
import { parseLevel } from '../level/read'
import type { Level } from '../level/types'
import { at, drawnLevel, drawnWorld } from '../testing/drawn-level'
import { randomLevel, randomPoint, seeds } from '../testing/random-level'
import cases from '../testing/route-cases.json'
import { findPath } from './find-path'
import { buildWorld } from './level-world'

const xy = (route) => route.points.map(({ x, y }) => [x, y])

describe('cases that other path finders got wrong', () => {
  it.each(cases)('$name', ({ level, query, want }) => {
    const route = findPath(buildWorld(parseLevel(level)), query)
    expect(route.status).toBe(want.status)
    for (const key of ['graphCost', 'cost']) if (key in want) expect(route[key]).toBeCloseTo(want[key], 5)
    expect(route.cost).toBeGreaterThanOrEqual(want.minCost ?? 0)
    expect(route.cost).toBeLessThanOrEqual(want.maxCost ?? Infinity)
  })
})

describe('findPath', () => {
  it('refuses a goal on another island without a search', () => {
    const route = findPath(drawnWorld(['..#..']), { from: at(0, 0), to: at(4, 0) })
    expect(route).toMatchObject({
      status: 'unreachable',
      points: [],
      expanded: 0,
      reason: expect.stringMatching(/island/),
    })
  })

  it('takes a one-way link one way only', () => {
    const world = drawnWorld(['..#..'], { links: [{ id: 'drop', from: at(1, 0), to: at(3, 0), oneWay: true }] })
    const route = findPath(world, { from: at(0, 0), to: at(4, 0) })
    expect(route.points.map(({ x, link }) => [x, link])).toEqual([
      [0.5, undefined],
      [1.5, 'drop'],
      [3.5, undefined],
      [4.5, undefined],
    ])
    expect(findPath(world, { from: at(4, 0), to: at(0, 0) })).toMatchObject({
      reason: expect.stringMatching(/one-way/),
    })
  })

  it('lets an agent through a gap of exactly its width', () => {
    const world = drawnWorld(['.#.', '...', '.#.'], { agents: [{ id: 'snug', radius: 0.5 }] })
    expect(findPath(world, { from: at(0, 0), to: at(2, 2) })).toMatchObject({ status: 'found', graphCost: 4 })
  })

  it('keeps the point in a dip between two hilltops', () => {
    const query = { from: at(0, 0), to: at(6, 0) }
    const route = (maxDip) =>
      findPath(drawnWorld(['.......'], { agents: [{ id: 'a', maxDip }] }, [3, 2, 1, 0, 0, 1, 2, 3]), query)
    expect(route(3).points).toHaveLength(2)
    expect(Math.min(...route(0.5).points.map(({ z }) => z))).toBeLessThanOrEqual(0.5)
  })

  it('walks a slope of exactly the limit', () => {
    const route = findPath(drawnWorld(['...'], {}, [0, 1, 2, 3]), { from: at(0, 0), to: at(2, 0) })
    expect(route.length).toBeCloseTo(2 * Math.SQRT2, 9)
  })

  it('skips no turn of more than 45°, but pulls it taut', () => {
    const world = drawnWorld(
      ['......', '####..', '####..', '####..', '#####.', '#####.'].map((row, y) => (y ? '#####.' : row)),
    )
    const query = { from: at(0, 0), to: at(5, 5) }
    expect(xy(findPath(world, { ...query, smooth: 'skip' }))).toEqual([
      [0.5, 0.5],
      [5.5, 0.5],
      [5.5, 5.5],
    ])
    expect(xy(findPath(world, query))).toEqual([
      [0.5, 0.5],
      [5.001, 0.999],
      [5.5, 5.5],
    ])
  })

  it('uses the smoothing of the agent when the query names none', () => {
    const world = drawnWorld(['....'], { agents: [{ id: 'plain', smooth: 'off' }] })
    expect(findPath(world, { from: at(0, 0), to: at(3, 0) }).points).toHaveLength(4)
  })

  it('gives the same routes when a level is moved or scaled', () => {
    for (const seed of seeds(30)) {
      const { roll } = randomLevel(seed)
      const rows = roll.some(14, 14, () => roll.some(14, 14, () => roll.pick([...'.........#~='])).join(''))
      const drawn = drawnLevel(rows, {
        nodeSpacing: roll.pick([1, 1, 2]),
        agents: [{ id: 'a', radius: roll.pick([0, 0.3, 0.5]) }],
      })
      const ends = [0, 1]
        .map(() => randomPoint(roll, drawn))
        .map(({ x, y }) => ({ x: Math.round(x * 10) / 10, y: Math.round(y) }))
      const [plain, ...others] = [
        [1, 0],
        [0.1, 0],
        [100, -3],
        [0.1, 12345.6],
      ].map(([scale, shift]) => {
        const level: Level = structuredClone(drawn)
        Object.assign(level, { origin: { x: shift, y: shift }, cellSize: scale, width: 14 * scale, height: 14 * scale })
        Object.assign(level.floors[0].layers[0].shapes[0], { x: shift, y: shift, tileSize: scale })
        level.agents[0].radius *= scale
        const [from, to] = ends.map(({ x, y }) => ({ x: x * scale + shift, y: y * scale + shift }))
        const route = findPath(buildWorld(level), { from, to, partial: true })
        return route.points.map(({ x, y }) =>
          [x, y].map((value) => Math.round(((value - shift) / scale) * 1e5 + 0.123)),
        )
      })
      for (const other of others) expect(other, `seed ${seed}`).toEqual(plain)
    }
  })

  it.each([
    [{ from: { x: NaN, y: 0 } }, /from: needs finite/],
    [{ to: undefined }, /to: needs finite/],
    [{ agent: 'ghost' }, /unknown agent "ghost"/],
    [{ to: { x: 0, y: 0, floor: 'attic' } }, /unknown floor "attic"/],
    [{ smooth: 'very' }, /smooth: must be/],
    [{ maxSnap: -1 }, /maxSnap/],
  ])('names what is wrong with the query %j', (fields, message) => {
    expect(() => findPath(drawnWorld(['..']), { from: at(0, 0), to: at(1, 0), ...fields })).toThrow(message)
  })
})
