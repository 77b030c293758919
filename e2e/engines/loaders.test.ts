import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { AXES_PRESETS } from '../../shared/level/axes'
import { createLevel } from '../../shared/level/create'
import { writePathMap } from '../../shared/pathmap/write'
import { seeds } from '../../shared/testing/random-level'
import { buildWorld } from '../../shared/world/level-world'
import { answersOf, ENGINES, type Engine } from './loader-engines'
import { randomTrial, sampleTrials, type LevelTrial } from './loader-trials'

const VERSION_1 = readFileSync(new URL('../../shared/pathmap/fixtures/version-1.pathmap.json', import.meta.url), 'utf8')

/** Checks every answer, and gives by what share each smoothed cost differs from the editor's. */
function compare(engine: Engine, trials: LevelTrial[]) {
  const answers = answersOf(engine, trials)
  const pairs = trials.flatMap((trial) => trial.check(answers))
  expect(answers).toEqual([])
  const gaps = pairs.flatMap(({ answer, route }) => (route.cost > 0 ? Math.abs(answer.cost / route.cost - 1) : []))
  const meanGap = gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length
  const percent = (share: number) => `${(100 * share).toFixed(2)}%`
  console.log(`${gaps.length} routes, ${percent(meanGap)} apart on average and ${percent(Math.max(...gaps))} at most`)
  return { pairs, meanGap }
}

/** 8 by 4, rising 1 to the north-east corner, 0.25 to the south-east one, and under a loft at 5. */
function lopsidedHill(preset: keyof typeof AXES_PRESETS) {
  const floors = [
    { id: 'hill', heightmap: { file: 'hill', min: 0, max: 1 } },
    { id: 'loft', elevation: 5 },
  ]
  const level = createLevel({ width: 8, height: 4, floors })
  const images = new Map([['hill', { columns: 2, rows: 2, samples: Uint8Array.of(0, 4, 0, 1), white: 4 }]])
  return writePathMap(buildWorld(level, images), { scale: 2, ...AXES_PRESETS[preset] })
}

for (const engine of ENGINES) {
  describe.skipIf(!engine.installed)(engine.name, () => {
    it('finds the editor’s routes on the samples', () => {
      const { pairs, meanGap } = compare(engine, sampleTrials())
      expect(pairs.length).toBeGreaterThan(15)
      expect(meanGap).toBeLessThan(0.01)
    })

    it('finds the editor’s routes on random levels, while doors open and close', () => {
      const { pairs, meanGap } = compare(engine, seeds(100).map(randomTrial))
      expect(new Set(pairs.map(({ answer }) => answer.status))).toEqual(new Set(['found', 'partial', 'unreachable']))
      expect(pairs.filter(({ answer }) => answer.points.some(({ link }) => link)).length).toBeGreaterThan(100)
      expect(meanGap).toBeLessThan(0.01)
    })

    it('does not mirror a lopsided hill', () => {
      // From the level's (2, 3), where the ground is 7/64 high, to (6, 1), where it is 39/64, at twice the size.
      const [low, high] = [7 / 32, 39 / 32]
      const ends = {
        'Godot 2D': { from: [4, 6, low], to: [12, 2, high] },
        'Godot 3D': { from: [4, low, 6], to: [12, high, 2] },
        'Unity 2D': { from: [4, -6, -low], to: [12, -2, -high] },
        'Unity 3D': { from: [4, low, -6], to: [12, high, -2] },
      }
      const presets = Object.keys(ends) as (keyof typeof ends)[]
      const inLoft = { pathMap: lopsidedHill('Unity 3D'), steps: [{ from: [4, 9, -6], to: [4, 9, -6] }] }
      const trials = presets.map((preset) => ({ pathMap: lopsidedHill(preset), steps: [ends[preset]] }))
      const answers = answersOf(engine, [...trials, inLoft])
      expect(answers.map(({ floorAt }) => floorAt)).toEqual(['hill', 'hill', 'hill', 'hill', 'loft'])
      presets.forEach((preset, index) => {
        const { points } = answers[index]
        expect({ from: points[0].engine, to: points.at(-1)!.engine }, preset).toEqual(ends[preset])
      })
    })

    it('reads a file of version 1 without axes, and says what is wrong with others', () => {
      const question = { from: [2, 2], to: [36, 16], toFloor: 'loft' }
      const file = JSON.parse(VERSION_1)
      const changed = (fields: object) => ({ pathMap: JSON.stringify({ ...file, ...fields }), steps: [question] })
      const answers = answersOf(engine, [
        { pathMap: `\ufeff${VERSION_1}`, steps: [question, { door: 'gate', open: false }, question] },
        changed({ format: 'navpaint-level' }),
        changed({ version: 3 }),
        changed({ version: 2, uses: ['any-angle', 'currents'] }),
        changed({ floors: [{ ...file.floors[0], cells: 'BQE=' }, file.floors[1]] }),
        { pathMap: VERSION_1, steps: [{ ...question, agent: 'ghost' }] },
      ])
      expect(answers.map(({ error, graphCost }) => error ?? graphCost)).toEqual([
        expect.closeTo(48.398356, 5),
        expect.closeTo(67.182055, 5),
        expect.stringContaining('not a Navpaint path map'),
        expect.stringContaining('version'),
        expect.stringContaining('uses currents, which this loader lacks'),
        expect.stringContaining('floor terrain is damaged'),
        expect.stringContaining('ghost'),
      ])
    })
  })
}
