/** `PathMap.cs` as `navpaint runtime csharp` writes it, on each runtime. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { AXES_PRESETS } from '../../../shared/level/axes'
import { createLevel } from '../../../shared/level/create'
import { writePathMap } from '../../../shared/pathmap/write'
import { buildWorld } from '../../../shared/world/level-world'
import { codeOf } from '../../manual/pages'
import { CASES, mismatchesIn } from '../cases/compare'
import * as tools from './toolchains'

const PROGRAMS = tools.sourcesUnder(tools.source('programs'))
const fixture = (version: number) => readFileSync(`shared/pathmap/fixtures/version-${version}.pathmap.json`, 'utf8')

/** The manual's lines for plain .NET are compiled with nullable on. */
function buildWithManual(folder: string) {
  const lines = codeOf('docs/unity.md', 'csharp').find((code) => code.includes('JsonSerializer'))
  const usings = ['System', 'System.IO', 'System.Numerics', 'System.Text.Json', 'Navpaint']
  const manual = `${usings.map((name) => `using ${name};`).join('')} static class Manual { static void Run() {\n${lines}\n} }`
  writeFileSync(join(folder, 'Manual.cs'), manual)
  return tools.buildOnDotnet(folder, PROGRAMS)
}

const onMono = (flags: string[]) => (folder: string) => tools.buildOnMono(folder, [...flags, ...PROGRAMS, 'PathMap.cs'])

const RUNTIMES = [
  { name: '.NET', installed: tools.hasDotnet(), build: buildWithManual },
  { name: 'Mono', installed: tools.hasMono(), build: onMono(['-r:System.Numerics']) },
  { name: 'Mono with stand-ins for Unity', installed: tools.hasMono(), build: onMono(tools.AS_UNITY) },
]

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

/** A fixture with the value at one path replaced. */
function damaged(version: number, path: string, value: unknown) {
  const file = JSON.parse(fixture(version))
  const keys = path.split('.')
  keys.slice(0, -1).reduce((part, key) => part[key], file)[keys.at(-1)!] = value
  return JSON.stringify(file)
}

const DAMAGES: [version: number, path: string, value: unknown, message: string][] = [
  [1, 'format', 'navpaint-level', 'not a Navpaint path map'],
  [1, 'version', 3, 'version 3'],
  [2, 'uses', ['any-angle', 'snapshot'], 'uses snapshot, which this loader lacks'],
  [1, 'floors.0.cells', 'BQE=', 'floor terrain is damaged: cells does not unpack to 800 values'],
  [1, 'floors.0.cells', '?', 'cells is not base64'],
  [2, 'floors.0.cells', 'QQk=', 'cells has an unknown area'],
  [1, 'floors.0.heights', 'AAAA', 'heights does not unpack'],
  [1, 'floors.0.columns', 2e9, 'columns must be a number from 0 to 40'],
  [1, 'floors.1.id', 'terrain', 'each of floors needs an id of its own'],
  [1, 'floors', [null], 'floors holds a null'],
  [1, 'cellSize', 0, 'cellSize'],
  [1, 'origin', null, 'origin is missing'],
  [1, 'agents', [], 'agents must be a list'],
  [1, 'agents.0.costs', [1], 'costs must have a number for each area'],
  [1, 'agents.0.smooth', 'wavy', 'smooth'],
  [1, 'links.0.to.floor', 2, 'link ladder is damaged: to.floor'],
  [1, 'doors.0.spans', [1, 2], 'door gate is damaged: spans'],
  [2, 'axes.x', 'up', 'axes is damaged'],
  [2, 'floors.0.currentSpans', [0, 0, 9, 0], 'a current lies outside'],
  [2, 'floors.0.penalties.0.values', 'gQL/', 'a penalty must hold finite numbers'],
  [2, 'floors.0.sceneGround', { unit: 1, kinds: 'fwI=' }, 'sceneGround.kinds does not unpack'],
  [2, 'places.0.at', null, 'place west is damaged'],
]

