import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { openLevelFile } from '../../electron/files/open'
import { summaryOf } from '../../shared/testing/dense-reference'
import { begin, play } from '../../shared/testing/playing'
import { findPath } from '../../shared/world/find-path'
import { buildWorld } from '../../shared/world/level-world'

const TERRAIN = join(import.meta.dirname, '../../../shared/data/terrain')
const CASES = join(import.meta.dirname, '../../../shared/cases/levels')

function worldAt(path: string) {
  const { level, heightImages } = openLevelFile(path)
  return buildWorld(level, heightImages)
}

it.skipIf(!existsSync(TERRAIN)).each(['hills', 'flat'])(
  'any-angle routes on ../shared/data/terrain/%s are near the cheapest known',
  (name) => {
    const world = worldAt(join(TERRAIN, `${name}.navlevel`))
    const queries = JSON.parse(readFileSync(join(TERRAIN, `${name}.queries.json`), 'utf8'))
    for (const some of [queries.slice(0, 100), queries.slice(100)]) {
      const { mean, p95, worst } = summaryOf(some.map((query) => findPath(world, query).cost / query.cheapest - 1))
      expect([mean > 0 && mean < 0.01, p95 < 0.03, worst < 0.1], JSON.stringify({ mean, p95, worst })).toEqual([
        true,
        true,
        true,
      ])
    }
  },
)

it.skipIf(!existsSync(CASES))('the route tests in ../shared/cases/levels pass', () => {
  let count = 0
  for (const name of readdirSync(CASES)) {
    const world = worldAt(join(CASES, name))
    for (const { from, to, agent, expect: wanted } of world.level.routes) {
      const { status, cost } = findPath(world, { from, to, agent })
      expect(status, name).toBe('found')
      expect(cost, name).toBeLessThanOrEqual(wanted?.maxCost ?? Infinity)
      count++
    }
  }
  expect(count).toBeGreaterThan(5)
})

it.skipIf(!existsSync(CASES))('the three actors of the maze jam in ../shared/cases/levels all arrive', () => {
  const playtest = begin(openLevelFile(join(CASES, 'maze-jam.navlevel')).level)
  expect(play(playtest, 60, () => playtest.actors.every(({ arrived }) => arrived))).toBeLessThan(60)
})
