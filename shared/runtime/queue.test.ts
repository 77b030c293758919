/** Searches and flow fields on a map that changes under them. */
import { describe, expect, it } from 'vitest'
import { SMOOTH_MODES } from '../level/defaults'
import { writePathMap } from '../pathmap/write'
import { randomLevel, randomOutline, randomPlace, seeds } from '../testing/random-level'
import { terrainLevel } from '../testing/terrain'
import { buildWorld } from '../world/level-world'
import { createPathMap, loadPathMap, type PathMap } from './index'

const load = ({ level, images }) => loadPathMap(JSON.parse(writePathMap(buildWorld(level, images))))
const rect = (x: number, y: number, width = 1, height = 1) => ({ type: 'rect', x, y, width, height }) as const
const points = (route) => route.points

/** Returns the function that moves it. */
function crateIn(map: PathMap) {
  let crate = 0
  return (shape, floor?: string) => {
    map.removeObstacle(crate)
    crate = map.addObstacle({ shape, floor })
  }
}

describe.each(['taut', 'any-angle'] as const)('a %s search', (smooth) => {
  const query = { from: { x: 2.5, y: 2.5 }, to: { x: 92.5, y: 90.5 }, smooth }
  function field() {
    const map = createPathMap({
      rows: Array(96).fill('.'.repeat(96)),
      heights: Array.from({ length: 97 * 97 }, (_, at) => (at % 7) / 9),
    })
    map.paint({ shape: { ...rect(66, 2, 28, 12), paint: 'barrier' } })
    map.paint({ shape: { ...rect(84, 6, 6, 4), paint: 'ground' } })
    return map
  }
  function stepsWith(change: (move: ReturnType<typeof crateIn>, step: number) => void) {
    const map = field()
    map.prepare()
    map.findPath(query)
    const [search, move] = [map.startSearch(query), crateIn(map)]
    for (let steps = 1; steps < 5000; steps++) {
      const route = search.step(smooth === 'taut' ? 20 : 2)
      if (route) return { steps, route, map }
      change(move, steps)
    }
    throw new Error('The search never ended.')
  }

  it('is not disturbed by a crate that moves in a sealed room', () => {
    const [still, moving] = [stepsWith(() => undefined), stepsWith((move, step) => move(rect(86 + (step % 2), 7)))]
    expect(still.steps).toBeGreaterThan(2)
    expect([moving.steps, moving.route.points]).toEqual([still.steps, still.route.points])
  })

  it('ends on a valid route while a crate moves to and fro across its way', () => {
    const { route, map } = stepsWith((move, step) => move(rect(10 + (step % 9), 10, 3, 8)))
    expect([route.status, map.isValid(route)]).toEqual(['found', true])
  })
})

it('on random levels that change in every frame, each request ends, and is valid when it does', () => {
  for (const seed of seeds(14)) {
    const made = randomLevel(seed, { size: 70, shapes: 10, shapeSize: 14 })
    const { level, roll } = made
    const map = load(made)
    const move = crateIn(map)
    let pending = Array.from({ length: seed % 5 === 0 ? 36 : 5 }, () => {
      const ends = { from: randomPlace(roll, level), to: randomPlace(roll, level) }
      const query = {
        ...ends,
        agent: roll.pick(level.agents).id,
        smooth: roll.pick([...SMOOTH_MODES]),
        partial: roll.chance(0.3),
      }
      return { query, request: map.request(query) }
    })
    for (let frame = 0; pending.length > 0; frame++) {
      expect(frame, `seed ${seed}`).toBeLessThan(3000)
      move(randomOutline(roll, level, 5), roll.pick(map.floors))
      map.update({ work: 300 })
      for (const {
        query,
        request: { route },
      } of pending.filter(({ request }) => request.route)) {
        expect(route!.status, `seed ${seed}`).toBe(map.findPath(query).status)
        expect(map.isValid(route!), `seed ${seed}`).toBe(route!.status !== 'unreachable')
      }
      pending = pending.filter(({ request }) => !request.route)
    }
    // What was built and prepared in steps, under all those changes, is what a fresh map has.
    while (map.update({ work: 1000 }));
    const fresh = loadPathMap(map.snapshot())
    for (const { id: agent } of level.agents) {
      const query = {
        from: randomPlace(roll, level),
        to: randomPlace(roll, level),
        agent,
        smooth: 'any-angle',
      } as const
      expect(points(map.findPath(query)), `seed ${seed}`).toEqual(points(fresh.findPath(query)))
    }
  }
})

it('with a budget of work, a cold map hands over the routes of findPath in the same frames each time', () => {
  const made = terrainLevel(3, 192)
  const queries = Array.from({ length: 40 }, (_, at) => ({
    from: { x: 5, y: 4 * at + 5 },
    to: { x: 185, y: 180 - 4 * at },
  }))
  const run = () => {
    const map = load(made)
    const requests = queries.map((query) => map.request(query))
    requests[7].cancel()
    const counts: number[] = []
    while (map.update({ work: 2000 })) counts.push(requests.filter(({ route }) => route).length)
    return { counts, routes: requests.map(({ route }) => route?.points) }
  }
  const [first, map] = [run(), load(made)]
  expect(run()).toEqual(first)
  expect(first.counts.findIndex((count) => count > 0)).toBeGreaterThan(5)
  expect(first.routes).toEqual(queries.map((query, at) => (at === 7 ? undefined : map.findPath(query).points)))
})

