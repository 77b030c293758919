import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { AXES_PRESETS } from '../../../shared/level/axes'
import { createLevel } from '../../../shared/level/create'
import { writePathMap } from '../../../shared/pathmap/write'
import { dice } from '../../../shared/testing/random-level'
import { buildWorld } from '../../../shared/world/level-world'
import { codeOf, PROJECT } from '../../manual/pages'
import { GODOTS } from './engines'

const VERSION_1 = readFileSync(join(PROJECT, 'shared/pathmap/fixtures/version-1.pathmap.json'), 'utf8')

type Preset = keyof typeof AXES_PRESETS

/** 8 by 4, rising 1 to the north-east corner, 0.25 to the south-east one, and under a loft at 5. */
function lopsidedHill(preset: Preset) {
  const floors = [
    { id: 'hill', heightmap: { file: 'hill', min: 0, max: 1 } },
    { id: 'loft', elevation: 5 },
  ]
  const images = new Map([['hill', { columns: 2, rows: 2, samples: Uint8Array.of(0, 4, 0, 1), white: 4 }]])
  return writePathMap(buildWorld(createLevel({ width: 8, height: 4, floors }), images), {
    scale: 2,
    ...AXES_PRESETS[preset],
  })
}

// From the level's (2, 3), where the ground is 7/64 high, to (6, 1), where it is 39/64, at twice the size.
const [LOW, HIGH] = [7 / 32, 39 / 32]
const PRESETS: { name: Preset; from: number[]; to: number[] }[] = [
  { name: 'Godot 2D', from: [4, 6, LOW], to: [12, 2, HIGH] },
  { name: 'Godot 3D', from: [4, LOW, 6], to: [12, HIGH, 2] },
  { name: 'Unity 2D', from: [4, -6, -LOW], to: [12, -2, -HIGH] },
  { name: 'Unity 3D', from: [4, LOW, -6], to: [12, HIGH, -2] },
]

/** At ten times its size, the way from (5, 5) to (75, 5) leads round the end of a wall at y = 30. */
function yard() {
  const shapes = [{ type: 'rect', paint: 'barrier', x: 4, y: 0, width: 1, height: 3 }]
  const floors = [{ id: 'yard', layers: [{ id: 'wall', shapes }] }]
  const level = createLevel({ width: 8, height: 4, floors, agents: [{ id: 'scout', smooth: 'any-angle' }] })
  return writePathMap(buildWorld(level), { scale: 10, ...AXES_PRESETS['Godot 2D'] })
}

function badFiles(): [text: string, error: string][] {
  const [old, baked] = [JSON.parse(VERSION_1), JSON.parse(yard())]
  const changed = (fields: object) => JSON.stringify({ ...old, ...fields })
  const withGraph = (fields: object) => {
    const [agent] = baked.agents
    return JSON.stringify({ ...baked, agents: [{ ...agent, graphs: [{ ...agent.graphs[0], ...fields }] }] })
  }
  return [
    [VERSION_1.slice(0, 900), 'is not a Navpaint path map'],
    ['', 'is not a Navpaint path map'],
    [changed({ format: 'navpaint-level' }), 'is not a Navpaint path map'],
    [changed({ version: 3 }), 'has a version that this loader does not read'],
    [changed({ version: 2, uses: ['any-angle', 'snapshot'] }), 'uses snapshot, which this loader lacks'],
    [changed({ cellSize: '1' }), 'cellSize is missing or of the wrong type'],
    [changed({ cellSize: 0 }), 'the grid is damaged'],
    [changed({ axes: { scale: 1, x: 'east', y: 'west', z: 'up' } }), 'the field axes is damaged'],
    [changed({ floors: [{ ...old.floors[0], cells: 'BQE=' }, old.floors[1]] }), 'floor terrain is damaged'],
    [changed({ doors: [{ ...old.doors[0], floor: 7 }] }), 'door gate is damaged'],
    [withGraph({ edges: 'BQE=' }), 'the graph of scout is damaged'],
    [withGraph({ blocked: 'BQE=' }), 'the graph of scout is damaged'],
    [withGraph({ ways: 'BQE=' }), 'the graph of scout is damaged'],
  ]
}

