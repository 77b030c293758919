import { describe, expect, it } from 'vitest'
import { AXES_PRESETS } from '../../level/axes'
import { at, drawnWorld } from '../../testing/drawn-level'
import { AWKWARD, exported, hillWorld, roomsWorld } from '../testing/exported'

const FLAT = { ...AXES_PRESETS['Godot 2D'], scale: 64 }
const SOLID = { ...AXES_PRESETS['Godot 3D'], scale: 8 }
const notesOf = async (...request: Parameters<typeof exported>) => (await exported(...request)).notes.join('\n')

/** Each heading with its properties. Every line must be one or the other. */
function sectionsOf(text: string) {
  return text
    .trimEnd()
    .split('\n\n')
    .map((section) => {
      const [heading, ...lines] = section.split('\n')
      expect(heading).toMatch(/^\[\w+( \w+=(\d+|"[\p{L}\d_.-]+"|\[".*"\]))*\]$/su)
      return { heading, ...Object.fromEntries(lines.map((line) => /^([\w/]+) = (.+)$/s.exec(line)!.slice(1))) }
    })
}

const facesOf = (polygons: string): number[][] => JSON.parse(polygons.replace(/\w+\((.*?)\)/g, '[$1]'))
const numbersOf = (vertices: string): number[] => facesOf(`[${vertices}]`)[0]

describe('the navmesh file', () => {
  it("is in the level's own coordinates whatever its axes, with doors and links and no triangles", async () => {
    const { text, notes } = await exported(roomsWorld({ axes: SOLID }), 'navmesh')
    const file = JSON.parse(text)
    expect(notes).toEqual([])
    expect(file).toMatchObject({ format: 'navpaint-navmesh', version: 1, agent: AWKWARD })
    expect(file.vertices).toContainEqual([10.75, 6.75, 0])
    expect(Object.keys(file.polygons[0])).toEqual(['vertices', 'neighbours', 'floor', 'area', 'cost', 'doors'])
    expect(file.links).toMatchObject([{ id: AWKWARD, from: [1, 1, 0], to: [9, 1, 0], cost: 20, oneWay: true }])
    expect(file.doors).toContainEqual({ id: 'gate', open: false })
  })
})

describe.each(['navmesh', 'godot4', 'godot3', 'gltf', 'obj'])('the notes of %s', (format) => {
  const corridor = (radius: number) =>
    drawnWorld(['...###...', '.........', '...###...'], { agents: [{ id: 'ox', radius }] })

  it('say where the mesh is cut though the graph is joined', async () => {
    expect(await notesOf(corridor(0.5), format)).toMatch(
      /cut where the graph is joined: it has no way from \S+ \S+ to \S+ \S+ on "terrain"\./,
    )
    expect(await notesOf(corridor(0.45), format)).not.toMatch(/cut/)
    expect(await notesOf(corridor(0.55), format)).not.toMatch(/cut/)
  })

  it('say where a blind alley has nodes and no polygon', async () => {
    const alley = (radius: number) =>
      drawnWorld(['...######', '.........', '...######'], { agents: [{ id: 'ox', radius }] })
    expect(await notesOf(alley(0.5), format)).toMatch(/nodes of the graph lie off the mesh.* [4-8].5, 1.5 on "terrain"/)
    expect(await notesOf(alley(0.45), format)).not.toMatch(/off the mesh/)
  })

  it("name a link that the mesh lacks, but not another agent's", async () => {
    const links = [
      { id: 'buried', from: at(0, 0), to: at(1, 0) },
      { id: 'theirs', from: at(0, 0), to: at(2, 0), agents: ['cat'] },
    ]
    const world = drawnWorld(['.#.'], { links, agents: [{ id: 'ox' }, { id: 'cat' }] })
    expect(await notesOf(world, format)).toContain('"ox" has no polygon are left out: "buried".')
  })

  it('say when maxDip is too fine, and when nothing is left', async () => {
    expect(await notesOf(hillWorld({ agents: [{ id: 'ant', maxDip: 0 }] }), format)).toContain('to within 0.02')
    expect(await notesOf(hillWorld(), format)).not.toContain('maxDip')
    expect(await notesOf(corridor(2), format)).toContain('The mesh is empty')
  })
})

