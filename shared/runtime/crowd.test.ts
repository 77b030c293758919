import { describe, expect, it } from 'vitest'
import { distance } from '../base/geometry'
import { stepPlaytest } from '../playtest/manager'
import { writePathMap } from '../pathmap/write'
import { at, drawnLevel } from '../testing/drawn-level'
import { begin, doorwayLevel, mazeLevel } from '../testing/playing'
import { randomLevel, randomOutline, randomPlace, seeds } from '../testing/random-level'
import { buildWorld } from '../world/level-world'
import { createCrowd, createPathMap, loadPathMap, type CrowdEvent } from './index'

const agents = [{ id: 'walker', radius: 0.4 }]
const rect = (x: number, y: number, width = 1, height = 1) => ({ type: 'rect', x, y, width, height }) as const
const open = (width: number, height: number) => Array<string>(height).fill('.'.repeat(width))

/** The level's actors become units. `run` fails if one ever stands in a wall that it could have left. */
function gameOf(level) {
  const map = loadPathMap(JSON.parse(writePathMap(buildWorld(level))))
  const crowd = createCrowd(map)
  for (const actor of level.actors) crowd.add(actor).moveTo(actor.goal.to)
  const events: CrowdEvent[] = []
  function run(seconds: number, isDone = () => false, rate = 60) {
    let frame = 0
    for (; frame < seconds * rate && !isDone(); frame++) {
      events.push(...crowd.update(1 / rate, { work: 1e5 }))
      for (const { position, agent } of frame > 0 ? crowd.units : [])
        if (!map.canWalk({ from: position, to: position, agent })) throw new Error('A unit is in a wall.')
    }
    return frame / rate
  }
  const told = () => events.map(({ type, id }) => [type, id].join(' ').trim())
  return { map, crowd, run, told, allArrived: () => crowd.units.every(({ state }) => state === 'arrived') }
}
const seeker = (from, to) => ({ id: `${from.x} ${from.y}`, at: from, goal: { type: 'seek', to } })

