import { describe, expect, it } from 'vitest'
import { distance, type Point } from '../base/geometry'
import { at, drawnLevel } from '../testing/drawn-level'
import { begin, doorwayLevel, mazeLevel, play } from '../testing/playing'
import { editPlaytest, sendPlayer, stepPlaytest } from './manager'
import type { Playtest } from './types'

const agents = [{ id: 'walker', radius: 0.4 }]
const seeker = (id: string, from: Point, to: object) => ({ id, at: from, goal: { type: 'seek', to } })
const open = (width: number, height: number) => Array<string>(height).fill('.'.repeat(width))
const allArrive = (playtest: Playtest, seconds: number) => {
  const time = play(playtest, seconds, () => playtest.actors.every(({ arrived }) => arrived))
  expect(playtest.actors.filter(({ arrived }) => !arrived).map(({ id }) => id)).toEqual([])
  return time
}

describe('one actor', () => {
  it('is moving until it is within its arriveDistance, and then idle', () => {
    const level = drawnLevel(open(20, 1), {
      agents: [{ id: 'a', arriveDistance: 2 }],
      actors: [seeker('a', at(0, 0), at(14, 0))],
    })
    const playtest = begin(level)
    play(playtest, 1)
    expect(playtest.actors[0]).toMatchObject({ state: 'moving', x: expect.closeTo(3.5), arrived: false })
    play(playtest, 9)
    expect(playtest.actors[0]).toMatchObject({ state: 'idle', x: expect.closeTo(12.5), arrived: true })
    expect(playtest.events).toMatchObject([{ type: 'arrived', actor: 'a', time: expect.closeTo(4, 0) }])
  })

  it.each([
    ['.', 1],
    ['m', 3],
    ['=', 0.6],
  ])('is slowed by the cost of %s', (ground, cost) => {
    const playtest = begin(drawnLevel([ground.repeat(31)], { actors: [seeker('a', at(0, 0), at(30, 0))] }))
    expect(Math.abs(allArrive(playtest, 40) - (29.75 * cost) / 3)).toBeLessThan(0.11)
  })

  it('cuts no corner, however large its arriveDistance', () => {
    const rows = ['.......', '######.', '.......', '.######', '.......']
    const actors = [seeker('a', at(0, 0), at(0, 4))]
    expect(
      allArrive(begin(drawnLevel(rows, { agents: [{ id: 'a', radius: 0.5, arriveDistance: 1.5 }], actors })), 20),
    ).toBeGreaterThan(4)
  })

  it('takes a link in the time that its cost says', () => {
    const links = [{ id: 'jump', from: at(3, 0), to: at(5, 0), cost: 6 }]
    const playtest = begin(drawnLevel(['....#....'], { links, actors: [seeker('a', at(0, 0), at(8, 0))] }))
    expect(allArrive(playtest, 9)).toBeCloseTo(11.5 / 3, 0)
    expect(playtest.events[0]).toMatchObject({ type: 'link', subject: 'jump' })
  })

  it('goes as near as it can to a goal out of reach, is stuck, and goes on when a way is painted', () => {
    const level = drawnLevel(['.....#...'], { actors: [seeker('a', at(0, 0), at(8, 0))] })
    const playtest = begin(level)
    play(playtest, 5)
    expect(playtest.actors[0]).toMatchObject({ state: 'stuck', arrived: false, x: expect.closeTo(4.4, 0) })
    expect(playtest.events.map(({ type }) => type)).toEqual(['stuck'])
    editPlaytest(playtest, { ...level, floors: drawnLevel(open(9, 1)).floors })
    expect(allArrive(playtest, 3)).toBeLessThan(7)
  })

  it('finds a new route round a wall painted across its way, and is moved out of one painted over it', () => {
    const level = drawnLevel(open(9, 3), { agents, actors: [seeker('a', at(0, 0), at(8, 0))] })
    const playtest = begin(level)
    play(playtest, 0.6)
    editPlaytest(playtest, { ...level, floors: drawnLevel(['..#..#...', '.....#...', '.........']).floors })
    expect(playtest.events).toMatchObject([{ type: 'displaced' }])
    allArrive(playtest, 6)
  })

  it('patrols its points in turn, round and round', () => {
    const points = [at(5, 0), at(5, 5), at(0, 0)]
    const playtest = begin(
      drawnLevel(open(6, 6), { actors: [{ id: 'a', at: at(0, 0), goal: { type: 'patrol', points } }] }),
    )
    for (const point of [...points, ...points]) {
      play(playtest, 3, () => distance(playtest.actors[0], point) < 0.3)
      expect(distance(playtest.actors[0], point)).toBeLessThan(0.3)
    }
  })

  it('follows another as that one moves', () => {
    const dog = { id: 'dog', at: at(0, 0), goal: { type: 'follow', target: 'owner', distance: 1 } }
    const rows = ['..........', '#######...', '..........']
    const playtest = begin(drawnLevel(rows, { agents, actors: [dog, seeker('owner', at(3, 0), at(0, 2))] }))
    play(playtest, 10)
    expect(playtest.actors[0]).toMatchObject({ state: 'idle', y: expect.closeTo(2.5, 0) })
    expect(distance(playtest.actors[0], playtest.actors[1])).toBeLessThan(2.3)
  })

  it('wanders within its radius, the same way for the same seed', () => {
    const level = drawnLevel(open(21, 21), {
      actors: [{ id: 'a', at: at(10, 10), goal: { type: 'wander', radius: 4 } }],
    })
    const trackOf = (seed: number) => {
      const playtest = begin(level, seed)
      return Array.from(
        { length: 600 },
        () => (stepPlaytest(playtest), { x: playtest.actors[0].x, y: playtest.actors[0].y }),
      )
    }
    const furthest = Math.max(...trackOf(1).map((point) => distance(point, at(10, 10))))
    expect(furthest).toBeGreaterThan(2)
    expect(furthest).toBeLessThanOrEqual(4)
    expect(trackOf(1)).toEqual(trackOf(1))
    expect(trackOf(2)).not.toEqual(trackOf(1))
  })

  it('turns in the very next step when it is the player and is sent elsewhere', () => {
    const playtest = begin(drawnLevel(open(20, 1), { actors: [{ id: 'you', at: at(9, 0), player: true }] }))
    sendPlayer(playtest, at(19, 0))
    play(playtest, 1)
    sendPlayer(playtest, at(0, 0))
    stepPlaytest(playtest)
    expect(playtest.actors[0].x).toBeCloseTo(12.4)
  })
})

