import { describe, expect, it } from 'vitest'
import { checkLevel } from '../../../checks/check-level'
import { addFloor, floorIdOf, removeFloor, renameFloor } from '../../../level/edits/floors'
import { resizeLevel, setCellSize } from '../../../level/edits/resize'
import { readLevel } from '../../../level/read'
import type { Level } from '../../../level/types'
import { writeLevel } from '../../../level/write'
import { buildNavMesh } from '../../../navmesh/build'
import { writePathMap } from '../../../pathmap/write'
import { drawReview } from '../../../picture/review'
import { flatGround, house, objText, overpass } from '../../../testing/scenes'
import { box, type Solid, type Triple } from '../../../testing/solids'
import { fileIn } from '../../testing/sample-files'
import { edited, opened, sceneLevel } from '../../testing/scene-levels'
import { importLevel } from '../import-level'
import { resolveMapping } from '../mapping'
import { refreshImports } from '../refresh'
import { readSource } from '../registry'
import { followScene } from './scene-level'

const SOLIDS = [flatGround(22, 7), ...overpass(1, 2).slice(0, 2)]
const { level: bare, at } = opened(sceneLevel(SOLIDS, { cellSize: 0.25 }))
const deck = at(14, 3.5, 3)
const painted = edited(bare, (level) => {
  level.floors[1].layers[1].shapes.push({ type: 'rect', paint: 'mud', x: 13, y: 2, width: 2, height: 3 })
  level.places.push({ id: 'lookout', at: deck })
  level.routes.push({ id: 'up', from: { x: 1, y: 1 }, to: deck })
})

function followed(level: Level, solids: Solid[]) {
  const files = { 'scene.obj': objText(solids) }
  const { level: next, problems } = refreshImports(level, { open: (name) => fileIn(files, name) })
  expect(problems).toEqual([])
  return next
}

/** The route leads up onto the mud on the deck, in the editor and in the game. */
function expectIntact(level: Level) {
  const { map, bake } = opened(readLevel(writeLevel(level)))
  const [{ from, to }] = level.routes
  const route = map.findPath({ from, to, maxSnap: 0 })
  expect(route.status).toBe('found')
  expect(map.groundAt(to)).toEqual({ area: 'mud', z: expect.closeTo(3) })
  expect(bake().findPath({ from, to }).points).toEqual(route.points)
}

describe('a level from a scene', () => {
  it('is the same when saved and opened without the scene', () => {
    const text = writeLevel(painted)
    expect(writeLevel(readLevel(text))).toBe(text)
    expect(writePathMap(opened(readLevel(text)).world)).toBe(writePathMap(opened(painted).world))
    expect(followed(readLevel(text), SOLIDS)).toEqual(painted)
  })

  it.each<[string, (level: Level) => unknown]>([
    ['a floor is renamed and one added', (level) => [renameFloor(level, deck.floor, 'Deck'), addFloor(level)]],
    ['the floors change places', (level) => [(level.routes[0].from.floor = 'terrain'), level.floors.reverse()]],
    ['it grows', (level) => resizeLevel(level, 25.3, 9, { x: 1, y: 1 })],
    ['it is cropped', (level) => resizeLevel(level, 16, 6, { x: 0, y: 0 })],
    ['its cells are finer', (level) => setCellSize(level, 0.2)],
    ['its cells are coarser', (level) => setCellSize(level, 0.35)],
    ['its nodes are further apart', (level) => (level.nodeSpacing = 3)],
  ])('keeps its paint and routes when %s, and when the scene then changes', (_, edit) => {
    const level = edited(painted, edit)
    expectIntact(level)
    const next = followed(level, [...SOLIDS, box('Crate', [20, 0, 0], [21, 1, 1])])
    expect(next.floors.map(({ id }) => id)).toEqual(level.floors.map(({ id }) => id))
    expectIntact(next)
  })

  it.each([0, 1])('still works without floor %i, which a changed scene brings back', (index) => {
    const level = edited(painted, (draft) => removeFloor(draft, draft.floors[index].id))
    const { world, bake } = opened(level)
    expect(checkLevel(world).diagnostics.filter(({ severity }) => severity !== 'note')).toEqual([])
    expect(buildNavMesh(world).polygons).not.toEqual([])
    expect(bake().floors).toHaveLength(painted.floors.length - 1)
    const next = opened(followed(level, [...SOLIDS, box('Crate', [20, 0, 0], [21, 1, 1])]))
    expect(next.map.connected({ from: next.at(1, 1), to: next.at(14, 3.5, 3) })).toBe(true)
    expect(next.at(index === 0 ? 14 : 1, 3.5, 3).floor).toBe(level.floors[0].id)
  })

  it('keeps its floors when the scene gains a lower storey and grows to the north-west', () => {
    const next = followed(painted, [
      ...SOLIDS,
      box('Field', [-4, -1, -10], [22, 0, 0]),
      ...house(2, -9),
      box('Porch', [15, 2, -6], [20, 2.2, -2]),
    ])
    expect(next).toMatchObject({ origin: { x: -4, y: -10 }, places: painted.places, routes: painted.routes })
    expectIntact(next)
  })

  it('keeps its floors when the whole scene rises by a storey', () => {
    const raised = SOLIDS.map((solid) => ({
      ...solid,
      vertices: solid.vertices.map(([x, y, z]): Triple => [x, y + 3, z]),
    }))
    expect(opened(followed(painted, raised)).map.groundAt(deck)).toEqual({ area: 'mud', z: expect.closeTo(6) })
  })

  it('has a place for each named empty, which follows it with the routes that are tied to it', () => {
    const loaded = readSource(fileIn({ 'scene.obj': objText(SOLIDS) }, 'scene.obj'))
    const withEmpty = (y: number) => ({ ...loaded.source.scene!, empties: [{ name: 'Inn', x: 14, y, z: 3.5 }] })
    const { level } = importLevel({ ...loaded, source: { ...loaded.source, scene: withEmpty(3) } }, { cellSize: 0.25 })
    expect(level.places).toMatchObject([{ id: 'Inn', at: deck }])
    const tied = edited(level, (draft) =>
      Object.assign(draft, { routes: [{ id: 'in', from: { x: 1, y: 1 }, to: { place: 'Inn' } }] }),
    )
    const { source } = tied.floors[0]
    const next = followScene(
      tied,
      { ...source!, scene: source!.scene! },
      withEmpty(0),
      resolveMapping(loaded.source, {}),
    )
    expect(floorIdOf(next, next.routes[0].to)).toBe('terrain')
  })

  it('drops a floor that the scene has lost, unless something is on it', () => {
    expect(followed(bare, SOLIDS.slice(0, 1)).floors).toHaveLength(1)
    const without = followed(painted, SOLIDS.slice(0, 1))
    const { world, bake } = opened(readLevel(writeLevel(without)))
    expect(checkLevel(world).routes).toMatchObject([{ passed: false }])
    expect([bake().floors.length, drawReview(world, 1, 64).width, buildNavMesh(world).polygons.length]).toEqual([
      2, 64, 1,
    ])
    expectIntact(followed(without, SOLIDS))
  })
})
