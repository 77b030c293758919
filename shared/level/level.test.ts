import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import { InputError } from '../base/input-error'
import { parseJson } from '../base/json'
import { applySplices, findSplices } from '../base/splices'
import { sineAndCosine } from '../base/trigonometry'
import { randomLevel, seeds } from '../testing/random-level'
import { createLevel } from './create'
import { agentCost } from './defaults'
import { gridOf } from './grid'
import { diffLevels } from './patch'
import { parseLevel, readLevel } from './read'
import { forEachTileRun, writeTileRow } from './tile-rows'
import { writeLevel } from './write'

const LEAST = { format: 'navpaint-level', version: 1, width: 8, height: 6 }
const RECT = { type: 'rect', paint: 'barrier', x: 1, y: 1, width: 2, height: 2 } as const
const withShapes = (shapes) => ({ floors: [{ id: 'terrain', layers: [{ id: 'walls', shapes }] }] })
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index))

describe('reading a level', () => {
  it('fills in the defaults', () => {
    expect(parseLevel(LEAST)).toMatchObject({
      origin: { x: 0, y: 0 },
      cellSize: 1,
      nodeSpacing: 1,
      neighbours: 8,
      areas: [
        { id: 'ground', cost: 1 },
        { id: 'water', cost: 1.7 },
        { id: 'road', cost: 0.6 },
        { id: 'mud', cost: 3 },
      ],
      agents: [{ id: 'default', radius: 0, speed: 3, maxSlope: 45, climbCost: 0, smooth: 'taut' }],
      floors: [{ id: 'terrain', base: 'ground' }],
    })
    expect(parseLevel({ ...LEAST, areas: [{ id: 'sand', cost: 2 }] }).floors[0].base).toBe('sand')
  })

  it('opens a version 1 file whole, and keeps the fields that it does not know', () => {
    const text = readFileSync(new URL('fixtures/version-1.navlevel', import.meta.url), 'utf8')
    expect(JSON.parse(writeLevel(readLevel(text)))).toMatchObject(JSON.parse(text))
  })

  it('counts a quotient within 1e-6 of a whole number as that number', () => {
    expect(gridOf(createLevel({ width: 2.1, height: 2.2, cellSize: 0.3 }))).toMatchObject({ columns: 7, rows: 8 })
  })

  it.each([
    [{ version: 2 }, /version: 2 is a newer version/],
    [{ format: 'other' }, /not a Navpaint level/],
    [{ height: undefined }, /^height: is missing/],
    [{ cellSize: 0 }, /^cellSize: must be above 0/],
    [{ nodeSpacing: 1.5 }, /^nodeSpacing: must be a whole number/],
    [{ areas: [{ id: 'a', cost: 0 }] }, /^areas\[0\].cost: must be above 0/],
    [{ areas: [{ id: 'barrier' }] }, /reserved/],
    [{ agents: [{ id: 'a' }, { id: 'a' }] }, /^agents\[1\].id: duplicate id "a"/],
    [{ agents: [{ id: 'a', forbidden: ['lava'] }] }, /^agents\[0\].forbidden: unknown area "lava"/],
    [{ agents: [{ id: 'a', radius: 500 }] }, /radius.*past the limit/],
    [{ routes: [{ id: 'r', from: { x: 0, y: 0, floor: 'attic' }, to: { x: 0, y: 0 } }] }, /unknown floor "attic"/],
    [withShapes([RECT, { ...RECT, paint: 'lava' }]), /^floors\[0\].layers\[0\].shapes\[1\].paint: unknown area "lava"/],
    [withShapes([{ ...RECT, type: 'star' }]), /shapes\[0\].type: must be rect/],
    [withShapes([{ type: 'tiles', tileSize: 1, legend: {}, rows: ['99999999999#'] }]), /rows\[0\].*limit/],
    [withShapes([{ type: 'tiles', tileSize: 1, legend: { 1: 'mud' }, rows: [] }]), /not a digit/],
    [{ width: 1e6, height: 1e6 }, /cells is past the limit/],
    [{ width: 8192, height: 8192, floors: many(64, (index) => ({ id: `f${index}` })) }, /budget.*past the limit/],
    [
      { width: 8192, height: 8192, ...withShapes(many(200, () => ({ ...RECT, width: 9e3, height: 9e3 }))) },
      /painted cells/,
    ],
  ])('names the place and the cause of mistake %#', (fields, message) => {
    expect(() => parseLevel({ ...LEAST, ...fields })).toThrow(message)
  })

  it('takes a level that fills the budget, and refuses one agent more', () => {
    const withAgents = (count: number) => () =>
      parseLevel({ ...LEAST, width: 8192, height: 8192, agents: many(count, (index) => ({ id: `a${index}` })) })
    expect(withAgents(7)).not.toThrow()
    expect(withAgents(8)).toThrow(/budget.*past the limit/)
  })

  it.each([
    ['{\n<<<<<<< ours\n}', /line 2, column 1: merge conflict/],
    ['{\n"width": 3\n"height": 4}', /line 3, column 1: not valid JSON \(comma expected\)/],
    ['{"width": [1,', /ends too soon/],
    ['['.repeat(1e5), /nested deeper/],
    [' \n', /empty/],
    ['{"a": [1,\n]}', /line 2, column 1: .*no comma may follow/],
    ['{"file": "art\\map.png"}', /line 1, column 14: .*backslash/],
    ['{ // mine\n}', /line 1, column 3: .*comments/],
  ])('names the line and the cause of broken JSON %#', (text, message) => {
    expect(() => readLevel(text)).toThrow(message)
  })

  it('refuses exactly the texts that JSON.parse refuses', () => {
    const outcome = (parse, text, refusal) => {
      try {
        return { value: parse(text) }
      } catch (error) {
        if (error instanceof refusal) return 'refused'
        throw error
      }
    }
    const piece = fc.constantFrom('', ...'{}[]",:\\/-+.01eEu \n\t\0x', 'true', '\\u00e9')
    const agrees = fc.property(fc.json(), fc.nat(), fc.nat(2), piece, (json, place, cut, inserted) => {
      const at = place % (json.length + 1)
      const text = json.slice(0, at) + inserted + json.slice(at + cut)
      expect(outcome(parseJson, text, InputError)).toEqual(outcome(JSON.parse, text, SyntaxError))
    })
    fc.assert(agrees, { seed: 1, numRuns: 3000 })
  })

  it('keeps an agent’s cost for an area of any name', () => {
    const costs = JSON.parse('{ "__proto__": 5, "constructor": 2 }')
    const areas = Object.keys(costs).map((id) => ({ id }))
    const level = readLevel(writeLevel(parseLevel({ ...LEAST, areas, agents: [{ id: 'a', costs }] })))
    expect(level.areas.map((area) => agentCost(level.agents[0], area))).toEqual([5, 2])
  })
})