for (const { name, installed, build } of RUNTIMES) {
  describe.skipIf(!installed)(name, () => {
    let folder: string
    let command: string[]
    beforeAll(() => {
      folder = mkdtempSync(join(tmpdir(), 'navpaint-'))
      tools.writeLoader(folder, 'csharp')
      command = build(folder)
    })
    afterAll(() => rmSync(folder, { recursive: true }))
    const run = (...args: string[]) => tools.run(folder, ...command, ...args)

    /** One answer for each question, or one error for a file that does not load. */
    function answersTo(trials: { pathMap: string; steps: object[] }[]) {
      trials.forEach(({ pathMap }, index) => writeFileSync(join(folder, `${index}.pathmap.json`), pathMap))
      const list = trials.map(({ steps }, index) => ({ file: `${index}.pathmap.json`, steps }))
      writeFileSync(join(folder, 'trials.json'), JSON.stringify(list))
      return [...run('trials').matchAll(/^ANSWER (.*)$/gm)].map(([, answer]) => JSON.parse(answer))
    }

    it('matches every recorded step', () => expect(mismatchesIn(run('cases', CASES))).toEqual([]))

    if (name === '.NET') {
      it('matches them after Prepare too', () => expect(mismatchesIn(run('prepared-cases', CASES))).toEqual([]))

      it('allocates nothing for a warm query beyond its result', () => {
        const modes = ['off', 'skip', 'taut', 'any-angle']
        const calls = ['findPath', 'raycast', 'move', 'closestPoint', 'connected', 'canWalk', 'floorAt']
        const nothing = Object.fromEntries([...modes, ...calls].map((kind) => [kind, 0]))
        // That is the PathSearch itself.
        expect(JSON.parse(run('allocation', CASES))).toEqual({ ...nothing, startSearch: 40 })
      })
    }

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
      const more = [
        { from: [4, 9, -6], to: [4, 9, -6] },
        { from: [-9, 9, 9], to: [4, 9, -6] },
        { from: [4, -6], to: [12, -2] },
      ]
      const answers = answersTo([
        ...presets.map((preset) => ({ pathMap: lopsidedHill(preset), steps: [ends[preset]] })),
        { pathMap: lopsidedHill('Unity 3D'), steps: more },
      ])
      expect(answers.map(({ floorAt }) => floorAt)).toEqual(['hill', 'hill', 'hill', 'hill', 'loft', 'hill', ''])
      const endsOf = ({ points }: (typeof answers)[0]) => ({ from: points[0].engine, to: points.at(-1).engine })
      expect(answers.slice(0, 4).map(endsOf)).toEqual(Object.values(ends))
      expect(endsOf(answers[6])).toEqual(more[2])
      expect(answers[6]).toMatchObject({ canWalk: true, speed: 6, length: expect.closeTo(2 * answers[6].cost, 9) })
    })

    it('reads a file of version 1 without axes, and ignores fields that it does not know', () => {
      const question = { from: [2, 2], to: [36, 16], toFloor: 'loft' }
      const answers = answersTo([
        { pathMap: `\ufeff${fixture(1)}`, steps: [question, { door: 'gate', open: false }, question] },
        { pathMap: damaged(1, 'agents.0.graphs.0.later', { list: [1] }), steps: [question] },
        { pathMap: fixture(1), steps: [{ ...question, agent: 'ghost' }] },
      ])
      expect(answers.map(({ error, graphCost }) => error ?? graphCost)).toEqual([
        expect.closeTo(48.398356, 5),
        expect.closeTo(67.182055, 5),
        expect.closeTo(48.398356, 5),
        'ArgumentException: The path map has no agent "ghost".',
      ])
    })

    it('names what is wrong with a damaged file as it loads', () => {
      const trials = DAMAGES.map(([version, path, value]) => ({ pathMap: damaged(version, path, value), steps: [] }))
      expect(answersTo(trials).map(({ error }) => error)).toEqual(
        DAMAGES.map(([, , , message]) => expect.stringMatching(`^FormatException: .*${message}`)),
      )
    })

    it('takes shapes in the engine’s axes, ends a search on a map that keeps changing, and refuses bad arguments', () => {
      const world = buildWorld(createLevel({ width: 40, height: 20 }))
      writeFileSync(join(folder, 'level.pathmap.json'), writePathMap(world, { scale: 2, ...AXES_PRESETS['Unity 3D'] }))
      expect(JSON.parse(run('changes'))).toEqual({
        stops: [18, 15, 17, 29, 5],
        // 38 cells, of which two have the whole penalty, two three quarters of it and two a quarter.
        penalised: expect.closeTo(38 + 3 * 4, 9),
        slid: [9, 2],
        normal: true,
        farAway: true,
        endsOnTodaysRoute: [true, true],
        errors: [
          ...['must be finite', 'needs a goal', 'width', 'no floor "attic"', 'amount'].map((cause) =>
            expect.stringMatching(`^ArgumentException: .*${cause}`),
          ),
          'InvalidOperationException: The search was cancelled.',
        ],
      })
    })
  })
}
