import { describe, expect, it } from 'vitest'
import type { Pair } from '../base/geometry'
import { checkLevel } from '../checks/check-level'
import { explainRoute } from '../checks/explain'
import { lineOf } from '../level/curve'
import { defaultAreas, SMOOTH_MODES } from '../level/defaults'
import { STEPS_PER_SECOND } from '../movement/types'
import { floatBytes, packRuns } from '../base/packing'
import { bakePathMap } from '../pathmap/write'
import { startPlaytest, stepPlaytest } from '../playtest/manager'
import { loadPathMap } from '../runtime'
import { currentAt } from '../surface/currents'
import { at, drawnLevel, drawnWorld } from '../testing/drawn-level'
import { findPath } from './find-path'
import { createFlow, flowStep } from './flow-field'
import { describeWorld } from './info'
import { buildWorld } from './level-world'
import { walkerOf, type World } from './world'

const OPEN = Array(9).fill('.'.repeat(20))
const rect = (x: number, y: number, width: number, height: number) => ({ type: 'rect', x, y, width, height })
const worldWith = (floor: object, fields = {}, rows = OPEN) => buildWorld(drawnLevel(rows, fields, floor))
const ACROSS = { from: at(0, 4), to: at(19, 4) }
const BACK = { from: ACROSS.to, to: ACROSS.from }
const penaltyAt = (world: World, column: number, row: number) =>
  walkerOf(world, undefined, 0).penalties![row * 20 + column]

describe('a penalty', () => {
  const camp = (shape: object) => ({ penalties: [{ id: 'danger', shapes: [{ amount: 4, ...shape }] }] })

  it('fades with the distance from its shape, adds up, and takes the agent’s weight', () => {
    const shapes = [
      { ...rect(4, 4, 1, 1), amount: 4, falloff: 4 },
      { ...rect(6, 0, 1, 9), amount: 1 },
    ]
    const world = worldWith(
      { penalties: [{ id: 'danger', shapes }] },
      { agents: [{ id: 'shy', penalties: { danger: 2 } }] },
    )
    expect([4, 5, 6, 7, 8, 9].map((column) => penaltyAt(world, column, 4))).toEqual([8, 7, 7, 3, 1, 0])
  })

  it('repels without slowing, and keeps the road under it', () => {
    const world = worldWith(camp(rect(5, 0, 10, 1)), {}, ['='.repeat(20)])
    expect(findPath(world, { from: at(0, 0), to: at(19, 0) })).toMatchObject({
      cost: expect.closeTo(19 * 0.6 + 40, 9),
      seconds: expect.closeTo((19 * 0.6) / 3, 9),
    })
  })

  it.each(SMOOTH_MODES)('bends a route in the mode %s, unless the agent gives it no weight', (smooth) => {
    const world = worldWith(camp({ ...rect(9, 3, 2, 3), falloff: 2 }), {
      agents: [{ id: 'shy' }, { id: 'bold', penalties: { danger: 0 } }],
    })
    expect(findPath(world, { ...ACROSS, smooth, agent: 'bold' }).cost).toBeCloseTo(19)
    const { cost, length } = findPath(world, { ...ACROSS, smooth })
    expect(length).toBeGreaterThan(20)
    expect(cost).toBeCloseTo(length, 1)
  })

  it('loses as much to an erasure as that has faded', () => {
    const world = worldWith(camp({ ...rect(0, 0, 20, 9), erasures: [{ ...rect(4, 0, 1, 9), falloff: 2 }] }))
    expect([4, 5, 6, 7].map((column) => penaltyAt(world, column, 4))).toEqual([0, 1, 3, 4])
  })

  it('of the greatest amount still leaves a route in every mode', () => {
    const world = worldWith(
      camp({ ...rect(0, 0, 90, 9), amount: 1e9 }),
      { agents: [{ id: 'a', penalties: { danger: 1e9 } }] },
      Array(9).fill('.'.repeat(90)),
    )
    for (const smooth of SMOOTH_MODES)
      expect(findPath(world, { from: at(0, 4), to: at(89, 4), smooth }).cost / 1e18).toBeCloseTo(89, 3)
  })
})

describe('speed', () => {
  it('is apart from cost: the agent’s own comes first, then the area’s, then one over the cost', () => {
    const areas = [
      { id: 'ground' },
      { id: 'water', cost: 5, speed: 1 },
      { id: 'road', cost: 1, speed: 2 },
      { id: 'mud', cost: 4 },
    ]
    const world = worldWith({}, { areas, agents: [{ id: 'a', speed: 2, speeds: { road: 0.5 } }] }, ['.~~==mm.'])
    const route = findPath(world, { from: at(0, 0), to: at(7, 0) })
    expect(route.cost).toBeCloseTo(1 + 10 + 2 + 8)
    expect(route.seconds).toBeCloseTo((1 + 2 + 4 + 8) / 2)
  })
})

