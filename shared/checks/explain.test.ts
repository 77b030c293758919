import { describe, expect, it } from 'vitest'
import { createLevel } from '../level/create'
import type { Level } from '../level/types'
import { at, drawnLevel, drawnWorld } from '../testing/drawn-level'
import { randomLevel, randomPlace, seeds } from '../testing/random-level'
import { referenceGraph } from '../testing/reference-graph'
import { findPath } from '../world/find-path'
import { buildWorld } from '../world/level-world'
import { explainRoute } from './explain'

const across = { from: at(1, 2), to: at(9, 2) }
const wall = (middle: string) => [...middle].map((cell) => `.....${cell}.....`)
const spot = (x: number, y: number, floor = 'terrain') => ({ x, y, floor })
const gate = { id: 'gate', open: false, shape: { type: 'rect', x: 5, y: 2, width: 1, height: 1 } }
const cart = (fields: object) => ({ agents: [{ id: 'cart', ...fields }] })

describe('an unreachable route names its cause and place', () => {
  it('says nothing of a route that exists', () => {
    expect(explainRoute(drawnWorld(wall('##.##')), across)).toEqual([])
  })

  it('an end in a barrier, outside the level, or under a door', () => {
    const world = drawnWorld(wall('##.##'), { doors: [gate] })
    expect(explainRoute(world, { from: at(5, 0), to: at(20, 2) })).toEqual([
      { kind: 'barrier', message: 'the start is inside a barrier', at: spot(5.5, 0.5) },
      { kind: 'outside', message: 'the goal is outside the level', at: spot(20.5, 2.5) },
    ])
    expect(explainRoute(world, { ...across, to: at(5, 2) })).toEqual([
      { kind: 'door', message: 'the goal is under door "gate", which is closed', at: spot(5.5, 2.5) },
    ])
  })

  it('a closed door', () => {
    expect(explainRoute(drawnWorld(wall('##.##'), { doors: [gate] }), across)).toEqual([
      { kind: 'door', message: 'door "gate" is closed', at: spot(5.5, 2.5) },
    ])
  })

  it('the closed door that is wide enough, not the nearer one', () => {
    const wide = { id: 'wide', open: false, shape: { type: 'rect', x: 5, y: 5, width: 1, height: 3 } }
    const world = drawnWorld(wall('##.##...#'), { doors: [gate, wide], ...cart({ radius: 0.8 }) })
    expect(explainRoute(world, across)).toMatchObject([{ message: 'door "wide" is closed', at: spot(5.5, 6.5) }])
  })

  it('a forbidden area', () => {
    expect(explainRoute(drawnWorld(wall('###~#'), cart({ forbidden: ['water'] })), across)).toEqual([
      { kind: 'forbidden', message: 'the way ends in "water", which is forbidden to cart', at: spot(5.5, 3.5) },
    ])
  })

  it('a slope', () => {
    const world = drawnWorld(wall('.....'), cart({ maxSlope: 30 }), [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1])
    expect(explainRoute(world, across)).toEqual([
      { kind: 'slope', message: 'the way ends on a slope of 45.0°; cart climbs 30.0°', at: spot(5.5, 2.5) },
    ])
  })

  it('a depth', () => {
    const floor = { seaLevel: 2, heightmap: { file: 'bed', min: 0, max: 255 } }
    const samples = Uint8Array.of(2, 2, 2, 2, 1, 0, 0, 1, 2, 2, 2, 2)
    const level = drawnLevel(wall('.....'), cart({ maxDepth: 1.5 }), floor)
    const world = buildWorld(level, new Map([['bed', { columns: 12, rows: 1, samples, white: 255 }]]))
    expect(explainRoute(world, across)).toEqual([
      { kind: 'depth', message: 'the way ends in water 2.0 deep; cart wades to 1.5', at: spot(5.5, 2.5) },
    ])
  })

  it.each([
    ['one-way', { from: at(7, 1), to: at(3, 1), oneWay: true }, 'link "hop" is one-way, and leads the other way', 3.5],
    ['link-agents', { from: at(3, 1), to: at(7, 1), agents: ['goat'] }, 'link "hop" is not for cart', 3.5],
    ['link-footing', { from: at(3, 1), to: at(6, 1) }, 'the end of link "hop" is 0.5 from a wall; cart needs 0.8', 6.5],
  ])('a link: %s', (kind, link, message, x) => {
    const agents = [{ id: 'cart', radius: 0.8 }, { id: 'goat' }]
    const world = drawnWorld(wall('#####'), { agents, links: [{ id: 'hop', ...link }] })
    expect(explainRoute(world, across)).toEqual([{ kind, message, at: spot(x, 1.5) }])
  })

  it('a floor that no link leads to', () => {
    const world = buildWorld(createLevel({ width: 11, height: 5, floors: [{ id: 'yard' }, { id: 'loft' }] }))
    expect(explainRoute(world, { ...across, to: spot(3, 3, 'loft') })).toEqual([
      { kind: 'no-link', message: 'no link leads from floor "yard" to floor "loft"', at: spot(3, 3, 'loft') },
    ])
  })

  it('a gap that is too narrow', () => {
    const [cause, ...others] = explainRoute(drawnWorld(wall('###.#'), cart({ radius: 0.8 })), across)
    expect(cause).toMatchObject({ kind: 'narrow', message: 'this gap is 1.0 wide; cart needs 1.6', at: { y: 3.5 } })
    expect(cause.span?.map(({ y }) => y).sort()).toEqual([3, 4])
    expect(Math.abs(cause.at.x - 5.5)).toBeLessThanOrEqual(0.5)
    expect(others).toEqual([])
  })

  it('the widest of the gaps that are too narrow', () => {
    const world = drawnWorld(wall('##.####..#'), cart({ radius: 1.2 }))
    expect(explainRoute(world, across)).toMatchObject([
      { message: 'this gap is 2.0 wide; cart needs 2.4', at: { y: 8 } },
    ])
  })

  it('a slanting gap between two corners', () => {
    const rows = ['....#......', '....#......', '....#......', '...........', '......#....', '......#....']
    expect(explainRoute(drawnWorld(rows, cart({ radius: 0.8 })), across)).toMatchObject([
      { message: 'this gap is 1.41 wide; cart needs 1.6', at: spot(5.5, 3.5) },
    ])
  })

  it('an end in a corridor that is too narrow', () => {
    const rows = ['...############', '...############', '...............', '...############', '...############']
    expect(explainRoute(drawnWorld(rows, cart({ radius: 0.8 })), { ...across, to: at(13, 2) })).toMatchObject([
      { kind: 'narrow', at: spot(3, 2.5) },
    ])
  })

  it.each([
    ['wide node spacing', wall('##.###'), { nodeSpacing: 3 }, 2.5],
    ['spacing that is too wide for the radius', wall('#..###'), { ...cart({ radius: 0.8 }), nodeSpacing: 2 }, 2],
  ])('a gap that is missed through %s, with an offer that opens it', (_name, rows, fields, y) => {
    const level = drawnLevel(rows, fields)
    const [{ kind, at: place, fix }] = explainRoute(buildWorld(level), across)
    expect([kind, place.y]).toEqual(['spacing', y])
    const finer = { ...level, ...(fix?.type === 'finer' && fix.layout) }
    expect(findPath(buildWorld(finer), across).status).toBe('found')
  })

  it('a closed door in a doorway that only gap nodes pass, and nothing about a gap that is open', () => {
    const rows = ['.....#.....', '...........', '...........', '.....#.....', '.....#.....']
    const shut = { id: 'gate', open: false, shape: { type: 'rect', x: 5, y: 1, width: 1, height: 2 } }
    const causes = (fields: object, ground = rows) =>
      explainRoute(drawnWorld(ground, fields), across).map(({ kind }) => kind)
    expect(causes({ ...cart({ radius: 0.8 }), doors: [shut] })).toEqual(['door'])
    const river = rows.map((row) => `..~${row.slice(3)}`)
    expect(
      causes(
        cart({ radius: 0.8, forbidden: ['water'] }),
        river.map((row) => `..${row}`),
      ),
    ).toEqual(['forbidden'])
  })

  it('a wall, where it is thinnest', () => {
    const rows = ['....###....', '....###....', '....###....', '....###....', '.....#.....']
    expect(explainRoute(drawnWorld(rows), across)).toMatchObject([{ kind: 'walled-off', at: spot(5.5, 4.5) }])
    expect(explainRoute(drawnWorld(rows), across, 3)).toMatchObject([{ kind: 'unexplained' }])
  })

  it('each of several things in the way, in order', () => {
    const rows = wall('##.##').map((row) => `${row.slice(0, 7)}~...`)
    const causes = explainRoute(drawnWorld(rows, { doors: [gate], ...cart({ forbidden: ['water'] }) }), across)
    expect(causes.map(({ kind }) => kind)).toEqual(['door', 'forbidden'])
  })
})