it.each([
  ['godot4', 'a.tres'],
  ['godot3', 'a.tres'],
  ['gltf', 'a.glb'],
  ['obj', 'a.obj'],
])('%s says that %s lacks costs, doors and links, and only if the level has them', async (format, path) => {
  expect(await notesOf(roomsWorld({ axes: SOLID }), format, { path })).toMatch(
    /no costs.*\n.*doors.*"gate".\n.*no links.*$/s,
  )
  expect(await notesOf(drawnWorld(['...']), format, { path })).not.toMatch(/cost|door|link/)
})

it('says when 32-bit floats cannot tell corners apart', async () => {
  expect(await notesOf(drawnWorld(['..'], { origin: { x: 1e8, y: 0 } }), 'gltf')).toContain('32-bit')
})

describe('a Godot 4 file', () => {
  /** From the class reference. */
  const PROPERTIES = {
    NavigationRegion: ['enabled', 'travel_cost', 'use_edge_connections', 'navigation_polygon', 'navigation_mesh'],
    NavigationLink: ['enabled', 'bidirectional', 'start_position', 'end_position', 'enter_cost', 'travel_cost'],
    Node: [],
  }

  it.each([FLAT, SOLID])('has only known properties, and the geometry of the Godot 3 file', async (axes) => {
    const [three, four] = await Promise.all(
      ['godot3', 'godot4'].map(async (format) => sectionsOf((await exported(roomsWorld({ axes }), format)).text)),
    )
    const geometry = (sections: typeof four) =>
      sections.filter((each) => each.vertices).map((each) => [numbersOf(each.vertices), facesOf(each.polygons)])
    expect(geometry(four)).toEqual(geometry(three))
    expect(four[0].heading).toBe('[gd_scene load_steps=5 format=3]')
    expect(four[1].vertices).toMatch(axes === FLAT ? /^PackedVector2Array\(/ : /^PackedVector3Array\(/)
    expect(four[1].polygons).toMatch(/^\[PackedInt32Array\(/)
    for (const { heading, ...properties } of four.filter((each) => each.heading.startsWith('[node'))) {
      const own = Object.keys(properties).filter((name) => !name.startsWith('metadata/'))
      expect(PROPERTIES[/type="(\w+)[23]D"/.exec(heading)![1]]).toEqual(expect.arrayContaining(own))
    }
  })

  it('has a region for each band of a penalty', async () => {
    const shapes = [{ type: 'rect', x: 2, y: 0, width: 2, height: 1, amount: 3 }]
    const { text, notes } = await exported(
      drawnWorld(['......'], { floors: [{ id: 'yard', penalties: [{ id: 'fear', shapes }] }] }),
      'godot4',
    )
    expect(
      sectionsOf(text)
        .flatMap((each) => each.travel_cost ?? [])
        .sort(),
    ).toEqual(['1', '4'])
    expect(notes).toEqual(['Penalties are rounded to bands, which add these costs: 3.'])
  })

  it('has a region for each area and door, and a link that costs what it does in the level', async () => {
    const sections = sectionsOf((await exported(roomsWorld({ axes: SOLID }), 'godot4')).text)
    const regions = sections.filter((each) => each.navigation_mesh)
    expect(regions.map((each) => [JSON.parse(each['metadata/doors']), each.travel_cost, each.enabled]).sort()).toEqual([
      [[], '1', 'true'],
      [[], '2', 'true'],
      [[AWKWARD], '1', 'true'],
      [['gate'], '1', 'false'],
    ])
    const link = sections.at(-1)
    expect(link).toMatchObject({
      bidirectional: 'false',
      start_position: 'Vector3(8, 0, 8)',
      end_position: 'Vector3(72, 0, 8)',
    })
    expect(Number(link.enter_cost) + 64 * link.travel_cost).toBe(20 * 8)
  })

  it.each([FLAT, SOLID])('runs clockwise from above, with no flat triangle in any fan', async (axes) => {
    const [, resource] = sectionsOf((await exported(roomsWorld({ axes }), 'godot4', { path: 'a.tres' })).text)
    const [numbers, size] = [numbersOf(resource.vertices), axes === FLAT ? 2 : 3]
    for (const face of facesOf(resource.polygons)) {
      const [first, ...rest] = face.map((vertex) => [numbers[size * vertex], numbers[size * vertex + size - 1]])
      const spokes = rest.map(([east, south]) => [east - first[0], south - first[1]])
      spokes.slice(1).forEach(([x, y], index) => expect(spokes[index][0] * y - spokes[index][1] * x).toBeGreaterThan(0))
    }
  })

  it('is 2D without axes only for one flat floor in pixels', async () => {
    const typeOf = async (world) => /type="(\w+)"/.exec((await exported(world, 'godot4')).text)![1]
    expect(await typeOf(drawnWorld(['........'], { cellSize: 8 }))).toBe('NavigationPolygon')
    expect(await typeOf(drawnWorld(['........']))).toBe('NavigationMesh')
    expect(await typeOf(hillWorld({ cellSize: 4 }))).toBe('NavigationMesh')
  })

  it('says when sides are shorter than the merge cell, and names a scale at which they are not', async () => {
    const notesAt = (scale: number) => notesOf(roomsWorld({ axes: { ...FLAT, scale } }), 'godot4')
    expect(await notesAt(Number(/a scale of (\d+) or more/.exec(await notesAt(0.25))![1]))).toBe('')
  })

  it('warns of a thin wall only where its two faces fall in one cell of the map, and says where', async () => {
    const notesWith = (left: number, format = 'godot4') =>
      notesOf(
        drawnWorld(Array(16).fill(`${'.'.repeat(left)}#${'.'.repeat(14)}`), { axes: { ...SOLID, scale: 1 / 16 } }),
        format,
      )
    expect(await notesWith(17)).toMatch(/before 4\.6.*thin wall at 17\.5, 8 on "terrain".*3d\/merge_rasterizer/)
    expect(await notesWith(16)).not.toMatch(/thin wall/)
    expect(await notesWith(17, 'godot3')).not.toMatch(/thin wall/)
  })

  it('says what 2D axes lose, and when the axes mirror the level', async () => {
    const world = drawnWorld(['...'], { axes: FLAT, floors: [{ id: 'cellar' }, { id: 'loft', elevation: 3 }] })
    const { text, notes } = await exported(world, 'godot4')
    expect(sectionsOf(text).flatMap((each) => each.enabled ?? [])).toEqual(['true', 'false'])
    expect(notes).toEqual([expect.stringMatching(/lie over another.*"loft"/)])
    expect(await notesOf(hillWorld({ axes: FLAT }), 'godot4')).toContain('heights are left out')
    for (const preset of ['Unity 2D', 'Unity 3D', 'three.js 2D']) {
      expect(await notesOf(hillWorld({ axes: AXES_PRESETS[preset] }), 'godot4')).toContain('mirrored')
    }
  })
})

it('OBJ keeps awkward names in comments, one to a line', async () => {
  const lines = (await exported(roomsWorld(), 'obj')).text.trimEnd().split(/[\n\r\u2028]/)
  expect(lines.filter((line) => !/^(# .*[^\\]|[og] [\p{L}\d_-]+|[vf]( [\d.-]+){3})$/u.test(line))).toEqual([])
  expect(JSON.parse(lines[1].slice(2))).toEqual({ agent: AWKWARD })
})

describe('a cost grid', () => {
  it("has the agent's costs, and 0 where it may not go or does not fit", async () => {
    const agents = [
      { id: 'ant', costs: { water: 4 }, forbidden: ['mud'] },
      { id: 'ox', radius: 0.6 },
    ]
    const world = drawnWorld(['.~=m#', '.....', '.....'], { agents })
    expect(await exported(world, 'csv')).toMatchObject({ text: '1,4,0.6,0,0\n1,1,1,1,1\n1,1,1,1,1\n', notes: [] })
    expect((await exported(world, 'csv', { agent: 'ox' })).text).toBe('0,0,0,0,0\n0,1,1,1,0\n0,0,0,0,0\n')
  })

  it('holds one floor, no name, and says what it leaves out', async () => {
    const world = drawnWorld(['..'], { floors: [{ id: 'cellar' }, { id: 'loft', base: 'mud' }] })
    expect(await exported(world, 'csv', { floor: 'loft' })).toMatchObject({
      text: '3,3\n',
      notes: [expect.stringContaining('"cellar"')],
    })
    const { text, notes } = await exported(roomsWorld(), 'csv')
    expect(text).toMatch(/^[\d,\n]+$/)
    expect(notes.join()).toMatch(/doors.*links/s)
    expect(await notesOf(hillWorld(), 'csv')).toContain('no heights')
  })
})
