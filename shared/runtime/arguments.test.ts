import { describe, expect, it } from 'vitest'
import { InputError } from '../base/input-error'
import { at } from '../testing/drawn-level'
import { createCrowd, createPathMap, loadPathMap } from './index'

const [from, to] = [{ ...at(0, 0), floor: 'terrain' }, at(2, 1)]
const box = { type: 'rect', x: 1, y: 0, width: 1, height: 1, rotation: 0 }
const tiles = { type: 'tiles', x: 0, y: 0, tileSize: 1, legend: { '#': 'road' }, rows: ['.#'] }
const stroke = { type: 'stroke', paint: 'road', width: 1, points: [[0, 0]] }
const grid = {
  rows: ['...', [0, 0, 1]],
  legend: { 1: 'road' },
  heights: Array(12).fill(0),
  cellSize: 1,
  origin: { x: 0, y: 0 },
  nodeSpacing: 1,
  neighbours: 8,
  areas: ['ground', 'road'].map((id) => ({ id, cost: 1 })),
  agents: [{ id: 'scout', radius: 0, costs: { road: 2 }, forbidden: ['road'], maxDip: 1 }],
  links: [{ id: 'hop', from, to, cost: 1, oneWay: true, agents: ['scout'] }],
  doors: [{ id: 'gate', open: true, shape: box }],
}
const make = () => createPathMap(grid as never)
const agent = 'scout'
const query = { from, to, agent, smooth: 'taut', partial: true, maxSnap: 2 }

/** Good arguments for every method, by the object that has it. */
const OWNERS: [() => object, Record<string, unknown[][]>][] = [
  [
    make,
    {
      findPath: [[query], [{ from, to: [to, from], within: 1, doors: { gate: false } }]],
      request: [[{ ...query, doors: { gate: false } }]],
      update: [[{ ms: 1 }], [{ work: 1 }]],
      flee: [[{ from, threat: to, distance: 2, agent }]],
      isValid: [[{ points: [from, to], agent }, { agent }]],
      connected: [[query]],
      wouldBlock: [[{ ...query, shape: box, floor: 'terrain' }]],
      raycast: [[{ from, to, agent }]],
      move: [[{ from, by: to, agent }]],
      floorAt: [[{ x: 0, y: 0, z: 0, agent }]],
      addPenalty: [[{ shape: box, amount: 1, falloff: 1, id: 'fire', floor: 'terrain' }]],
      removePenalty: [[1]],
      addAgent: [[{ id: 'elf', like: agent, radius: 0.1, costs: { road: 1 }, penalties: { fire: 2 } }]],
      snapshot: [[]],
      startSearch: [[query]],
      flowField: [[{ to, agent }]],
      prepare: [[{ agent }]],
      canWalk: [[{ from, to, agent }]],
      closestPoint: [[{ to, agent }]],
      groundAt: [[from]],
      randomPoint: [[{ from, seed: 1, budget: 2, agent }]],
      reachable: [[{ from, budget: 2, agent }]],
      setDoor: [['gate', false]],
      isDoorOpen: [['gate']],
      addObstacle: [[{ shape: box, floor: 'terrain' }], [{ shape: tiles }]],
      removeObstacle: [[1]],
      paint: [[{ shape: stroke, floor: 'terrain' }], [{ shape: tiles }]],
    },
  ],
  [() => make().flowField({ to }), { next: [[from]], cost: [[from]], route: [[from, 'off']] }],
  [() => make().startSearch({ from, to }), { step: [[5]], cancel: [[]] }],
  [
    () => createCrowd(make()),
    { add: [[{ at: from, agent, speed: 2, animatesLinks: true }]], remove: [[{}]], update: [[0.1, { ms: 1 }]] },
  ],
  [
    () => createCrowd(make()).add({ at: from }),
    { moveTo: [[to, { within: 1 }]], follow: [[to, { within: 1 }]], stop: [[]], finishLink: [[]], remove: [[]] },
  ],
  [() => ({ createPathMap }), { createPathMap: [[grid]] }],
]

const JUNK = [undefined, null, NaN, -1, '', 'x', true, [], [null], {}, Object.create(null), Symbol(), 1n, () => 1]

/** Copies of a value, each with one part of it, at any depth, replaced by junk. */
function damaged(value: unknown): unknown[] {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, part]) =>
    [...JUNK, ...damaged(part)].map((junk) => Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: junk })),
  )
}

describe.each(OWNERS)('the methods of the runtime (%#)', (owner, methods) => {
  it('are all listed here', () => {
    const names = Object.entries(owner()).flatMap(([name, value]) => (typeof value === 'function' ? [name] : []))
    expect(names.sort()).toEqual(Object.keys(methods).sort())
  })

  it.each(Object.entries(methods))('%s throws only input errors', (name, calls) => {
    const call = (values) => owner()[name](...values)
    if (!/^(prepare|cancel|remove.*|snapshot|stop|finishLink)$/.test(name)) {
      expect(() => call([])).toThrow(InputError)
      expect(() => call([Symbol()])).toThrow(InputError)
    }
    for (const good of calls) {
      call(good)
      for (const values of damaged(good)) {
        try {
          call(values)
        } catch (error) {
          expect(error).toBeInstanceOf(InputError)
        }
      }
    }
  })
})

it('refuses to load anything that is not a path map', () => {
  for (const junk of JUNK) {
    for (const data of [junk, { format: junk }, { format: 'navpaint-pathmap', version: junk }]) {
      expect(() => loadPathMap(data)).toThrow(InputError)
    }
  }
})