it('gives a true cause exactly when brute force finds no route', () => {
  const kinds = new Set<string>()
  for (const seed of seeds(80)) {
    const { level, images, roll } = randomLevel(seed, { size: 16 })
    const world = buildWorld(level, images)
    const [agent] = level.agents
    const reference = referenceGraph(level, agent, images)
    const allOpen: Level = { ...level, doors: [] }
    const openWorld = buildWorld(allOpen, images)
    for (let count = 0; count < 12; count++) {
      const query = { from: randomPlace(roll, level), to: randomPlace(roll, level) }
      const [from, to] = [reference.closest(query.from), reference.closest(query.to, true)]
      const inFreeCells = !from.blocked && !to.blocked
      const joined = from.node && to.node && reference.costsFrom(from.node.id)[to.node.id] < Infinity
      const causes = explainRoute(world, query)
      const context = `seed ${seed}, query ${count}: ${JSON.stringify(causes)}`
      expect(causes.length === 0, context).toBe(inFreeCells && Boolean(joined))
      if (causes.length > 0 && inFreeCells && from.fits && to.fits && from.node && to.node) {
        const onlyDoors = causes.every(({ kind }) => kind === 'door')
        expect(onlyDoors, context).toBe(findPath(openWorld, query).status === 'found')
      }
      for (const { kind, at: place, span } of causes) {
        kinds.add(kind)
        const { floor, at: point } = reference.closest(place)
        const [column, row] = point.map(Math.floor)
        const paint = floor.paints[row]?.[column]
        if (kind === 'barrier' || kind === 'walled-off') expect(paint, context).toBe('barrier')
        if (kind === 'forbidden') expect(agent.forbidden, context).toContain(paint)
        if (kind === 'slope' || kind === 'depth') expect(floor.impassable[row][column], context).toBe(true)
        if (span) expect(floor.clear(point, point, undefined, floor.impassable), context).toBe(kind === 'spacing')
      }
    }
  }
  expect(kinds.size).toBeGreaterThanOrEqual(11)
})