describe('a crowd', () => {
  it.each([1, 2, 3, 4, 5, 6])('of forty swaps rooms through a doorway 3 wide (seed %i)', (seed) => {
    allArrive(begin(doorwayLevel(seed), seed), 90)
  })

  it.each([
    { gap: 2, wall: 8 },
    { gap: 1, wall: 8, each: 5 },
    { gap: 1, radius: 0.5, each: 5 },
  ])('gets through a narrower way too: %j', (doorway) => {
    allArrive(begin(doorwayLevel(7, doorway)), 90)
  })

  it.each([1, 2, 3])('of two passes in a corridor by way of an alcove (seed %i)', (seed) => {
    const actors = [seeker('east', at(1, 1), at(18, 1)), seeker('west', at(18, 1), at(1, 1))]
    const playtest = begin(drawnLevel(['####.##########.####', '....................'], { agents, actors }), seed)
    play(playtest, 15)
    expect(playtest.actors.map(({ x }) => Math.floor(x))).toEqual([18, 1])
  })

  it('of three that wedge one another in a gap works itself free', () => {
    const rows = ['..#...', '#.....', '....#.', '#.....', '.#.#..', '......']
    const actors = [seeker('a', at(5, 4), at(0, 0)), seeker('b', at(2, 2), at(2, 5)), seeker('c', at(5, 2), at(0, 5))]
    allArrive(begin(drawnLevel(rows, { agents, actors })), 60)
  })

  it('packs onto goals that are hardly a body apart, each on its own', () => {
    const goalOf = (index: number) => ({ x: 12 + 0.9 * (index % 5), y: 2 + 0.9 * Math.floor(index / 5) })
    const actors = Array.from({ length: 25 }, (_, index) =>
      seeker(`a${index}`, at(index >> 3, index & 7), goalOf(index)),
    )
    const playtest = begin(drawnLevel(open(20, 8), { agents, actors }))
    play(playtest, 25)
    expect(Math.max(...playtest.actors.map((actor, index) => distance(actor, goalOf(index))))).toBeLessThanOrEqual(0.25)
  })

  it('gathers round one goal and comes to rest', () => {
    const actors = Array.from({ length: 30 }, (_, index) =>
      seeker(`a${index}`, at(index % 3, Math.floor(index / 3)), at(20, 5)),
    )
    const playtest = begin(drawnLevel(open(30, 12), { agents, actors }))
    allArrive(playtest, 20)
    play(playtest, 3)
    expect(new Set(playtest.actors.map(({ state }) => state))).toEqual(new Set(['idle']))
    expect(Math.max(...playtest.actors.map((actor) => distance(actor, at(20, 5))))).toBeLessThan(4)
  })

  it('of a hundred that starts on one spot has left it within three seconds', () => {
    const actors = Array.from({ length: 100 }, (_, index) => seeker(`a${index}`, at(15, 15), at(39, index % 30)))
    const playtest = begin(drawnLevel(open(40, 30), { agents, actors }))
    while (playtest.step < 90) stepPlaytest(playtest)
    expect(playtest.actors.filter((actor) => distance(actor, at(15, 15)) < 0.3).length).toBeLessThan(2)
  })

  it('shares a link both ways', () => {
    const actors = Array.from({ length: 10 }, (_, index) => {
      const [here, there] = index % 2 ? [0, 12] : [11, 1]
      return seeker(`a${index}`, at(here, index >> 1), at(there, index >> 1))
    })
    const links = [{ id: 'ladder', from: at(5, 2), to: at(7, 2) }]
    allArrive(begin(drawnLevel(Array<string>(5).fill('......#......'), { agents, actors, links })), 30)
  })

  it('leaves its heaviest traffic, walked and waited, at the doorway', () => {
    const rows = Array.from({ length: 9 }, (_, row) => (row === 4 ? '.................' : '........#........'))
    const actors = rows.map((_, row) => seeker(`a${row}`, at(row % 2 ? 0 : 16, row), at(row % 2 ? 16 : 0, row)))
    const playtest = begin(drawnLevel(rows, { agents, actors }))
    allArrive(playtest, 40)
    for (const counts of Object.values(playtest.traffic.floors[0]!) as Uint32Array[]) {
      const busiest = counts.indexOf(Math.max(...counts))
      expect(distance(at(busiest % 17, Math.floor(busiest / 17)), at(8, 4))).toBeLessThan(2.5)
    }
  })

  it('has its searches spread over steps', () => {
    const actors = Array.from({ length: 100 }, (_, index) => seeker(`a${index}`, at(0, index), at(99, 99 - index)))
    const playtest = begin(drawnLevel(open(100, 100), { actors }))
    stepPlaytest(playtest)
    expect(playtest.world.queue.urgent.size).toBeGreaterThan(50)
    play(playtest, 1)
    expect(playtest.actors.every(({ x }) => x > 1)).toBe(true)
  })
})

describe('in a maze one body wide', () => {
  it.each([0, 1, 3, 6, 7, 8])('twelve actors all arrive, and come to rest at their goals (seed %i)', (seed) => {
    const playtest = begin(mazeLevel(seed))
    allArrive(playtest, 200)
    expect(play(playtest, 200, () => playtest.actors.every(({ state }) => state === 'idle'))).toBeLessThan(200)
  })

  it('one that has arrived in a dead end comes out for another whose goal is further in', () => {
    const actors = [seeker('first', at(6, 1), at(7, 1)), seeker('second', at(0, 1), at(9, 1))]
    const playtest = begin(drawnLevel(['###.######', '..........'], { agents, actors }))
    play(playtest, 20)
    expect(playtest.actors.map(({ x, state }) => [Math.floor(x), state])).toEqual([
      [7, 'idle'],
      [9, 'idle'],
    ])
  })
})
