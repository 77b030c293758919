import { beforeAll, describe, expect, it } from 'vitest'
import { AWKWARD, roomsWorld } from '../../../shared/formats/testing/exported'
import { AXES_PRESETS } from '../../../shared/level/axes'
import { createLevel } from '../../../shared/level/create'
import { measureWalk } from '../../../shared/surface/walk'
import { drawnWorld } from '../../../shared/testing/drawn-level'
import { dice } from '../../../shared/testing/random-level'
import { findPath } from '../../../shared/world/find-path'
import { buildWorld, type LevelWorld } from '../../../shared/world/level-world'
import { walkerOf } from '../../../shared/world/world'
import { SAMPLE_FOLDER, SAMPLES, worldAt } from '../../harness/samples'
import { hasGodot4 } from '../godot4'
import { placesOnMesh } from '../mesh-places'
import { tryInGodot, type Outcome, type Trial } from './paths'

const AXES = { '2D': { ...AXES_PRESETS['Godot 2D'], scale: 32 }, '3D': { ...AXES_PRESETS['Godot 3D'], scale: 1 } }
const flat = (x: number, y: number) => ({ x, y, z: 0 })
const field = (shapes: object[], fields: object, floor = {}) =>
  buildWorld(
    createLevel({
      width: 100,
      height: 60,
      floors: [{ id: 'terrain', layers: [{ id: 'paint', shapes }], ...floor }],
      ...fields,
    }),
  )

/** Passages a cell wide, with one way between any two places. */
function mazeRows(rooms: number) {
  const roll = dice(1)
  const rows = Array.from({ length: 2 * rooms + 1 }, () => Array(2 * rooms + 1).fill('#'))
  for (const trail = [[1, 1]]; trail.length > 0;) {
    const [x, y] = trail.at(-1)!
    rows[y][x] = '.'
    const ways = [
      [x + 2, y],
      [x - 2, y],
      [x, y + 2],
      [x, y - 2],
    ].filter(([column, row]) => rows[row]?.[column] === '#')
    if (ways.length === 0) trail.pop()
    else {
      const next = roll.pick(ways)
      rows[(y + next[1]) / 2][(x + next[0]) / 2] = '.'
      trail.push(next)
    }
  }
  return rows.map((row) => row.join(''))
}

function trialsIn(dimensions: keyof typeof AXES): Record<string, Trial> {
  const axes = AXES[dimensions]
  const agents = [{ id: 'ox', radius: 0.3 }]
  const road = {
    type: 'stroke',
    paint: 'road',
    width: 4,
    points: [
      [5, 50],
      [50, 20],
      [95, 50],
    ],
  }
  const danger = { type: 'ellipse', x: 44, y: 24, width: 12, height: 12, amount: 8, falloff: 8 }
  const [west, east] = [flat(3, 6), flat(8, 6)]
  const goals = Array.from({ length: 10 }, (_, at) => ({
    from: flat(1.5, 1.5),
    to: flat(18 * at + 1.5, 179.5 - 16 * at),
  }))

  // The wall's two faces lie in one cell of Godot's map. 4.6 merges as earlier versions did in a cell ten times as large.
  const mapCell = dimensions === '2D' ? 1 : 0.25
  const thin = drawnWorld(Array(16).fill(`${'.'.repeat(17)}#${'.'.repeat(14)}`), {
    axes: { ...axes, scale: mapCell / 4 },
  })
  const group = `navigation/${dimensions.toLowerCase()}`
  const across = [{ from: flat(4, 8), to: flat(28, 8) }]
  const asBefore = { [`${group}/default_cell_size`]: 10 * mapCell, [`${group}/default_cell_height`]: 10 * mapCell }
  const trials = {
    road: { world: field([road], { axes, agents }), queries: [{ from: flat(5, 50), to: flat(95, 50) }] },
    penalty: {
      world: field([], { axes, agents }, { penalties: [{ id: 'danger', shapes: [danger] }] }),
      queries: [{ from: flat(5, 30), to: flat(95, 30) }],
    },
    rooms: {
      world: roomsWorld({ axes }),
      queries: [
        { from: west, to: east },
        { from: west, to: east, doors: { gate: true } },
        { from: west, to: east, doors: { gate: false, [AWKWARD]: false } },
        { from: east, to: west },
      ],
    },
    resource: { world: roomsWorld({ axes }), extension: 'tres', queries: [{ from: west, to: east }] },
    maze: {
      world: drawnWorld(mazeRows(90), { axes, agents }),
      queries: [...goals, ...goals.map((goal) => ({ ...goal, maxPolygons: 0 }))],
    },
    'thin wall, as before 4.6': { world: thin, settings: asBefore, queries: across },
    'thin wall, mended': {
      world: thin,
      settings: { ...asBefore, [`${group}/merge_rasterizer_cell_scale`]: 0.01 },
      queries: across,
    },
    'thin wall': { world: thin, queries: across },
  }
  return Object.fromEntries(Object.entries(trials).map(([name, trial]) => [`${dimensions} ${name}`, trial]))
}