describe('a current', () => {
  const belt = (fields: object) => ({
    currents: [{ id: 'belt', shape: rect(5, 0, 10, 9), direction: [7, 0], ...fields }],
  })

  it.each(SMOOTH_MODES)('helps one way and hinders the other, in the mode %s', (smooth) => {
    const world = worldWith(belt({ strength: 0.5 }))
    expect(findPath(world, { ...ACROSS, smooth })).toMatchObject({
      cost: expect.closeTo(14),
      seconds: expect.closeTo(14 / 3),
    })
    expect(findPath(world, { ...BACK, smooth }).cost).toBeCloseTo(24)
  })

  it('follows its stroke round a bend', () => {
    const shape = {
      type: 'stroke',
      width: 1,
      points: [
        [0.5, 0.5],
        [9.5, 0.5],
        [9.5, 8.5],
      ],
    }
    const { surfaces } = worldWith({ currents: [{ id: 'river', shape, strength: 0.5 }] })
    expect([currentAt(surfaces[0], 4, 0), currentAt(surfaces[0], 9, 5), currentAt(surfaces[0], 4, 4)]).toMatchObject([
      { x: 1, y: 0 },
      { x: 0, y: 1 },
      undefined,
    ])
  })

  it.each([
    [1, 0],
    [5, 2],
  ])('that is one-way along %i, %i is one island, with no way back and no search for one', (...direction) => {
    const world = worldWith(belt({ oneWay: true, direction }))
    expect(describeWorld(world).agents[0].islands).toBe(1)
    for (const smooth of SMOOTH_MODES) {
      expect(findPath(world, { ...ACROSS, smooth }).cost).toBeCloseTo(19)
      expect(findPath(world, { ...BACK, smooth })).toMatchObject({ status: 'unreachable', expanded: 0 })
    }
    expect(explainRoute(world, BACK)).toMatchObject([{ kind: 'one-way', message: expect.stringContaining('"belt"') }])
    expect(checkLevel(world).diagnostics.filter(({ kind }) => kind === 'trap')).toHaveLength(1)
  })

  it.each([0, 0.25, 0.5])('that is one-way lets a step of %d be taken along it, but not back', (step) => {
    const world = worldWith(belt({ oneWay: true }))
    const [from, to] = [9.75, 9.75 + step].map((x) => ({ x, y: 4.3 }))
    for (const smooth of SMOOTH_MODES) {
      expect(findPath(world, { from, to, smooth }).status).toBe('found')
      expect(findPath(world, { from, to, smooth }).length).toBeCloseTo(step)
      expect(findPath(world, { from: to, to: from, smooth }).status).toBe(step === 0 ? 'found' : 'unreachable')
    }
    expect(flowStep(createFlow(world, undefined, to), from)).toMatchObject(to)
  })

  it('that can be walked round is no trap', () => {
    const world = worldWith(belt({ oneWay: true, shape: rect(5, 2, 10, 7) }))
    expect(findPath(world, BACK).length).toBeGreaterThan(20)
    expect(checkLevel(world).diagnostics).toEqual([])
  })

  it('carries an actor in the time that its route says, and never backward', () => {
    const areas = [{ id: 'ground', cost: 3, speed: 0.5 }, ...defaultAreas().slice(1)]
    const actors = [{ id: 'a', at: ACROSS.from, goal: { type: 'seek', to: ACROSS.to } }]
    const penalties = [{ id: 'danger', shapes: [{ ...rect(0, 0, 20, 9), amount: 9 }] }]
    const world = worldWith({ ...belt({ strength: 0.6, oneWay: true }), penalties }, { areas, actors })
    const playtest = startPlaytest(world, 1)
    while (!playtest.actors[0].arrived && playtest.step < 2000) stepPlaytest(playtest)
    expect(playtest.step / STEPS_PER_SECOND).toBeCloseTo(findPath(world, ACROSS).seconds, 0)
    expect(findPath(world, ACROSS).seconds).toBeCloseTo(13 / 1.5)
  })
})

