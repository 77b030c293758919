import { Crowd, init, QueryFilter } from 'recast-navigation'
import { beforeAll, describe, expect, it } from 'vitest'
import { distanceToSegment } from '../../shared/base/geometry'
import { hillWorld, roomsWorld } from '../../shared/formats/testing/exported'
import { AXES_PRESETS } from '../../shared/level/axes'
import { createLevel } from '../../shared/level/create'
import { routeOverMesh } from '../../shared/navmesh/route'
import { heightAt } from '../../shared/surface/heights'
import { measureWalk } from '../../shared/surface/walk'
import { drawnWorld } from '../../shared/testing/drawn-level'
import { randomLevel, seeds } from '../../shared/testing/random-level'
import { findPath } from '../../shared/world/find-path'
import { buildWorld, type LevelWorld } from '../../shared/world/level-world'
import { walkerOf } from '../../shared/world/world'
import { SAMPLE_FOLDER, SAMPLES, worldAt } from '../harness/samples'
import { loadInDetour } from './detour'
import { placesOnMesh } from './mesh-places'

beforeAll(() => init())

const flat = (x: number, y: number) => ({ x, y, z: 0 })
const field = (shapes: object[], fields = {}, floor = {}) =>
  buildWorld(
    createLevel({
      width: 100,
      height: 60,
      agents: [{ id: 'ox', radius: 0.4 }],
      floors: [{ id: 'terrain', layers: [{ id: 'paint', shapes }], ...floor }],
      ...fields,
    }),
  )
const BEND = [flat(5, 50), flat(50, 20), flat(95, 50)]
const roadWorld = (fields = {}) =>
  field([{ type: 'stroke', paint: 'road', width: 4, points: BEND.map(({ x, y }) => [x, y]) }], fields)

const costOf = (world: LevelWorld, points: { x: number; y: number }[]) =>
  points.slice(1).reduce((sum, to, at) => sum + measureWalk(walkerOf(world, undefined, 0), points[at], to).cost, 0)