function bridgeTrial(): Trial {
  const deck = { type: 'rect', paint: 'ground', x: 30, y: 20, width: 40, height: 4 }
  const river = { type: 'rect', paint: 'barrier', x: 40, y: 0, width: 20, height: 60 }
  const floors = [
    { id: 'banks', layers: [{ id: 'paint', shapes: [river] }] },
    { id: 'bridge', base: 'barrier', layers: [{ id: 'paint', shapes: [deck] }] },
  ]
  const links = [32, 68].map((x) => ({ id: `end-${x}`, from: { x, y: 22 }, to: { x, y: 22, floor: 'bridge' } }))
  return { world: field([], { axes: AXES['3D'], floors, links }), queries: [{ from: flat(5, 5), to: flat(95, 5) }] }
}

function sampleTrial(name: string): Trial {
  const sample = worldAt(SAMPLE_FOLDER, name)
  const world: LevelWorld = {
    ...sample,
    level: { ...sample.level, axes: { ...AXES['3D'], scale: 1 / sample.grid.cellSize } },
  }
  const { places } = placesOnMesh(world, 1, 24)
  return { world, queries: places.slice(1).map((to, at) => ({ from: places[at], to, maxPolygons: 0 })) }
}

describe.skipIf(!hasGodot4())('in Godot 4', () => {
  let trials: Record<string, Trial>
  let outcomes: Record<string, Outcome>
  beforeAll(async () => {
    trials = {
      bridge: bridgeTrial(),
      ...trialsIn('2D'),
      ...trialsIn('3D'),
      ...Object.fromEntries(SAMPLES.map((name) => [name, sampleTrial(name)])),
    }
    outcomes = await tryInGodot(trials)
  })

  describe.each(['2D', '3D'])('%s', (dimensions) => {
    const outcome = (name: string) => outcomes[`${dimensions} ${name}`]
    const arrivals = (name: string) => outcome(name).paths.map(({ arrives }) => arrives)

    it.each(['road', 'penalty'])('a path heeds the cost of a %s', (name) => {
      const { world, queries } = trials[`${dimensions} ${name}`]
      const [{ points, arrives }] = outcome(name).paths
      const costOf = (line: typeof points) =>
        line.slice(1).reduce((sum, to, at) => sum + measureWalk(walkerOf(world, undefined, 0), line[at], to).cost, 0)
      const best = findPath(world, queries[0]).cost
      expect(arrives).toBe(true)
      expect(costOf([queries[0].from, queries[0].to])).toBeGreaterThan(1.25 * best)
      expect(costOf(points)).toBeLessThan(1.2 * best)
    })

    it('doors are switched by their groups, and a one-way link is taken when they are shut', () => {
      const [byTop, byGate, byLink] = outcome('rooms').paths.map(({ points }) => points)
      expect(arrivals('rooms')).toEqual([true, true, true, false])
      expect(Math.min(...byTop.map(({ y }) => y))).toBeLessThan(2)
      expect(Math.min(...byGate.map(({ y }) => y))).toBeGreaterThan(5)
      expect(byLink.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join()).toContain('1.00 1.00,9.00 1.00')
    })

    it('a bare resource has the open door', () => expect(arrivals('resource')).toEqual([true]))

    it('a maze loses goals to the limit of 4,096 polygons, and none with the setting that the note names', () => {
      expect(outcome('maze').notes).toMatch(/4096 polygons.*path_search_max_polygons to 0/)
      expect(outcome('rooms').notes).not.toMatch(/4096/)
      expect(arrivals('maze').slice(0, 10)).toContain(false)
      expect(arrivals('maze').slice(10)).not.toContain(false)
    })

    it('a thin wall is passed with the merge cell of 4.5, and not with a tenth of it', () => {
      expect(outcome('thin wall').notes).toMatch(/before 4\.6.* at 17\.5, 8 .*merge_rasterizer_cell_scale to 0\.1,/)
      expect(['thin wall, as before 4.6', 'thin wall, mended', 'thin wall'].flatMap(arrivals)).toEqual([
        true,
        false,
        false,
      ])
    })
  })

  it('a link leads onto a bridge that is level with its banks', () =>
    expect(outcomes.bridge.paths[0].arrives).toBe(true))

  it.each(SAMPLES)('%s has the ways that the editor has', (name) => {
    const { world, queries } = trials[name]
    expect(outcomes[name].paths.map(({ arrives }) => arrives)).toEqual(
      queries.map(({ from, to }) => findPath(world, { from, to }).status === 'found'),
    )
  })
})