it('a flow field that is repaired has the costs of a new one', () => {
  for (const seed of seeds(40)) {
    const made = randomLevel(seed, { size: 40, shapes: 10, shapeSize: 10 })
    const { level, roll } = made
    const map = load(made)
    const query = {
      to: Array.from({ length: 1 + (seed % 3) }, () => randomPlace(roll, level)),
      agent: roll.pick(level.agents).id,
    }
    const field = map.flowField(query)
    const move = crateIn(map)
    let threat = 0
    for (let step = 0; step < 12; step++) {
      const [shape, floor] = [randomOutline(roll, level, 6), roll.pick(map.floors)]
      if (step % 3 < 2) move(shape, floor)
      else if (!map.removePenalty(threat)) threat = map.addPenalty({ shape, floor, amount: 4, falloff: level.cellSize })
      if (seed % 2) map.update({ work: 100 })
      const fresh = map.flowField(query)
      for (const from of [randomPlace(roll, level), randomPlace(roll, level)]) {
        const cost = fresh.cost(from)
        expect(field.cost(from), `seed ${seed}, step ${step}`).toEqual(cost < Infinity ? expect.closeTo(cost, 6) : cost)
        expect(map.isValid(field.route(from)), `seed ${seed}, step ${step}`).toBe(cost < Infinity)
      }
    }
  }
})

it('a crate in a corner costs a flow field few nodes', () => {
  const map = createPathMap({ rows: Array(100).fill('.'.repeat(100)) })
  const [field, from] = [map.flowField({ to: { x: 50, y: 50 } }), { x: 0.5, y: 0.5 }]
  const before = field.route(from).expanded
  map.addObstacle({ shape: rect(90, 88, 2, 2) })
  expect(before).toBeGreaterThan(9000)
  expect(field.route(from).expanded - before).toBeLessThan(300)
})

it.each(['taut', 'any-angle'] as const)(
  'smooths a long %s route over several updates, though a crate moves elsewhere',
  (smooth) => {
    const map = load(terrainLevel(1, 128))
    const query = { from: { x: 4, y: 60 }, to: { x: 122, y: 120 }, smooth, partial: true }
    const expected = map.findPath(query)
    const updatesFor = (start: () => () => unknown) => {
      let updates = 1
      for (const advance = start(); !advance();) updates++
      return updates
    }
    const searching = updatesFor(
      (search = map.startSearch(query)) =>
        () =>
          search.step(256),
    )
    const [request, move] = [map.request(query), crateIn(map)]
    const whole = updatesFor(() => () => (map.update({ work: 1 }), request.route))
    expect(whole).toBeGreaterThan(searching + 1)
    expect(request.route.points).toEqual(expected.points)

    const disturbed = map.request(query)
    for (let frame = 0; !disturbed.route; frame++) {
      move(rect(124, 1 + (frame % 2)))
      map.update({ work: 1 })
    }
    expect(map.isValid(disturbed.route)).toBe(true)
  },
)

it('update spreads a new flow field, so that the first unit to ask starts no search', () => {
  const map = createPathMap({ rows: Array(64).fill('.'.repeat(64)) })
  const field = map.flowField({ to: { x: 1.5, y: 1.5 } })
  while (map.update({ work: 100 }));
  expect(field.route({ x: 3.5, y: 3.5 }).expanded).toBe(64 * 64)
})

describe('a flow field, while a threat beside its goal moves in every frame,', () => {
  function threatened(rows: string[], links = []) {
    const map = createPathMap({ rows, legend: { '#': 'barrier' }, links })
    const field = map.flowField({ to: { x: 90.5, y: 5.5 } })
    while (map.update({ work: 1e5 }));
    let threat = 0
    const frame = (index: number) => {
      map.removePenalty(threat)
      threat = map.addPenalty({ amount: 3, falloff: 4, shape: rect(80 + (index % 4), 6, 4, 4) })
      map.update({ work: 1000 })
    }
    return { map, field, frame }
  }
  const wall = (gaps: number[]) =>
    Array.from({ length: 100 }, (_, y) => `${'.'.repeat(50)}${gaps.includes(y) ? '.' : '#'}${'.'.repeat(49)}`)

  it('still leads round a gap that has been shut', () => {
    const { map, field, frame } = threatened(wall([5, 95]))
    let at = field.next({ x: 40.5, y: 5.5 })
    map.addObstacle({ shape: rect(50, 5) })
    for (let index = 0; index < 400 && at.x < 60; index++) at = (frame(index), field.next(at))
    expect(at.x).toBeGreaterThan(60)
  })

  it('still names a link', () => {
    const from = { x: 48.5, y: 8.5 }
    const { field, frame } = threatened(wall([]), [{ id: 'hatch', from, to: { x: 52.5, y: 8.5 } }])
    expect([0, 1, 2, 3].map((index) => (frame(index), field.next(from).link))).toEqual(Array(4).fill('hatch'))
  })
})

it('isValid minds who may take a link or open a door, and connected and wouldBlock mind doors', () => {
  const [rows, query] = [Array(5).fill('.'.repeat(20)), { from: { x: 1, y: 1 }, to: { x: 18, y: 1 } }]
  const shut = {
    rows,
    agents: [{ id: 'guard' }, { id: 'thief' }],
    doors: [{ id: 'gate', open: false, openedBy: ['guard'], shape: rect(10, 0, 1, 5) }],
  }
  const linked = createPathMap({
    ...shut,
    links: [{ id: 'hatch', from: { x: 8, y: 2 }, to: { x: 12, y: 2 }, agents: ['guard'] }],
  })
  expect(['guard', 'thief'].map((agent) => linked.isValid(linked.findPath(query), { agent }))).toEqual([true, false])
  const map = createPathMap(shut)
  const through = map.findPath({ ...query, opensDoors: true })
  expect([map.isValid(through), map.isValid(through, { opensDoors: true })]).toEqual([false, true])
  const open = { ...query, doors: { gate: true } }
  expect([map.connected(query), map.connected(open), map.wouldBlock({ ...open, shape: rect(0, 4) })]).toEqual([
    false,
    true,
    false,
  ])
})
