/** What games ask of a map, besides one route. */
import { describe, expect, it } from 'vitest'
import { distance } from '../base/geometry'
import { createLevel } from '../level/create'
import { writePathMap } from '../pathmap/write'
import { at } from '../testing/drawn-level'
import { randomLevel, randomOutline, randomPlace, seeds } from '../testing/random-level'
import { buildWorld } from '../world/level-world'
import { createPathMap, loadPathMap } from './index'

const rect = (x: number, y: number, width = 1, height = 1) => ({ type: 'rect', x, y, width, height }) as const
const ROOMS = ['....#....', '....#....', '....#....', '.........']
const rooms = (more = {}) =>
  createPathMap({
    rows: ROOMS,
    legend: { '#': 'barrier' },
    agents: [{ id: 'man', radius: 0.25, smooth: 'any-angle' }],
    ...more,
  })
const across = { from: at(0, 0), to: at(8, 0) }

function eachRandomMap(
  count: number,
  check: (made: ReturnType<typeof randomLevel>, map: ReturnType<typeof loadPathMap>, seed: string) => void,
) {
  for (const seed of seeds(count)) {
    const made = randomLevel(seed)
    check(made, loadPathMap(JSON.parse(writePathMap(buildWorld(made.level, made.images)))), `seed ${seed}`)
  }
}

it('of several goals, a route leads to the cheapest', () => {
  eachRandomMap(60, ({ level, roll }, map, seed) => {
    const [from, ...to] = Array.from({ length: roll.pick([2, 4, 13]) }, () => randomPlace(roll, level))
    for (const [smooth, key] of [
      ['off', 'graphCost'],
      ['any-angle', 'cost'],
    ] as const) {
      const singles = to.map((goal) => map.findPath({ from, to: goal, smooth }))
      const found = singles.filter(({ status }) => status === 'found')
      const route = map.findPath({ from, to, smooth })
      expect(route.status, seed).toBe(found.length > 0 ? 'found' : 'unreachable')
      if (found.length === 0) continue
      expect(route[key], seed).toBeCloseTo(Math.min(...found.map((each) => each[key])), 6)
      expect(route.points, seed).toEqual(singles[route.goal!].points)
      if (smooth === 'off') expect(map.flowField({ to }).cost(from), seed).toBeCloseTo(route.graphCost, 6)
    }
  })
})

describe('within', () => {
  it('walks up to a wall that the goal is just behind', () => {
    const { points, status, length } = rooms().findPath({ from: at(0, 0), to: at(5, 0), within: 2.5 })
    expect([status, length, points.at(-1)!.x]).toEqual(['found', expect.closeTo(2.5), expect.closeTo(3)])
  })

  it('reaches a goal that is sealed off, and stays put when it is near enough', () => {
    const map = rooms()
    map.addObstacle({ shape: rect(4, 3) })
    expect([1, 3].map((within) => map.findPath({ from: at(0, 0), to: at(5, 0), within }).status)).toEqual([
      'unreachable',
      'found',
    ])
    expect(map.findPath({ ...across, within: 9 })).toMatchObject({ status: 'found', cost: 0, points: [across.from] })
  })

  it('ends at the cheapest node in range', () => {
    eachRandomMap(40, ({ level, roll }, map, seed) => {
      const [from, to, within] = [randomPlace(roll, level), randomPlace(roll, level), 3.3 * level.cellSize]
      const isNear = (point) =>
        (point.floor ?? map.floors[0]) === (to.floor ?? map.floors[0]) && distance(point, to) <= within
      const best = map.reachable({ from, budget: Infinity }).find(isNear)
      if (!best || isNear(from)) return
      expect(map.findPath({ from, to, within, smooth: 'off' }).graphCost, seed).toBeCloseTo(best.cost, 6)
      const route = map.findPath({ from, to, within, smooth: 'any-angle' })
      expect([isNear(route.points.at(-1)), map.isValid(route)], seed).toEqual([true, true])
    })
  })
})

it('doors for one query leave the map as it was, and a route says whether it still holds', () => {
  const map = rooms({ doors: [{ id: 'gate', open: false, shape: rect(4, 3), openedBy: ['man'] }] })
  const route = map.findPath({ ...across, doors: { gate: true } })
  const request = map.request({ ...across, doors: { gate: true } })
  map.update({ work: 1e6 })
  expect([route.status, request.route, map.findPath({ ...across, opensDoors: true }).cost]).toEqual([
    'found',
    route,
    route.cost,
  ])
  expect([map.isDoorOpen('gate'), map.connected(across), map.isValid(route)]).toEqual([false, false, false])
  map.setDoor('gate', true)
  expect([map.connected(across), map.isValid(JSON.parse(JSON.stringify(route)))]).toEqual([true, true])
})

it('a faction has its own weight for a threat, keeps the links of its like, and the threat comes off whole', () => {
  const map = rooms({ links: [{ id: 'hop', from: at(3, 0), to: at(5, 0), cost: 2, agents: ['man'] }] })
  const before = map.findPath(across)
  map.addAgent({ id: 'brave', like: 'man', penalties: { fire: 0 } })
  const fires = [0.1, 5].map((amount) => map.addPenalty({ shape: rect(2, 0, 2), amount, falloff: 1.3, id: 'fire' }))
  expect(map.findPath(across).cost).toBeGreaterThan(before.cost + 2)
  expect(map.findPath({ ...across, agent: 'brave' }).points).toEqual(before.points)
  expect([...fires, fires[0]].map((fire) => map.removePenalty(fire))).toEqual([true, true, false])
  expect([map.findPath(across), map.agents]).toEqual([before, ['man', 'brave']])
})

