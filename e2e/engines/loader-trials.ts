/** Questions for the loaders, each with a check of its answer against the editor's own code. */
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { openLevelFile } from '../../electron/files/open'
import { distance } from '../../shared/base/geometry'
import { AXES_PRESETS, engineFrame, type EngineFrame, type Vector } from '../../shared/level/axes'
import { toCellPoint } from '../../shared/level/grid'
import type { Level } from '../../shared/level/types'
import { writePathMap } from '../../shared/pathmap/write'
import type { Route, RouteQuery } from '../../shared/route/types'
import { heightAt, type HeightImages } from '../../shared/surface/heights'
import { canWalk } from '../../shared/surface/trace'
import { measureWalk } from '../../shared/surface/walk'
import { dice, randomLevel, randomPlace, slantingGapLevel, type Dice } from '../../shared/testing/random-level'
import { findPath } from '../../shared/world/find-path'
import { buildWorld } from '../../shared/world/level-world'
import { agentOf, floorIndexOf, setDoor, walkerOf, type World } from '../../shared/world/world'
import type { Place } from '../harness/yard'
import type { Answer, Trial } from './loader-engines'

type Step = RouteQuery | { door: string; open: boolean }

export interface LevelTrial extends Trial {
  /** Takes this trial's answers from the front, checks each, and gives them with the editor's routes. */
  check(answers: Answer[]): { answer: Answer; route: Route }[]
}

const SAMPLES = join(import.meta.dirname, '../../resources/samples')

function expectNear(actual: number, expected: number, what: string, share = 1e-9) {
  expect(Math.abs(actual - expected), what).toBeLessThanOrEqual(share * (1 + Math.abs(expected)))
}

const namesOf = (frame: EngineFrame, flat: boolean) =>
  (['x', 'y', 'z'] as const).filter((name) => !flat || name !== frame.vertical)

/** Every leg is a walk that the agent can make or a link that it may take, and together they cost what was said. */
function checkLegs(world: World, agent: string | undefined, answer: Answer, scale: number, where: string) {
  const { grid } = world
  const total = { cost: 0, length: 0 }
  answer.points.forEach(({ level: [x, y, z], floor, link: linkId }, index) => {
    const walker = walkerOf(world, agent, floorIndexOf(world, floor))
    const from = toCellPoint(grid, { x, y })
    expectNear(z, heightAt(walker.surface, from.x, from.y, walker.waterline), `${where}: height`, 1e-6)
    const next = answer.points[index + 1]
    if (!next) return
    const [nextX, nextY, nextZ] = next.level
    if (linkId) {
      const link = world.links.find(({ id }) => id === linkId)!
      const isAt = (end: Place, point: Answer['points'][number]) =>
        Math.hypot(end.x - point.level[0], end.y - point.level[1]) < 1e-6 &&
        floorIndexOf(world, end.floor) === floorIndexOf(world, point.floor)
      const leads = (entry: Place, exit: Place) => isAt(entry, answer.points[index]) && isAt(exit, next)
      expect(leads(link.from, link.to) || (!link.oneWay && leads(link.to, link.from)), `${where}: link`).toBe(true)
      const length = Math.hypot(nextX - x, nextY - y, nextZ - z)
      total.cost += link.cost ?? length
      total.length += length
      return
    }
    // Not rounded to cells again, which could move a corner that lies on an area's border across it.
    const [a, b] = [answer.points[index], next].map(({ level }) => {
      return { x: (level[0] - grid.origin.x) / grid.cellSize, y: (level[1] - grid.origin.y) / grid.cellSize }
    })
    expect(next.floor === floor && canWalk(walker, a.x, a.y, b.x, b.y), `${where}: leg ${index}`).toBe(true)
    const walk = measureWalk(walker, from, toCellPoint(grid, { x: nextX, y: nextY }))
    // No edge and no step to the closest node is this long, so it is a shortcut.
    if (distance(a, b) > walker.radius + 3 * grid.nodeSpacing)
      expect(walk.dip, `${where}: dip of leg ${index}`).toBeLessThan(walker.maxDip + 1e-6)
    total.cost += walk.cost * grid.cellSize
    total.length += walk.length * grid.cellSize
  })
  expectNear(answer.cost, total.cost, `${where}: cost`, 1e-5)
  expectNear(answer.length, total.length * scale, `${where}: length`, 1e-5)
}