describe('a unit', () => {
  it.each([5, 30, 144])('takes the seconds of its route at %i frames a second', (rate) => {
    const { crowd, run, told, allArrived } = gameOf(drawnLevel(['...mmm...'], { actors: [seeker(at(0, 0), at(8, 0))] }))
    run(0.6, undefined, rate)
    expect(crowd.units[0]).toMatchObject({ state: 'moving', velocity: { x: expect.closeTo(3, 0), y: 0 } })
    expect(Math.abs(0.6 + run(9, allArrived, rate) - 13.75 / 3)).toBeLessThan(0.45)
    expect(told()).toEqual(['arrived'])
  })

  it('goes round a building on its way, is moved out of one on top of it, and is stuck while walled in', () => {
    const { map, crowd, run, told, allArrived } = gameOf(
      drawnLevel(open(20, 7), { agents, actors: [seeker(at(0, 3), at(19, 3))] }),
    )
    run(1)
    map.addObstacle({ shape: rect(3, 3) })
    map.addObstacle({ shape: rect(8, 1, 2, 6) })
    const wall = map.addObstacle({ shape: rect(15, 0, 1, 7) })
    run(9)
    expect(crowd.units[0]).toMatchObject({ state: 'stuck', position: { x: expect.closeTo(14.4, 0) } })
    map.removeObstacle(wall)
    run(9, allArrived)
    expect(told()).toEqual(['displaced', 'stuck', 'arrived'])
  })

  it('bends round a threat that is dropped ahead of it', () => {
    const { map, crowd, run } = gameOf(drawnLevel(open(30, 15), { agents, actors: [seeker(at(0, 7), at(29, 7))] }))
    run(1)
    map.addPenalty({ shape: rect(14, 6, 3, 3), amount: 20 })
    run(9, () => crowd.units[0].position.x > 15)
    expect(Math.abs(crowd.units[0].position.y - 7.5)).toBeGreaterThan(1.4)
  })

  it('opens the door that the baked map lets it, and no other', () => {
    const doors = [3, 6].map((x) => ({
      id: `door-${x}`,
      open: false,
      shape: rect(x, 0),
      ...(x === 3 && { openedBy: ['walker'] }),
    }))
    const { map, run, told } = gameOf(drawnLevel(open(9, 1), { agents, doors, actors: [seeker(at(0, 0), at(8, 0))] }))
    run(6)
    expect([told(), map.doors.map(map.isDoorOpen)]).toEqual([
      ['door door-3', 'stuck'],
      [true, false],
    ])
  })

  it('waits on a link for the game that animates it', () => {
    const links = [{ id: 'jump', from: at(3, 0), to: at(5, 0) }]
    const { crowd, run, told, allArrived } = gameOf(drawnLevel(['....#....'], { agents, links }))
    const unit = crowd.add({ at: at(0, 0), animatesLinks: true })
    unit.moveTo(at(8, 0))
    run(5)
    expect(unit.link).toMatchObject({ id: 'jump', to: at(5, 0) })
    unit.finishLink()
    run(5, allArrived)
    expect([told(), unit.link]).toEqual([['link jump', 'landed jump', 'arrived'], undefined])
  })

  it('follows another until that one leaves, and stops when it is told', () => {
    const { crowd, run } = gameOf(drawnLevel(open(30, 5), { agents, actors: [seeker(at(4, 2), at(29, 2))] }))
    const [leader, dog] = [crowd.units[0], crowd.add({ at: at(0, 2), speed: 4 })]
    dog.follow(leader, { within: 2 })
    run(4)
    leader.stop()
    run(2)
    expect([leader.state, dog.state, leader.position.x]).toEqual(['idle', 'arrived', expect.closeTo(16.5, 0)])
    expect(distance(dog.position, leader.position)).toBeLessThan(2.6)
    leader.remove()
    run(0.1)
    expect([crowd.units, dog.state]).toEqual([[dog], 'idle'])
    expect(() => leader.moveTo(at(0, 0))).toThrow('has been removed')
  })

  it('walks the very track of the playtest’s actor', () => {
    const level = drawnLevel(['....#.....', '.mm.#.#...', '......#...'], {
      agents,
      actors: [seeker(at(0, 0), at(9, 2))],
    })
    const [{ crowd, run }, playtest] = [gameOf(level), begin(level)]
    run(1, () => crowd.units[0].position.x !== 0.5, 30)
    for (let step = 0; step < 150; step++, run(1 / 30, undefined, 30)) {
      stepPlaytest(playtest)
      expect(distance(crowd.units[0].position, playtest.actors[0])).toBe(0)
    }
  })
})

it.each([1, 2])('forty units swap rooms through a doorway at 60 frames a second (seed %i)', (seed) => {
  const { run, allArrived } = gameOf(doorwayLevel(seed))
  expect(run(90, allArrived)).toBeLessThan(90)
})

it.each([1, 2, 3])('twelve units all get through a maze one body wide (seed %i)', (seed) => {
  const { run, told } = gameOf(mazeLevel(seed))
  expect(run(300, () => told().filter((event) => event === 'arrived').length >= 12)).toBeLessThan(300)
})

