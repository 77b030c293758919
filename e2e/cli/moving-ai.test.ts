import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { seededRandom } from '../../shared/base/random'
import { workspace } from './navpaint'

const DATA = join(import.meta.dirname, '../../../shared/data/movingai')
const SAMPLE = 12

test.skipIf(!existsSync(DATA))('scenarios of every map in ../shared/data/movingai have their published length', () => {
  const { write, json } = workspace()
  const maps = readdirSync(DATA).filter((name) => name.endsWith('.map'))
  expect(maps).not.toEqual([])
  for (const map of maps) {
    const random = seededRandom(1)
    const [version, ...all] = readFileSync(join(DATA, `${map}.scen`), 'utf8')
      .trim()
      .split(/\r?\n/)
    // They are sorted by length, so one from each part covers short and long.
    const lines = Array.from(
      { length: SAMPLE },
      (_, part) => all[Math.floor(((part + random()) * all.length) / SAMPLE)],
    )
    write('sample.scen', [version, ...lines].join('\n'))
    const routes = json('route --queries sample.scen --smooth off', join(DATA, map))
    lines.forEach((line, index) => {
      expect(Math.abs(routes[index].graphCost - Number(line.split(/\s+/).at(-1))), line).toBeLessThanOrEqual(0.006)
    })
  }
})