describe('in Detour', () => {
  it.each([undefined, 'Unity 3D', 'Godot 2D'])(
    "a path takes the road with the filter's costs alone (axes: %s)",
    (preset) => {
      const world = roadWorld({ axes: preset && { ...AXES_PRESETS[preset], scale: 2 } })
      const { route, settings } = loadInDetour(world)
      expect(settings.areas).toEqual([
        { id: 0, area: 'ground', cost: 1.66667 },
        { id: 1, area: 'road', cost: 1 },
      ])
      const best = findPath(world, { from: BEND[0], to: BEND[2] }).cost
      expect(costOf(world, route(BEND[0], BEND[2])!.points)).toBeLessThan(1.1 * best)
      expect(costOf(world, route(BEND[0], BEND[2], new QueryFilter())!.points)).toBeGreaterThan(1.25 * best)
    },
  )

  it('a path goes round a penalty', () => {
    const shapes = [{ type: 'ellipse', x: 44, y: 24, width: 12, height: 12, amount: 8, falloff: 8 }]
    const world = field([], {}, { penalties: [{ id: 'danger', shapes }] })
    const [from, to] = [flat(5, 30), flat(95, 30)]
    expect(costOf(world, loadInDetour(world).route(from, to)!.points)).toBeLessThan(
      1.25 * findPath(world, { from, to }).cost,
    )
  })

  it('doors block by their flags, and a one-way link is taken when they are shut', () => {
    const { route, settings, filter, navMesh } = loadInDetour(roomsWorld())
    const [west, east] = [flat(3, 6), flat(8, 6)]
    const [top, gate] = settings.doors
    const passes = ({ polygons }) => route(west, east)!.polygons.some((each) => polygons.includes(each))
    expect([passes(top), passes(gate)]).toEqual([true, false])
    filter.excludeFlags = top.flag
    expect([passes(top), passes(gate)]).toEqual([false, true])
    filter.excludeFlags = top.flag | gate.flag
    const [link] = settings.links
    expect(route(west, east)!.polygons).toContain(link.polygon)
    expect(navMesh.getOffMeshConnectionByRef(link.polygon).userId()).toBe(link.userId)
    expect(settings.areas[link.area].cost * settings.costScale * 8).toBeCloseTo(20)
    expect(route(east, west)).toBeUndefined()
  })

  it('a link leads onto a bridge that is level with its banks', () => {
    const deck = { type: 'rect', paint: 'ground', x: 30, y: 20, width: 40, height: 4 }
    const river = { type: 'rect', paint: 'barrier', x: 40, y: 0, width: 20, height: 60 }
    const floors = [
      { id: 'banks', layers: [{ id: 'paint', shapes: [river] }] },
      { id: 'bridge', base: 'barrier', layers: [{ id: 'paint', shapes: [deck] }] },
    ]
    const links = [32, 68].map((x) => ({ id: `end-${x}`, from: { x, y: 22 }, to: { x, y: 22, floor: 'bridge' } }))
    expect(loadInDetour(field([], { floors, links })).route(flat(5, 5), flat(95, 5))).toBeDefined()
  })

  it('doors beyond the flag bits are switched by their polygons', () => {
    const doors = Array.from({ length: 20 }, (_, at) => ({
      id: `door-${at}`,
      open: at !== 17,
      shape: { type: 'rect', x: 2 + 3 * at, y: 0, width: 1, height: 1 },
    }))
    const { route, settings, navMesh, notes } = loadInDetour(drawnWorld(['.'.repeat(64)], { doors }))
    expect(notes.join()).toMatch(/13 doors.*"door-13"/)
    expect(route(flat(0.5, 0.5), flat(63, 0.5))).toBeUndefined()
    for (const polygon of settings.doors[17].polygons) navMesh.setPolyFlags(polygon, settings.flags.walk)
    expect(route(flat(0.5, 0.5), flat(63, 0.5))).toBeDefined()
  })

  it.each(['three.js 3D', 'Unity 3D'])('heights are within a quarter of maxDip, with %s axes', (preset) => {
    const agents = [{ id: 'goat', radius: 0.25, maxSlope: 80, maxDip: 0.4 }]
    const world = hillWorld({ agents, axes: { ...AXES_PRESETS[preset], scale: 3 } })
    const { query, nearest, toEngine } = loadInDetour(world)
    let found = 0
    for (let y = 0.3; y < 7.7; y += 0.37) {
      for (let x = 0.3; x < 11.7; x += 0.37) {
        const point = { x, y, z: heightAt(world.surfaces[0], x, y, -Infinity) }
        const { height, success } = query.getPolyHeight(nearest(point).nearestRef, toEngine(point))
        if (!success) continue
        found++
        expect(Math.abs(height / 3 - point.z), `${x}, ${y}`).toBeLessThan(0.101)
      }
    }
    expect(found).toBeGreaterThan(560)
  })

  it.each([undefined, 12])('a crowd walks over a link to its goals (most polygons in a tile: %s)', (mostInTile) => {
    const moat = { type: 'rect', paint: 'barrier', x: 0, y: 54, width: 100, height: 2 }
    const road = { type: 'stroke', paint: 'road', width: 4, points: BEND.map(({ x, y }) => [x, y]) }
    const links = [{ id: 'jump', from: { x: 95, y: 53 }, to: { x: 95, y: 57 } }]
    const { navMesh, setUp, toEngine, toLevel, tileCount } = loadInDetour(field([road, moat], { links }), {
      mostInTile,
    })
    expect(tileCount > 1).toBe(mostInTile !== undefined)
    const crowd = new Crowd(navMesh, { maxAgents: 4, maxAgentRadius: 0.4 })
    setUp(crowd.getFilter(0))
    const goals = [flat(90, 58), flat(93, 58), flat(98, 58)]
    const walkers = goals.map((goal, at) => {
      const walker = crowd.addAgent(toEngine(flat(4 + at, 50)), {
        radius: 0.4,
        maxSpeed: 5,
        pathOptimizationRange: 4,
      })
      walker.requestMoveTarget(toEngine(goal))
      return walker
    })
    for (let step = 0; step < 300; step++) crowd.update(0.1)
    walkers.forEach((walker, at) =>
      expect(distanceToSegment(toLevel(walker.position()), goals[at], goals[at])).toBeLessThan(1),
    )
  })

  it("a crowd that optimises its corridors is drawn to a bend in the road, with the filter's costs alone", () => {
    const bend = [flat(5, 30), flat(20, 20), flat(35, 30)]
    const { navMesh, setUp, toEngine, toLevel } = loadInDetour(
      field([{ type: 'stroke', paint: 'road', width: 3, points: bend.map(({ x, y }) => [x, y]) }]),
    )
    const highest = (hasCosts: boolean) => {
      const crowd = new Crowd(navMesh, { maxAgents: 1, maxAgentRadius: 0.4 })
      if (hasCosts) setUp(crowd.getFilter(0))
      const walker = crowd.addAgent(toEngine(bend[0]), {
        radius: 0.4,
        maxSpeed: 5,
        pathOptimizationRange: 2,
        updateFlags: 31,
      })
      walker.requestMoveTarget(toEngine(bend[2]))
      return Math.min(...Array.from({ length: 100 }, () => (crowd.update(0.1), toLevel(walker.position()).y)))
    }
    expect(highest(true)).toBeLessThan(highest(false) - 2)
  })

  it('the same places are joined as in the editor, on seeded random levels in one tile and in several', () => {
    const counts = { joined: 0, parted: 0, tiled: 0 }
    for (const seed of seeds(16)) {
      const { level, images } = randomLevel(seed, { fields: false })
      // Detour knows a floor by its height, and the editor misses gaps between nodes that are far apart.
      const floors = level.floors.map((floor, at) => ({
        ...floor,
        elevation: 30 * at * level.cellSize,
        seaLevel: undefined,
      }))
      // A gap with nothing to spare has no polygon.
      const agents = level.agents.map((agent) => ({ ...agent, radius: 1.03 * agent.radius }))
      const world = buildWorld({ ...level, floors, agents, nodeSpacing: 1, neighbours: 8 }, images)
      const { mesh, places } = placesOnMesh(world, seed, 12)
      const { route, notes } = loadInDetour(world)
      const tiled = loadInDetour(world, { mostInTile: Math.max(40, Math.ceil(0.9 * mesh.polygons.length)) })
      counts.tiled += +(tiled.tileCount > 1)
      places.slice(1).forEach((to, at) => {
        const query = { from: places[at], to }
        const isJoined = routeOverMesh(world, mesh, query).points.length > 0
        counts[isJoined ? 'joined' : 'parted']++
        expect(!!route(query.from, to), `seed ${seed}`).toBe(isJoined)
        if (!/next one/.test(tiled.notes.join()))
          expect(!!tiled.route(query.from, to), `seed ${seed}, tiled`).toBe(isJoined)
        if (findPath(world, query).status === 'found' && !/is cut|left out|off the mesh/.test(notes.join()))
          expect(isJoined, `seed ${seed}, editor`).toBe(true)
      })
    }
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(5)
  })

  it.each(SAMPLES)('%s has the ways and the heights that the editor has', (name) => {
    const world = worldAt(SAMPLE_FOLDER, name)
    const { places } = placesOnMesh(world, 1, 16)
    const { route, nearest, toLevel } = loadInDetour(world)
    places.slice(1).forEach((to, at) => {
      const from = places[at]
      expect(!!route(from, to), JSON.stringify([from, to])).toBe(findPath(world, { from, to }).status === 'found')
      const dip = Math.abs(toLevel(nearest(to).nearestPoint).z - to.z) / world.grid.cellSize
      expect(dip).toBeLessThanOrEqual(walkerOf(world, undefined, 0).maxDip)
    })
  })
})