it('on random levels that change, no unit enters a wall, and one alone gets wherever a route leads', () => {
  for (const seed of seeds(24)) {
    const { level, images, roll } = randomLevel(seed)
    const map = loadPathMap(JSON.parse(writePathMap(buildWorld(level, images))))
    const crowd = createCrowd(map)
    const add = () =>
      crowd.add({ at: randomPlace(roll, level), agent: roll.pick(map.agents), speed: 12 * level.cellSize })
    const units = Array.from({ length: 10 }, add)
    for (let frame = 0, crate = 0; frame < 300; frame++) {
      if (frame % 6 === 0) roll.pick(units).moveTo(randomPlace(roll, level))
      if (frame % 50 === 0) roll.pick(units).follow(roll.pick(units))
      if (frame % 20 === 0 && !map.removeObstacle(crate))
        crate = map.addObstacle({ shape: randomOutline(roll, level, 5) })
      crowd.update(roll.pick([1 / 60, 1 / 30, 0.05]), { work: frame === 0 ? 1e6 : 1500 })
      for (const { position: to, agent, state } of frame > 0 ? units : [])
        if (state !== 'stuck') expect(map.canWalk({ from: to, to, agent }), `seed ${seed}, frame ${frame}`).toBe(true)
    }
    const [last, ...others] = units
    others.forEach(crowd.remove)
    const query = { from: last.position, to: randomPlace(roll, level), agent: last.agent }
    const route = map.findPath(query)
    last.moveTo(query.to)
    for (let time = 0; time < 2000 && last.state === 'moving'; time += 0.1) crowd.update(0.1)
    if (route.status === 'found' && route.snapped.to + route.snapped.from === 0)
      expect(last.state, `seed ${seed}`).toBe('arrived')
  }
})

describe('on a map that a game has made', () => {
  const wall = Array(10).fill(`${'.'.repeat(10)}#${'.'.repeat(9)}`)
  const links = [{ id: 'hatch', from: { x: 8.5, y: 8.5 }, to: { x: 12.5, y: 8.5 } }]
  function unitOn(options, from) {
    const map = createPathMap({ legend: { '#': 'barrier' }, agents, ...options })
    const crowd = createCrowd(map)
    const play = (seconds: number, each?: (step: number) => unknown) =>
      Array.from(
        { length: 30 * seconds },
        (_, step) => (each?.(step), crowd.update(1 / 30).map(({ type }) => type)),
      ).flat()
    return { map, crowd, play, unit: crowd.add({ at: from }) }
  }

  it('gives up a link whose far end is blocked while it crosses, and goes round', () => {
    const { map, unit, play } = unitOn({ rows: wall.with(0, '.'.repeat(20)), links }, { x: 7.5, y: 8.5 })
    unit.moveTo({ x: 18, y: 8 })
    expect(play(1)).toEqual(['link'])
    map.addObstacle({ shape: rect(12, 8) })
    expect(play(20)).toEqual(['displaced', 'arrived'])
  })

  it('ends a crossing although it gets a new order each second', () => {
    const { unit, play } = unitOn({ rows: wall, links }, { x: 1.5, y: 8.5 })
    const events = play(7, (step) => step % 30 === 0 && unit.moveTo({ x: 18, y: 5 + step / 1000 }))
    expect(events.slice(0, 3)).toEqual(['link', 'landed', 'arrived'])
  })

  it('arrives within range of a building, and tells of catching up after that', () => {
    const { map, unit, play } = unitOn({ rows: Array(10).fill('.'.repeat(20)) }, { x: 1.5, y: 5.5 })
    map.addObstacle({ shape: rect(14, 4, 3, 3) })
    unit.moveTo({ x: 15.5, y: 5.5 }, { within: 5 })
    expect(play(10)).toEqual(['arrived'])
    expect(distance(unit.position, { x: 15.5, y: 5.5 })).toBeCloseTo(4.95, 0.9)
    unit.follow({ x: 2, y: 2 })
    expect(play(10)).toEqual(['arrived'])
  })

  it('in a passage with no fork, pushes one who stands there on past its own goal', () => {
    const rows = ['#######', '#.....#', '#####.#', '#.....#', '#.#####', '#.....#', '#######']
    const { crowd, unit, play } = unitOn({ rows: rows.with(6, '###.###').concat('#######') }, { x: 1.5, y: 1.5 })
    crowd.add({ at: { x: 5.5, y: 2.5 } }).moveTo({ x: 5.5, y: 3.5 })
    unit.moveTo({ x: 3.5, y: 5.5 })
    expect(play(30).filter((type) => type === 'arrived')).toHaveLength(2)
  })
})
