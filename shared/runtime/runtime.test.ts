import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { InputError } from '../base/input-error'
import type { Level } from '../level/types'
import { packRuns, unpackRuns } from '../base/packing'
import { bakePathMap, writePathMap } from '../pathmap/write'
import { at, drawnWorld } from '../testing/drawn-level'
import { dice, randomLevel, randomOutline, randomPlace, randomShape, seeds } from '../testing/random-level'
import { inCells } from '../testing/reference-cells'
import { referenceGraph } from '../testing/reference-graph'
import { findPath } from '../world/find-path'
import { buildWorld } from '../world/level-world'
import { graphOf } from '../world/world'
import { createPathMap, loadPathMap } from './index'

const load = (level: Level, images) => loadPathMap(JSON.parse(writePathMap(buildWorld(level, images))))

describe('a loaded path map', () => {
  it('of version 1 keeps its floors, heights, links and doors', () => {
    const text = readFileSync(new URL('../pathmap/fixtures/version-1.pathmap.json', import.meta.url), 'utf8')
    const map = loadPathMap(JSON.parse(text))
    const query = { from: { x: 2, y: 2 }, to: { x: 36, y: 16, floor: 'loft' } }
    expect(map.findPath(query).graphCost).toBeCloseTo(48.398356, 5)
    map.setDoor('gate', false)
    expect(map.findPath(query).graphCost).toBeCloseTo(67.182055, 5)
  })

  it('of version 2 keeps its penalties, currents, speeds and places', () => {
    const text = readFileSync(new URL('../pathmap/fixtures/version-2.pathmap.json', import.meta.url), 'utf8')
    const map = loadPathMap(JSON.parse(text))
    const [from, to] = map.places.map(({ at }) => at)
    // Six along a belt that halves them, of which two bear a penalty of 3 with a weight of 2.
    expect(map.findPath({ from, to })).toMatchObject({ cost: expect.closeTo(15), seconds: expect.closeTo(2) })
    expect(map.findPath({ from: to, to: from }).status).toBe('unreachable')
  })

  it('gives the very routes of a fresh bake, after any run of doors, obstacles and paint', () => {
    for (const seed of seeds(18)) {
      const { level, images, roll } = randomLevel(seed, { size: 110, shapes: 12, shapeSize: 20 })
      const map = load(level, images)
      const obstacles = new Map()
      for (const floor of level.floors) floor.layers.push({ id: 'run-time', shapes: [] })
      for (let step = 0; step < 10; step++) {
        const doors = [...level.doors, ...obstacles.values()]
        const fresh = buildWorld({ ...structuredClone(level), doors }, images)
        for (const { id } of level.agents) {
          const query = { from: randomPlace(roll, level), to: randomPlace(roll, level), agent: id, partial: true }
          expect(map.findPath(query), `seed ${seed}, step ${step}`).toEqual(findPath(fresh, query))
        }
        const floor = roll.pick(level.floors)
        const door = roll.pick(level.doors)
        const change = roll.pick(['door', 'add', 'add', 'remove', 'paint'])
        if (change === 'door' && door) map.setDoor(door.id, (door.open = !door.open))
        if (change === 'add') {
          const obstacle = { floor: floor.id, shape: randomOutline(roll, level, 20) }
          obstacles.set(map.addObstacle(obstacle), { id: `obstacle-${step}`, open: false, ...obstacle })
        }
        if (change === 'remove') {
          const id = roll.whole(1, 3)
          expect(map.removeObstacle(id)).toBe(obstacles.delete(id))
        }
        if (change === 'paint') {
          const shape = randomShape(roll, level, ['barrier', 'road', 'ground'])
          map.paint({ shape, floor: floor.id })
          floor.layers.at(-1)!.shapes.push(shape)
        }
      }
    }
  })

  it('answers what game code asks next as brute force does', () => {
    for (const seed of seeds(40)) {
      const { level, images, roll } = randomLevel(2000 + seed, { size: 16 })
      const map = load(level, images)
      const reference = referenceGraph(level, level.agents[0], images)
      const [from, to] = [randomPlace(roll, level), randomPlace(roll, level)]
      const start = reference.closest(from)
      const { floor } = start
      const message = `seed ${seed}`
      expect(map.canWalk({ from, to }), message).toBe(
        from.floor === to.floor && floor.walks(start.at, inCells(level, to)),
      )
      expect(map.groundAt(from).area).toBe(
        floor.paints[Math.floor(start.at[1])]?.[Math.floor(start.at[0])] ?? 'barrier',
      )
      if (!start.node) continue

      const costs = reference.costsFrom(start.node.id)
      const budget = roll.between(0, 9) * level.cellSize
      const within = costs.filter((cost) => cost <= budget).sort((a, b) => a - b)
      expect(
        map.reachable({ from, budget }).map(({ cost }) => cost),
        message,
      ).toEqual(within.map((cost) => expect.closeTo(cost, 5)))
      for (const limit of [undefined, budget]) {
        const point = map.randomPoint({ from, seed, budget: limit })!
        expect(map.randomPoint({ from, seed, budget: limit })).toEqual(point)
        expect(costs[reference.closest(point).node!.id], message).toBeLessThanOrEqual(limit ?? Number.MAX_VALUE)
      }
      for (const limit of [0, budget / 8, budget / 3, budget]) {
        const route = map.findPath({ from, to: map.randomPoint({ from, seed, budget: limit })! })
        expect(route.status, message).toBe('found')
        expect(route.cost, message).toBeLessThanOrEqual(limit + 1e-7 * level.cellSize)
      }

      const field = map.flowField({ to })
      for (const unit of [from, ...roll.some(5, 5, () => randomPlace(roll, level))]) {
        const route = map.findPath({ from: unit, to })
        expect(field.cost(unit), message).toEqual(
          route.status === 'found' ? expect.closeTo(route.graphCost, 6) : Infinity,
        )
        expect(field.route(unit).points.at(-1), message).toEqual(route.points.at(-1))
      }
    }
  })

  it('finds the closest point where the agent fits, nearer than any of a fine sampling', () => {
    for (const seed of seeds(40)) {
      const { level, images, roll } = randomLevel(3000 + seed, { size: 12, plain: true })
      const reference = referenceGraph(level, level.agents[0], images)
      const to = randomPlace(roll, level, 1)
      const { at: asked, floor, blocked, node } = reference.closest(to)
      if (!node) continue
      const found = inCells(level, load(level, images).closestPoint({ to })!)
      expect(floor.clear(found, found), `seed ${seed}`).toBe(true)
      const centre = asked.map((value) => Math.floor(value) + 0.5) as typeof asked
      for (let sample = 0; sample < 300; sample++) {
        const away = Math.sqrt(roll.between(0, 1)) * reference.gap(asked, found) - 1e-6
        const near: typeof asked = [asked[0] + away * Math.cos(sample), asked[1] + away * Math.sin(sample)]
        expect(
          away > 0 && floor.clear(near, near) && (blocked || floor.clear(centre, near, 0.001)),
          `seed ${seed}`,
        ).toBe(false)
      }
    }
  })

  it('bakes the nodes and edges that the editor has', () => {
    const { level, images } = randomLevel(7, { size: 100, fields: false })
    const world = buildWorld(level, images)
    const { nodes, edges, columns, rows } = bakePathMap(world).agents[0].graphs[0]
    expect(unpackRuns(nodes, columns * rows)).toEqual(graphOf(world).floors[0].areas)
    expect(unpackRuns(edges, columns * rows)).toEqual(graphOf(world).floors[0].edges)
  })

  it('has no null and no nested list, which Unity could not read', () => {
    for (const seed of seeds(10)) {
      const { level, images } = randomLevel(seed)
      expect(writePathMap(buildWorld(level, images))).not.toMatch(/[:[,]null[,\]}]|\[\[/)
    }
  })

  it('is refused with an input error, whichever field is damaged', () => {
    const world = drawnWorld(
      ['..#', '...'],
      {
        links: [{ id: 'hop', from: at(0, 0), to: at(2, 1) }],
        doors: [{ id: 'gate', open: false, shape: { type: 'rect', x: 1, y: 1, width: 1, height: 1 } }],
      },
      [0, 0, 0, 1],
    )
    const text = writePathMap(world)
    const values = [...text.matchAll(/(?<=:)("[^"]*"|[^,[{}\]]+)/g)]
    let refused = 0
    for (const { index, 0: value } of values) {
      for (const damage of ['null', '"AAAA"', '"/w=="', '-3', '1e300', '0.5', '[]']) {
        try {
          const data = JSON.parse(text.slice(0, index) + damage + text.slice(index + value.length))
          loadPathMap(data).findPath({ from: at(0, 0), to: at(2, 1) })
        } catch (error) {
          expect(error, `${text.slice(index - 12, index)}${damage}`).toBeInstanceOf(InputError)
          refused++
        }
      }
    }
    expect(refused).toBeGreaterThan(values.length * 4)
    expect(() => loadPathMap({ ...JSON.parse(text), version: 3 })).toThrow(/newer version/)
  })
})

describe('packed runs', () => {
  it('unpack to the same bytes', () => {
    for (const seed of seeds(50)) {
      const roll = dice(seed)
      const runs = roll.some(0, 300, () => Array(roll.pick([1, 1, 1, 3, 4, 200])).fill(roll.whole(0, 255)))
      const bytes = Uint8Array.from(runs.flat())
      expect(unpackRuns(packRuns(bytes), bytes.length)).toEqual(bytes)
    }
  })

  it('are base64 of a count and a byte, as the docs say', () => {
    expect([...Buffer.from(packRuns(Uint8Array.of(...Array(100).fill(7), 1, 2)), 'base64')]).toEqual([
      201, 1, 7, 4, 1, 2,
    ])
  })
})

describe('a map made in the game', () => {
  const rows = ['....#....', '....#....', '.........']
  const query = { from: at(0, 0), to: at(8, 0) }
  const make = (options = {}) => createPathMap({ rows, legend: { '#': 'barrier' }, ...options })

  it('gives the routes of the same level in the editor, from characters or from numbers', () => {
    const agents = [{ id: 'wide', radius: 0.4 }]
    const numbers = rows.map((row) => [...row].map((character) => Number(character === '#')))
    const route = findPath(drawnWorld(rows, { agents }), query)
    expect(make({ agents }).findPath(query)).toEqual(route)
    expect(make({ agents, rows: numbers, legend: { 1: 'barrier' } }).findPath(query)).toEqual(route)
  })

  it('names a ragged row and an unknown paint', () => {
    expect(() => make({ rows: ['..', '.'] })).toThrow(/rows\[1\]: must have 2 values/)
    expect(() => make({ legend: { '#': 'lava' } })).toThrow(/legend: unknown area "lava"/)
    expect(() => make().paint({ shape: { type: 'rect', x: 0, y: 0, width: NaN, height: 1, paint: 'road' } })).toThrow(
      /shape.width/,
    )
  })

  it('spreads searches over frames without disturbing each other, and starts over after a change', () => {
    const map = make({ heights: Array(40).fill(0) })
    const back = { from: query.to, to: query.from }
    const searches = [map.startSearch(query), map.startSearch(back)]
    expect(searches.map((search) => search.step(2))).toEqual([undefined, undefined])
    map.findPath(query)
    map.addObstacle({ shape: { type: 'rect', x: 2, y: 0, width: 1, height: 2 } })
    let routes
    do routes = searches.map((search) => search.step(1))
    while (routes.includes(undefined))
    expect(routes).toEqual([map.findPath(query), map.findPath(back)])
  })

  it('leads a unit along a flow field to the goal, through a link, and follows a door', () => {
    const shape = { type: 'rect', x: 4, y: 2, width: 1, height: 1 }
    const map = make({ doors: [{ id: 'gate', shape }], links: [{ id: 'hop', from: at(3, 0), to: at(5, 0), cost: 20 }] })
    const field = map.flowField({ to: query.to })
    let unit = { x: 0.2, y: 0.9 }
    for (let step = 0; step < 9; step++) {
      const next = field.next(unit)!
      expect(map.canWalk({ from: unit, to: next })).toBe(true)
      unit = next
    }
    expect(unit).toMatchObject(query.to)
    map.setDoor('gate', false)
    expect(field.cost(query.from)).toBe(26)
    expect(field.next(at(3, 0))).toMatchObject({ ...at(3, 0), link: 'hop' })
  })
})
