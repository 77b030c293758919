import { expect, it } from 'vitest'
import { createLevel } from './create'
import { inPlainWords } from './field-words'
import { findMisspeltFields, respellField } from './misspelt-fields'

const ends = { from: { x: 1, y: 1 }, to: { x: 2, y: 2 } }
const levelWith = (fields: object) => createLevel({ width: 8, height: 8, ...fields })
const wall = { type: 'rect', paint: 'barrier', x: 0, y: 0, width: 1, height: 1 }

it.each([
  [{ agents: [{ id: 'a', raduis: 3 }] }, 'agents[0].raduis', 'radius'],
  [{ agents: [{ id: 'a', max_slope: 3 }] }, 'agents[0].max_slope', 'maxSlope'],
  [{ routes: [{ id: 'r', ...ends, expect: { maxcost: 1 } }] }, 'routes[0].expect.maxcost', 'maxCost'],
  [{ routes: [{ id: 'r', ...ends, expects: { maxCost: 1 } }] }, 'routes[0].expects', 'expect'],
  [{ links: [{ id: 'l', ...ends, to: { x: 1, y: 1, flor: 'main' } }] }, 'links[0].to.flor', 'floor'],
  [{ routes: [{ id: 'r', ...ends, expected: {} }] }, 'routes[0].expected', 'expect'],
  [{ agents: [{ id: 'a', forbiden: 'water' }] }, 'agents[0].forbiden', 'forbidden'],
  [{ neighbors: 4 }, 'neighbors', 'neighbours'],
  [{ areas: [{ id: 'a', colour: '#fff' }] }, 'areas[0].colour', 'color'],
  [{ actors: [{ id: 'a', at: ends.to, goal: { type: 'wander', Radius: 2 } }] }, 'actors[0].goal.Radius', 'radius'],
  [
    { floors: [{ id: 'f', layers: [{ id: 'l', shapes: [wall, { ...wall, rotaton: 9 }] }] }] },
    'floors[0].layers[0].shapes[1].rotaton',
    'rotation',
  ],
])('a misspelt field is found and mended: %j', (fields, place, meant) => {
  const level = levelWith(fields)
  const found = findMisspeltFields(level)
  expect(found).toMatchObject([{ meant, message: expect.stringContaining(`${place}: `) }])
  respellField(level, found[0])
  expect(findMisspeltFields(level)).toEqual([])
})

it("a game's own fields pass without a word", () => {
  const own = {
    notes: 'x',
    seed: 42,
    tags: ['a'],
    music: 'm',
    weight: 3,
    host: 1,
    lost: 2,
    coat: 'red',
    data: { raduis: 1 },
  }
  const level = levelWith({ ...own, areas: [{ id: 'a', ...own }], agents: [{ id: 'b', ...own, costs: { a: 2 } }] })
  expect(findMisspeltFields(level)).toEqual([])
})

it.each([
  ['areas[3].cost: is past the limit of 9', 'the cost of area "mud" is past the limit of 9'],
  ['cellSize: must be above 0', 'the cell size must be above 0'],
  ['floors[0].background: a.png: no such file', 'the terrain image of floor "terrain": a.png: no such file'],
  ['map.tmx: no such file', 'map.tmx: no such file'],
  ['the name "a" is taken', 'the name "a" is taken'],
])('%s is said in plain words', (message, plain) => {
  expect(inPlainWords(message, levelWith({}))).toBe(plain)
})
