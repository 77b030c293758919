import { describe, expect, it } from 'vitest'
import { explainRoute } from '../../../checks/explain'
import { STEPS_PER_SECOND } from '../../../movement/types'
import { createCrowd } from '../../../runtime'
import { startPlaytest, stepPlaytest } from '../../../playtest/manager'
import type { Level } from '../../../level/types'
import { flatGround, overpass, stairTower } from '../../../testing/scenes'
import { updateWorld } from '../../../world/level-world'
import { edited, opened, sceneLevel, SPOTS } from '../../testing/scene-levels'

const bridge = opened(sceneLevel([flatGround(20, 7), ...overpass(1, 2).slice(0, 2)]))
const onRamp = (x: number) => bridge.at(x, 3.5, Math.min(3, ((x - 1) * 3) / 8))
const UP = { from: onRamp(1.5), to: onRamp(14) }
/** The west side of the first cell that the deck's floor owns. */
const SEAM = Array.from({ length: 60 }, (_, at) => 1.5 + 0.2 * at).find((x) => onRamp(x).floor !== UP.from.floor)! - 0.1
/** Strips across the ramp, before and after the seam, each on the floor that owns it. */
const STRIPS = [-0.4, 0].map((offset) => ({
  floor: onRamp(SEAM + offset + 0.1).floor,
  shape: { type: 'rect', x: SEAM + offset, y: 2, width: 0.4, height: 3 } as const,
}))
const changed = (fields: object) => opened(edited(bridge.level, (level) => Object.assign(level, fields)))

function played(fields: object, seconds: number) {
  const playtest = startPlaytest(changed(fields).world, 1)
  for (let step = 0; step < STEPS_PER_SECOND * seconds; step++) stepPlaytest(playtest)
  return playtest
}

describe.each(STRIPS)('across a ramp at $shape.x, beside a seam', ({ floor, shape }) => {
  const plain = bridge.map.findPath(UP).cost
  const floorIn = (level: Level) => level.floors.find(({ id }) => id === floor)!

  it('paint and penalties count on both floors, as they are drawn and as a game lays them', () => {
    const { world, map, bake } = opened(bridge.level)
    const costAfter = (edit: (floor: Level['floors'][0]) => unknown) => {
      const { floors } = edited(bridge.level, (level) => edit(floorIn(level)))
      updateWorld(world, {
        ...bridge.level,
        floors: floors.map((each, at) => ({ ...each, sceneGround: bridge.level.floors[at].sceneGround })),
      })
      expect(bake().findPath(UP).cost).toBe(map.findPath(UP).cost)
      return map.findPath(UP).cost
    }
    expect(map.findPath(UP).cost).toBe(plain)
    expect(costAfter(({ layers }) => layers.at(-1)!.shapes.push({ ...shape, paint: 'mud' }))).toBeCloseTo(
      plain + 0.85,
      1,
    )
    expect(costAfter(({ layers }) => layers.at(-1)!.shapes.push({ ...shape, paint: 'barrier' }))).toBe(0)
    expect(costAfter((each) => (each.penalties = [{ id: 'fear', shapes: [{ ...shape, amount: 2 }] }]))).toBeCloseTo(
      plain + 0.85,
      1,
    )
    expect(costAfter(() => 0)).toBe(plain)
    const penalty = map.addPenalty({ shape, floor, amount: 2 })
    expect(map.findPath(UP).cost).toBeCloseTo(plain + 0.85, 1)
    map.removePenalty(penalty)
    const crate = map.addObstacle({ shape, floor })
    expect(map.connected(UP)).toBe(false)
    map.removeObstacle(crate)
    expect(map.findPath(UP).cost).toBe(plain)
    map.paint({ shape: { ...shape, paint: 'barrier' }, floor })
    expect(map.connected(UP)).toBe(false)
  })

  it('a door shuts the way, is named, and is opened from either side', () => {
    const doors = [{ id: 'gate', floor, shape, open: false, openedBy: ['default'] }]
    const { world, bake } = changed({ doors })
    expect(bake().connected(UP)).toBe(false)
    for (const [from, to] of [
      [UP.from, UP.to],
      [UP.to, UP.from],
    ]) {
      expect(explainRoute(world, { from, to })).toMatchObject([{ message: 'door "gate" is closed' }])
      const { actors } = played({ doors, actors: [{ id: 'porter', at: from, goal: { type: 'seek', to } }] }, 6)
      expect(actors[0].arrived).toBe(true)
    }
  })
})