describe('writing a level', () => {
  it('gives the same bytes after reading it back, whatever the order of its fields', () => {
    const reverse = (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value
    for (const seed of seeds(30)) {
      const text = writeLevel(randomLevel(seed).level)
      expect(writeLevel(parseLevel(JSON.parse(text, reverse)))).toBe(text)
    }
  })

  it('changes one line for a first shape, and two for a later one', () => {
    const lines = (count) =>
      writeLevel(createLevel({ ...LEAST, ...withShapes(many(count, (x) => ({ ...RECT, x }))) })).split('\n')
    expect(lines(1).filter((line) => !lines(0).includes(line))).toHaveLength(1)
    expect(lines(3).filter((line) => !lines(2).includes(line))).toHaveLength(2)
  })
})

describe('comparing levels', () => {
  it('finds splices that give the later list', () => {
    const list = fc.array(fc.nat(9), { maxLength: 12 })
    fc.assert(
      fc.property(list, list, (a, b) => void expect(applySplices(a, findSplices(a, b))).toEqual(b)),
      { seed: 1, numRuns: 500 },
    )
  })

  it('sends a small patch when shapes are deleted or moved among thousands', () => {
    const level = createLevel({ ...LEAST, ...withShapes(many(5000, (x) => ({ ...RECT, x }))) })
    const edited = produce(level, ({ floors }) => {
      const { shapes } = floors[0].layers[0]
      shapes.splice(0, 1, shapes.pop()!)
      shapes.splice(2500, 1)
    })
    expect(JSON.stringify(diffLevels(level, edited)).length).toBeLessThan(700)
  })
})

it('reads back the tile rows that it writes', () => {
  const row = '..####~~.m....'
  const runs: string[] = []
  const text = writeTileRow(row.length, (column) => row[column])
  forEachTileRun(text, (code, start, end) => runs.push(String.fromCodePoint(code).repeat(end - start)))
  expect([text, runs.join('')]).toEqual(['..4#~~.m', '..####~~.m'])
})

it('has a sine and cosine that are exact at right angles and agree with Math elsewhere', () => {
  expect([90, 180, -90].map(sineAndCosine)).toEqual([
    [1, 0],
    [0, -1],
    [-1, 0],
  ])
  for (let degrees = -720; degrees < 720; degrees += 7.3) {
    const angle = (degrees * Math.PI) / 180
    expect(sineAndCosine(degrees)).toEqual([expect.closeTo(Math.sin(angle), 14), expect.closeTo(Math.cos(angle), 14)])
  }
})
