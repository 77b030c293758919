import type { Point } from '../../shared/base/geometry'
import { seededRandom } from '../../shared/base/random'
import { createLevel } from '../../shared/level/create'
import type { Level } from '../../shared/level/types'
import { STEPS_PER_SECOND } from '../../shared/movement/types'
import { startPlaytest, stepPlaytest } from '../../shared/playtest/manager'
import { fits } from '../../shared/surface/trace'
import { buildWorld } from '../../shared/world/level-world'
import { walkerOf } from '../../shared/world/world'

const SIDE = 512

/** 500 actors of radius 0.4, each on patrol between two random places, among 300 buildings, ponds and mires. */
export function crowdedLevel(): Level {
  const random = seededRandom(5)
  const scatter = (count: number, type: string, paint: string) =>
    Array.from({ length: count }, () => {
      return {
        type,
        paint,
        x: random() * SIDE,
        y: random() * SIDE,
        width: 4 + random() * 24,
        height: 4 + random() * 24,
      }
    })
  const shapes = [
    ...scatter(30, 'ellipse', 'water'),
    ...scatter(20, 'ellipse', 'mud'),
    ...scatter(250, 'rect', 'barrier'),
  ]
  const floors = [{ id: 'terrain', layers: [{ id: 'paint', shapes }] }]
  const level = createLevel({ width: SIDE, height: SIDE, agents: [{ id: 'walker', radius: 0.4 }], floors })
  const walker = walkerOf(buildWorld(level), undefined, 0)
  const place = (): Point => {
    const point = { x: Math.floor(random() * SIDE) + 0.5, y: Math.floor(random() * SIDE) + 0.5 }
    return fits(walker, point.x, point.y) ? point : place()
  }
  level.actors = Array.from({ length: 500 }, (_, index) => {
    return { id: `actor-${index}`, at: place(), goal: { type: 'patrol', points: [place(), place()] } }
  })
  return level
}

/** Plays a minute, counting from the level: cells, graph and every search are in the time. */
export function measurePlaytest(seconds = 60) {
  const level = crowdedLevel()
  const start = performance.now()
  const playtest = startPlaytest(buildWorld(level), 1)
  let allRoutedAfter = Infinity
  while (playtest.step < seconds * STEPS_PER_SECOND) {
    stepPlaytest(playtest)
    if (playtest.world.queue.urgent.size === 0)
      allRoutedAfter = Math.min(allRoutedAfter, playtest.step / STEPS_PER_SECOND)
  }
  return {
    timesRealTime: (1000 * seconds) / (performance.now() - start),
    /** In seconds of game time. */
    allRoutedAfter,
    moving: playtest.actors.filter(({ state }) => state === 'moving').length,
  }
}