describe('slope and depth', () => {
  const CLIFF = [0, 0, 0, 5, 5, 5]
  const reach = (world: World, agent?: string) =>
    explainRoute(world, { from: at(0, 0), to: at(4, 0), agent }).map(({ message }) => message)
  const areasWith = (id: string, fields: object) =>
    defaultAreas().map((area) => (area.id === id ? { ...area, ...fields } : area))

  it('a road with anySlope crosses a cliff', () => {
    expect(reach(drawnWorld(['..=..'], {}, CLIFF))).toEqual([expect.stringContaining('slope of 78.7°')])
    expect(reach(drawnWorld(['..=..'], { areas: areasWith('road', { anySlope: true }) }, CLIFF))).toEqual([])
  })

  it('an area’s depth stops those who wade less deep, but nobody who floats', () => {
    const agents = [
      { id: 'dwarf', maxDepth: 1 },
      { id: 'giant', maxDepth: 2 },
      { id: 'boat', maxDepth: 0, floats: true },
    ]
    const world = drawnWorld(['..~..'], { areas: areasWith('water', { depth: 2 }), agents })
    expect(agents.map(({ id }) => reach(world, id))).toEqual([
      ['the way ends in "water", which is 2.0 deep; dwarf wades to 1.0'],
      [],
      [],
    ])
  })

  it('steep ground that narrows a river is named, and is not called a gap', () => {
    const world = drawnWorld(
      ['..###..', '..~~~..', '..===..', '..~~~..', '..###..'].map((row) => `..${row}..`),
      { areas: areasWith('road', { anySlope: true }), agents: [{ id: 'boat', radius: 1 }] },
      [0, 0, 0, 0, 0, 0, 9, 9, 9, 9, 9, 9],
    )
    expect(explainRoute(world, { from: at(1, 2), to: at(9, 2) })[0].message).toMatch(
      /^the way is 1.0 wide and boat needs 2.0, because .* slope of 83.7°/,
    )
  })

  it('smoothing takes the terraces out of a gentle slope', () => {
    const samples = Uint8Array.from({ length: 21 }, (_, x) => x >> 2)
    const islands = (slopeSmoothing: number) => {
      const level = drawnLevel(
        OPEN,
        { agents: [{ id: 'horse', maxSlope: 25 }] },
        { heightmap: { file: 'h', min: 0, max: 255, slopeSmoothing } },
      )
      return describeWorld(buildWorld(level, new Map([['h', { columns: 21, rows: 1, samples, white: 255 }]]))).agents[0]
        .islands
    }
    expect([islands(0), islands(2)]).toEqual([5, 1])
  })
})

describe('a curved stroke', () => {
  const points = [
    [1, 1],
    [10, 1],
    [11, 2],
    [11, 30],
  ] as Pair[]

  it('passes through its points without a sharp turn', () => {
    const line = lineOf({ type: 'stroke', width: 1, curved: true, points: [points[0], ...points] })
    expect(line).toEqual(expect.arrayContaining(points))
    const headings = line.slice(1).map(([x, y], index) => Math.atan2(y - line[index][1], x - line[index][0]))
    expect(Math.max(...headings.slice(1).map((heading, index) => Math.abs(heading - headings[index])))).toBeLessThan(
      0.2,
    )
  })

  it('through the corners of a square, closed, is nearly their circle', () => {
    const line = lineOf({
      type: 'polygon',
      curved: true,
      points: [
        [1, 0],
        [0, 1],
        [-1, 0],
        [0, -1],
      ],
    })
    for (const [x, y] of line) expect(Math.abs(Math.hypot(x, y) - 0.94)).toBeLessThan(0.07)
  })
})

describe('the path map', () => {
  const penalties = [{ id: 'danger', shapes: [rect(1, 1, 2, 2)] }]

  it('has version 1 unless routes depend on more', () => {
    const places = [{ id: 'inn', at: at(1, 1), tags: ['spawn'] }]
    const plain = bakePathMap(worldWith({}, { places, agents: [{ id: 'a', speeds: { mud: 2 } }] }))
    expect(plain).toMatchObject({ version: 1, uses: [] })
    expect(loadPathMap(plain).places).toEqual([
      { id: 'inn', name: 'inn', at: { x: 1.5, y: 1.5, floor: 'terrain' }, tags: ['spawn'] },
    ])
    expect(bakePathMap(worldWith({ penalties }))).toMatchObject({ version: 2, uses: ['penalties'] })
  })

  it('is refused if its currents or penalties are damaged', () => {
    const file = bakePathMap(
      worldWith({ penalties, currents: [{ id: 'a', shape: rect(1, 1, 2, 2), direction: [1, 0] }] }),
    )
    const withFloor = (fields: object) => () => loadPathMap({ ...file, floors: [{ ...file.floors[0], ...fields }] })
    expect(withFloor({ currentSpans: [1, 1, 99, 0] })).toThrow('floors[0].currentSpans[0]: is no span')
    expect(withFloor({ currentSpans: [1, 1, 2, 1] })).toThrow('is no span')
    expect(withFloor({ currents: [{ ...file.floors[0].currents[0], x: 0.5 }] })).toThrow('must be a unit long')
    expect(
      withFloor({ penalties: [{ id: 'a', values: packRuns(floatBytes(new Float32Array(180).fill(-1))) }] }),
    ).toThrow('0 or more')
  })
})