const BAD_FILES = badFiles()
const roll = dice(1)
const NUMBERS = [0.1, 1.7, -0.3, 1e-7, 1e21, 0.1 + 0.2, Math.SQRT1_2].concat(
  roll.some(500, 500, () => roll.between(-1, 1) * 10 ** roll.whole(-12, 12)),
)
const TEXTS = ['a "1.5" \\', '<number>2', '1e-3']

const FILES = {
  'main.gd': readFileSync(join(import.meta.dirname, 'calls.gd'), 'utf8'),
  'character.gd': codeOf('docs/godot.md', 'gdscript').find((code) => code.includes('path_map.gd'))!,
  'level.pathmap.json': yard(),
  'yard.json': yard(),
  'mirrored.json': writePathMap(buildWorld(createLevel({ width: 20, height: 20 })), {
    scale: 10,
    ...AXES_PRESETS['Unity 3D'],
  }),
  'version-1.json': `\ufeff${VERSION_1}`,
  'ends.json': JSON.stringify({ presets: PRESETS }),
  'numbers.json': JSON.stringify({ numbers: NUMBERS, texts: TEXTS }),
  'bad-count.txt': `${BAD_FILES.length}`,
  ...Object.fromEntries(PRESETS.map(({ name }) => [`${name}.json`, lopsidedHill(name)])),
  ...Object.fromEntries(BAD_FILES.map(([text], index) => [`bad-${index}.json`, text])),
}

for (const godot of GODOTS) {
  describe.skipIf(!godot.isInstalled())(godot.name, () => {
    let printed = ''
    beforeAll(() => void (printed = godot.run(FILES)))
    const said = (name: string) =>
      new RegExp(`^SAID ${name}\\|(.*)`, 'm')
        .exec(printed)?.[1]
        .split('|')
        .map((value) => (/^(-?\d+\.\d{5}|true|false)$/.test(value) ? JSON.parse(value) : value))

    it('does not mirror a lopsided hill', () => {
      for (const { name, from, to } of PRESETS) expect(said(name), name).toEqual([...from, ...to, 'hill'])
      expect(said('floors')).toEqual(['loft', 'hill', 6])
      expect(said('flat')).toEqual([12, -2])
    })

    it('reads a file of version 1 without axes, and gives a route all its keys', () => {
      expect(said('version 1')).toEqual(
        [48.39836, true, 67.18206, false].map((value) =>
          typeof value === 'number' ? expect.closeTo(value, 4) : value,
        ),
      )
      expect(said('keys')?.join(' ')).toBe(
        'cost expanded floors goal graph_cost length level_points links node_count points reason seconds snapped_from snapped_to status times',
      )
      expect(said('times')).toEqual([true, true])
    })

    it('says what is wrong with a file', () => {
      const errors = [...BAD_FILES.map(([, error]) => error), 'cannot be read']
      errors.forEach((error, index) => expect(said(`bad ${index}`)).toEqual([`res://bad-${index}.json: ${error}`]))
    })

    it('says what is wrong with a call', () => {
      const causes = ['no path map', 'needs a goal', 'ghost', 'roof', 'smooth', 'max_snap', 'finite']
      const edits = ['type', 'width', 'more points', 'amount', 'hatch']
      expect(said('reasons')).toEqual([...causes, ...edits].map((cause) => expect.stringContaining(cause)))
    })

    it('takes shapes in the engine’s coordinates', () => expect(said('shapes')).toEqual([true, false, -90, 1, false]))

    it('spreads its work over frames, while the map changes', () => expect(said('slices')).toEqual(Array(5).fill(true)))

    it('reads every number to the last bit', () => {
      expect(said('numbers')).toEqual([Buffer.from(Float64Array.from(NUMBERS).buffer).toString('base64'), ...TEXTS])
    })

    it('walks the manual’s character round a wall', () => expect(said('character')).toEqual([75, 5, 30]))
  })
}
