import { produce } from 'immer'
import { describe, expect, it } from 'vitest'
import type { Pair } from '../base/geometry'
import { regionHolds } from '../base/region'
import { createLevel } from '../level/create'
import { ensurePenalty } from '../level/edits/penalties'
import { toPair } from '../level/edits/tidy'
import { diffLevels, patchLevel } from '../level/patch'
import type { Floor, Level } from '../level/types'
import { writePathMap } from '../pathmap/write'
import { cellAt } from '../surface/surface'
import {
  randomCurrent,
  randomLevel,
  randomOutline,
  randomPenaltyShape,
  randomPlace,
  randomPoint,
  randomShape,
  seeds,
  type Dice,
} from '../testing/random-level'
import { findPath } from './find-path'
import { describeWorld } from './info'
import { buildWorld, updateWorld } from './level-world'
import { graphOf } from './world'

function fieldEdits(roll: Dice, level: Level, floor: Floor) {
  const penalty = () => ensurePenalty(floor, { id: roll.pick(['fear-0', 'fear-1']) })
  const grow = (shape) => shape?.type === 'stroke' && shape.points.push(toPair(randomPoint(roll, level)))
  const currents = () => (floor.currents ??= [])
  return [
    () => penalty().shapes.push(randomPenaltyShape(roll, level, 20)),
    () => penalty().shapes.splice(0, 1),
    () => penalty().shapes.forEach(grow),
    () => penalty().shapes.forEach((shape) => shape.erasures?.forEach(grow)),
    () => penalty().shapes.forEach((shape) => (shape.erasures = [randomOutline(roll, level, 40)])),
    () => floor.penalties?.reverse(),
    () => delete floor.penalties,
    () =>
      currents().splice(
        roll.whole(0, 3),
        roll.whole(0, 1),
        randomCurrent(roll, level, `new-${roll.between(0, 1)}`, 30),
      ),
    () => currents().forEach(({ shape }) => grow(shape)),
    () => currents().reverse(),
    () => delete floor.currents,
  ]
}

function randomEdit(roll: Dice, level: Level): Level {
  return produce(level, (draft) => {
    const floor = roll.pick(draft.floors)
    const layer = roll.pick(floor.layers)
    const { shapes } = layer
    const anywhere = () => roll.whole(0, shapes.length)
    const addShape = () => shapes.splice(anywhere(), 0, randomShape(roll, level, undefined, 12))
    const changeStroke = () => {
      const { x, y } = randomPoint(roll, level)
      const stroke = shapes.find((shape) => shape.type === 'stroke')
      stroke?.points.splice(roll.whole(1, stroke.points.length), roll.whole(0, 1), [x, y])
    }
    roll.pick([
      ...[addShape, addShape, addShape, changeStroke, changeStroke],
      () => shapes.splice(anywhere(), 1),
      () => shapes.splice(anywhere(), 1, randomShape(roll, level)),
      () => shapes.splice(anywhere(), 0, ...shapes.splice(anywhere(), 2)),
      () => (layer.enabled = !layer.enabled),
      () => floor.layers.reverse(),
      () => (floor.base = roll.pick(['barrier', 'ground', 'mud'])),
      () => (floor.elevation += 1),
      () => (roll.pick(draft.areas).cost = roll.between(0.2, 4)),
      () => (roll.pick(draft.agents).radius = roll.between(0, 2) * level.cellSize),
      () => draft.doors.forEach((door) => (door.open = roll.chance(0.5))),
      () => draft.doors.splice(0, 1, { id: 'door-0', open: false, shape: randomOutline(roll, level, 8) }),
      () => draft.links.splice(0, 1, { id: 'link-0', from: randomPlace(roll, level), to: randomPlace(roll, level) }),
      () => draft.areas.reverse(),
      ...fieldEdits(roll, level, floor),
    ])()
  })
}

describe('a world that follows edits', () => {
  it('equals a fresh one, down to the points of its routes', () => {
    for (const seed of seeds(8)) {
      const { level: first, images, roll } = randomLevel(seed, { size: 150, shapes: 20, shapeSize: 25 })
      const world = buildWorld(first, images)
      let level = first
      for (let step = 0; step < 16; step++) {
        describeWorld(world)
        const edited = randomEdit(roll, level)
        // As the worker gets it: a patch that has crossed a process boundary.
        updateWorld(world, patchLevel(world.level, structuredClone(diffLevels(level, edited))))
        level = edited
        const fresh = buildWorld(level, images)
        const query = {
          from: randomPlace(roll, level),
          to: randomPlace(roll, level),
          partial: true,
          smooth: roll.pick(['taut', 'any-angle']),
        }
        expect(world.level).toEqual(level)
        expect(findPath(world, query), `seed ${seed}, step ${step}`).toEqual(findPath(fresh, query))
        expect(describeWorld(world), `seed ${seed}, step ${step}`).toEqual(describeWorld(fresh))
        expect(writePathMap(world) === writePathMap(fresh), `seed ${seed}, step ${step}`).toBe(true)
      }
    }
  })

  it.each([3, 5, 6, 7])('costs each edge as a fresh one does, to the last bit, with nodes %i apart', (nodeSpacing) => {
    const areas = [
      { id: 'ground', cost: 1.3 },
      { id: 'mud', cost: 3 },
    ]
    const withShapes = (shapes) =>
      createLevel({ width: 90, height: 90, nodeSpacing, areas, floors: [{ id: 'a', layers: [{ id: 'b', shapes }] }] })
    const muddy = withShapes([{ type: 'rect', paint: 'mud', x: 1, y: 1, width: 2, height: 2 }])
    const world = buildWorld(withShapes([]))
    const [{ meanCosts }] = graphOf(world).floors
    updateWorld(world, { ...world.level, floors: muddy.floors })
    expect(meanCosts).toEqual(graphOf(buildWorld(muddy)).floors[0].meanCosts)
  })

  it('reports only the new segment of a growing stroke', () => {
    const withStroke = (points: Pair[]) => {
      const layers = [{ id: 'walls', shapes: [{ type: 'stroke', paint: 'barrier', width: 2, points }] }]
      return createLevel({ width: 300, height: 300, floors: [{ id: 'terrain', layers }] })
    }
    const world = buildWorld(
      withStroke([
        [5, 5],
        [200, 200],
      ]),
    )
    const changed = updateWorld(
      world,
      withStroke([
        [5, 5],
        [200, 200],
        [210, 200],
      ]),
    )
    expect(changed).toEqual([{ floor: 0, region: { left: 198, top: 198, right: 212, bottom: 202 } }])
    expect(cellAt(world.surfaces[0], 210, 200)).toBe(0)
  })

  it('holds only the painted part of a small floor', () => {
    const room = { type: 'rect', paint: 'ground', x: 3000, y: 3000, width: 8, height: 8 }
    const floors = [{ id: 'loft', base: 'barrier', layers: [{ id: 'rooms', shapes: [room] }] }]
    const world = buildWorld(createLevel({ width: 8192, height: 8192, floors }))
    expect(world.surfaces[0].cells.length).toBe(64 * 64)
    expect(regionHolds(world.surfaces[0].extent, 3004, 3004)).toBe(true)
    expect(describeWorld(world).floors[0].cells).toMatchObject({ ground: 64, barrier: 8192 * 8192 - 64 })
  })
})