describe('a ray and a slide', () => {
  it('stop a radius from the wall, with its normal', () => {
    expect(rooms().raycast(across)).toMatchObject({
      hit: true,
      point: { x: expect.closeTo(3.75, 4) },
      normal: { x: -1, y: 0 },
    })
    expect(rooms().raycast({ from: at(0, 3), to: at(8, 3) })).toMatchObject({ hit: false, point: at(8, 3) })
    expect(rooms().move({ from: at(3, 0), by: { x: 2, y: 1 } })).toMatchObject({
      x: expect.closeTo(3.75, 4),
      y: expect.closeTo(1.5, 4),
    })
  })

  it('never end where the agent does not fit, and a ray goes as far as it can', () => {
    eachRandomMap(40, ({ level, roll }, map, seed) => {
      let from = map.closestPoint({ to: randomPlace(roll, level) })
      for (let step = 0; from && step < 30; step++) {
        const by = { x: roll.between(-4, 4) * level.cellSize, y: roll.between(-4, 4) * level.cellSize }
        const { hit, point } = map.raycast({ from, to: { x: from.x + by.x, y: from.y + by.y } })
        const further = { ...point, x: point.x + by.x * 1e-4, y: point.y + by.y * 1e-4 }
        expect(map.canWalk({ from, to: point }), seed).toBe(true)
        if (hit) expect(map.canWalk({ from, to: further }), seed).toBe(false)
        const next = map.move({ from, by })
        expect(distance(from, next), seed).toBeLessThanOrEqual(Math.hypot(by.x, by.y) * (1 + 1e-6))
        expect(map.canWalk({ from: next, to: next }), seed).toBe(true)
        from = next
      }
    })
  })
})

it('wouldBlock says what placing the obstacle does, and changes nothing', () => {
  const map = rooms()
  expect([rect(4, 3), rect(2, 1), rect(8, 0)].map((shape) => map.wouldBlock({ ...across, shape }))).toEqual([
    true,
    false,
    true,
  ])
  eachRandomMap(40, ({ level, roll }, map, seed) => {
    for (let step = 0; step < 6; step++) {
      const query = {
        from: randomPlace(roll, level),
        to: randomPlace(roll, level),
        shape: randomOutline(roll, level, 12),
      }
      const before = points(map.findPath(query))
      const blocks = map.wouldBlock(query)
      expect(points(map.findPath(query)), seed).toEqual(before)
      map.addObstacle(query)
      expect(map.connected(query), seed).toBe(loadPathMap(map.snapshot()).connected(query))
      if (!map.connected(query)) expect(blocks, seed).toBe(true)
    }
  })
  function points(route) {
    return route.points
  }
})

it('a snapshot holds paint, doors, agents and handles', () => {
  const map = rooms({ doors: [{ id: 'gate', shape: rect(6, 0) }] })
  map.paint({ shape: { ...rect(0, 2, 3), paint: 'mud' } })
  map.setDoor('gate', false)
  map.addAgent({ id: 'slow', speed: 1 })
  const [crate, fire] = [
    map.addObstacle({ shape: rect(2, 1) }),
    map.addPenalty({ shape: rect(5, 2), amount: 2, falloff: 2 }),
  ]
  const copy = loadPathMap(JSON.parse(JSON.stringify(map.snapshot())))
  const query = { ...across, agent: 'slow' }
  expect(copy.findPath(query)).toEqual(map.findPath(query))
  const [mine, theirs] = [map, copy].map((each) => [
    each.removeObstacle(crate),
    each.removePenalty(fire),
    each.addObstacle({ shape: rect(0, 3) }),
    each.findPath(query),
  ])
  expect([theirs, theirs[0], theirs[1]]).toEqual([mine, true, true])
})

it('floorAt takes the floor that is nearest in height', () => {
  const deck = {
    id: 'deck',
    base: 'barrier',
    elevation: 4,
    layers: [{ id: 'a', shapes: [{ ...rect(2, 0, 2, 4), paint: 'road' }] }],
  }
  const map = loadPathMap(
    JSON.parse(writePathMap(buildWorld(createLevel({ width: 8, height: 4, floors: [{ id: 'ground' }, deck] })))),
  )
  expect(
    [
      [3, 3],
      [3, 1],
      [6, 4],
      [9, 0],
    ].map(([x, z]) => map.floorAt({ x, y: 1, z })),
  ).toEqual(['deck', 'ground', 'ground', undefined])
})

it('fleeing leads away, and is partial in a corner', () => {
  const map = createPathMap({ rows: ['.'.repeat(30)] })
  const ends = [8, 50].map((away) => map.flee({ from: at(12, 0), threat: at(14, 0), distance: away }))
  expect(ends.map(({ status, points }) => [status, points.at(-1)!.x])).toEqual([
    ['found', 6.5],
    ['partial', 29.5],
  ])
})