describe('a Detour export', () => {
  it('refuses more areas than Detour has', () => {
    const areas = Array.from({ length: 65 }, (_, at) => ({ id: `area-${at}`, cost: 1 + at }))
    const shapes = areas.map(({ id }, x) => ({ type: 'rect', paint: id, x, y: 0, width: 1, height: 60 }))
    expect(() => loadInDetour(field(shapes, { areas }))).toThrow(/64 areas, and this mesh needs 65/)
    expect(loadInDetour(field(shapes.slice(0, 64), { areas })).route(flat(1, 1), flat(90, 1))).toBeDefined()
  })

  it('names a link that is too cheap or too long for it, and floors at one height', () => {
    const links = [{ id: 'portal', from: BEND[0], to: BEND[2], cost: 0 }].map(({ from, to, ...link }) => ({
      ...link,
      from: { x: from.x, y: from.y },
      to: { x: to.x, y: to.y },
    }))
    expect(loadInDetour(roadWorld({ links })).notes).toEqual([expect.stringMatching(/cost more.*"portal"/)])
    expect(loadInDetour(roadWorld({ links }), { mostInTile: 12 }).notes.join()).toMatch(/next one.*"portal"/)
    const notesAt = (elevation: number) =>
      loadInDetour(drawnWorld(['..'], { floors: [{ id: 'a' }, { id: 'b', elevation }] })).notes
    expect([notesAt(0), notesAt(3)]).toEqual([[expect.stringMatching(/height alone.*"b"/)], []])
  })

  it('loads when it is empty', () => {
    expect(loadInDetour(drawnWorld(['#'])).route(flat(0, 0), flat(1, 1))).toBeUndefined()
  })
})