describe('over a seam', () => {
  it('rays and moves go on', () => {
    const map = bridge.bake()
    expect(map.raycast(UP)).toMatchObject({ hit: false, point: UP.to })
    expect(map.canWalk({ ...UP, to: bridge.at(14, 3.5, 0) })).toBe(false)
    let point = UP.from
    for (let step = 0; step < 50; step++) point = map.move({ from: point, by: { x: 0.25, y: 0.1 } })
    expect(point).toMatchObject({ x: expect.closeTo(14, 1), z: expect.closeTo(3), floor: UP.to.floor })
  })

  it('enemies see each other, but not through the deck', () => {
    const fights = (a: object, b: object) =>
      played({ actors: [a, b].map((at, side) => ({ id: `a${side}`, team: `t${side}`, at })) }, 2).events.some(
        ({ type }) => type === 'attack',
      )
    expect(fights(onRamp(SEAM - 2.5), onRamp(SEAM + 3))).toBe(true)
    expect(fights(onRamp(SEAM - 0.5), onRamp(SEAM + 0.5))).toBe(true)
    expect(fights(onRamp(14), bridge.at(14.5, 3.5, 0))).toBe(false)
  })

  it('a threat is fled from', () => {
    const threat = onRamp(SEAM - 0.5)
    const { points } = bridge.map.flee({ from: onRamp(SEAM + 0.5), threat, distance: 6 })
    expect(points.at(-1)!.x).toBeGreaterThan(threat.x + 5)
  })

  it('two files of units pass each other', () => {
    const crowd = createCrowd(bridge.bake())
    for (const [from, to] of [1.5, 2.5, 3.5].flatMap((x) => [
      [x, 18 - x],
      [18 - x, x],
    ]))
      crowd.add({ at: onRamp(from) }).moveTo(onRamp(to))
    for (let step = 0; step < 200; step++) {
      crowd.update(1 / 20)
      const gaps = crowd.units.flatMap(({ position: a }, at) =>
        crowd.units.slice(0, at).map(({ position: b }) => Math.hypot(a.x - b.x, a.y - b.y)),
      )
      expect(Math.min(...gaps)).toBeGreaterThan(0.6)
    }
    expect(new Set(crowd.units.map(({ state }) => state))).toEqual(new Set(['arrived']))
  })
})

describe('a game', () => {
  const village = opened(sceneLevel([flatGround(26, 9), ...stairTower(22, 5, 2)]))
  const map = village.bake()
  const from = village.at(...SPOTS.yard)

  it('takes the editor’s route up a spiral stair, however it asks', () => {
    const to = village.at(...SPOTS.towerTop)
    const route = village.map.findPath({ from, to })
    const request = map.request({ from, to })
    while (!request.route) map.update({ work: 3000 })
    expect([map.findPath({ from, to }).points, request.route.points]).toEqual([route.points, route.points])

    const flow = map.flowField({ to })
    let point = from
    for (let step = 0; step < 250; step++) point = flow.next(point)!
    expect(point).toMatchObject({ x: expect.closeTo(to.x), z: expect.closeTo(SPOTS.towerTop[2], 1) })

    const crowd = createCrowd(map)
    const unit = crowd.add({ at: from })
    unit.moveTo(to)
    expect(crowd.update(1.15 * route.seconds, { work: 1e7 }).map(({ type }) => type)).toEqual(['arrived'])
    expect(unit.position.z).toBeCloseTo(SPOTS.towerTop[2], 1)
  })
})