function checkAnswer(world: World, level: Level, query: RouteQuery, answer: Answer, flat: boolean, where: string) {
  // The loaders have no search at any angle.
  const mode = query.smooth ?? agentOf(world, query.agent).smooth
  const route = findPath(world, { ...query, smooth: mode === 'any-angle' ? 'taut' : mode })
  const frame = engineFrame(level.axes)
  const scale = level.axes?.scale ?? 1
  expect(answer.status, where).toBe(route.status)
  expectNear(answer.graphCost, route.graphCost, `${where}: graphCost`)
  expectNear(answer.snapped[0], route.snapped.from * scale, `${where}: snapped from`)
  expectNear(answer.snapped[1], route.snapped.to * scale, `${where}: snapped to`)
  expectNear(answer.speed, agentOf(world, query.agent).speed * scale, `${where}: speed`, 1e-6)
  const [from, to] = [query.from, query.to].map((place) => toCellPoint(world.grid, place))
  const walker = walkerOf(world, query.agent, floorIndexOf(world, query.from.floor))
  expect(answer.canWalk, `${where}: canWalk`).toBe(canWalk(walker, from.x, from.y, to.x, to.y))
  expect(answer.points.length > 0, where).toBe(route.points.length > 0)
  // Of equally near and equally cheap nodes, a partial route may end at another.
  for (const end of { found: [0, -1], partial: [0], unreachable: [] }[route.status]) {
    const [actual, expected] = [answer.points.at(end)!, route.points.at(end)!]
    expect(Math.hypot(actual.level[0] - expected.x, actual.level[1] - expected.y), `${where}: end`).toBeLessThan(1e-6)
    expect(actual.floor, where).toBe(expected.floor)
  }
  for (const { engine, level: place } of answer.points) {
    const exact = frame.toEngine({ x: place[0], y: place[1], z: place[2] })
    namesOf(frame, flat).forEach((name, part) => expectNear(engine[part], exact[name], `${where}: ${name}`, 1e-7))
  }
  if (query.smooth === 'off') {
    // Each stretch between links adds a start and an end to its nodes, unless they stand on nodes.
    const stretches = 1 + answer.points.filter(({ link }) => link).length
    expect(answer.nodeCount, where).toBeLessThanOrEqual(answer.points.length)
    expect(answer.nodeCount, where).toBeGreaterThanOrEqual(answer.points.length - 2 * stretches)
  }
  checkLegs(world, query.agent, answer, scale, where)
  return route
}

function trialOf(name: string, level: Level, images: HeightImages, steps: Step[], flat: boolean): LevelTrial {
  const frame = engineFrame(level.axes)
  /** An engine's vectors have 32 bits, so the editor is asked about the point that the loader is really given. */
  const rounded = (place: Place): Vector => {
    const { x, y, z } = frame.toEngine({ ...place, z: 0 })
    return { x: Math.fround(x), y: Math.fround(y), z: Math.fround(z) }
  }
  const parts = (place: Place) => namesOf(frame, flat).map((axis) => rounded(place)[axis])
  const given = (place: Place): Place => ({ ...frame.toLevel(rounded(place)), floor: place.floor })
  return {
    pathMap: writePathMap(buildWorld(level, images), level.axes),
    steps: steps.map((step) => {
      if ('door' in step) return step
      const { from, to, maxSnap } = step
      const ends = { from: parts(from), to: parts(to), fromFloor: from.floor, toFloor: to.floor }
      return { ...step, ...ends, maxSnap: maxSnap && maxSnap * (level.axes?.scale ?? 1) }
    }),
    check(answers) {
      const world = buildWorld(level, images)
      return steps.flatMap((step, index) => {
        if ('door' in step) {
          setDoor(world, step.door, step.open)
          return []
        }
        const answer = answers.shift()!
        const query = { ...step, from: given(step.from), to: given(step.to) }
        return { answer, route: checkAnswer(world, level, query, answer, flat, `${name}, step ${index}`) }
      })
    },
  }
}

const withAxes = (level: Level, roll: Dice): Level => ({
  ...level,
  axes: { scale: roll.pick([1, 1, 32, 0.25, 0.3]), ...roll.pick(Object.values(AXES_PRESETS)) },
})

/** Each sample's saved routes, before and after all its doors change. */
export function sampleTrials(): LevelTrial[] {
  // The loaders refuse the valley's penalties and currents, and the village's floors from a scene.
  const names = readdirSync(SAMPLES).filter((name) => name.endsWith('.navlevel') && !/^(valley|village)\./.test(name))
  return names.map((name, seed) => {
    const { level, heightImages } = openLevelFile(join(SAMPLES, name))
    const routes = level.routes.map(({ from, to, agent }) => ({ from, to, agent }))
    const doors = level.doors.map(({ id, open }) => ({ door: id, open: !open }))
    const steps = doors.length > 0 ? [...routes, ...doors, ...routes] : routes
    return trialOf(name, withAxes(level, dice(seed)), heightImages, steps, seed % 2 === 0)
  })
}

export function randomTrial(seed: number): LevelTrial {
  const { level, images, roll } =
    seed % 25 === 24
      ? slantingGapLevel(seed)
      : randomLevel(seed, { size: seed % 8 === 0 ? 60 : 24, shapeSize: 8, fields: false })
  const steps = roll.some(24, 24, (): Step => {
    if (level.doors.length > 0 && roll.chance(0.2)) return { door: roll.pick(level.doors).id, open: roll.chance(0.5) }
    const from = randomPlace(roll, level, 1)
    return {
      from,
      to: { ...randomPlace(roll, level, roll.chance(0.05) ? 500 : 1), ...(roll.chance(0.6) && { floor: from.floor }) },
      agent: roll.pick(level.agents).id,
      smooth: roll.pick([undefined, undefined, undefined, 'taut', 'skip', 'off'] as const),
      partial: roll.chance(0.2),
      maxSnap: roll.chance(0.1) ? 1.3 * level.cellSize : undefined,
    }
  })
  return trialOf(`seed ${seed}`, withAxes(level, roll), images, steps, roll.chance(0.5))
}
