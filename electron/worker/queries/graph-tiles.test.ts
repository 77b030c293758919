import { expect, it } from 'vitest'
import { createLevel } from '../../../shared/level/create'
import { buildWorld, updateWorld } from '../../../shared/world/level-world'
import { changedGraphTiles } from './graph-tiles'

const level = createLevel({ width: 150, height: 70, floors: [{ id: 'terrain', layers: [{ id: 'paint' }] }] })
const wall = { type: 'rect', paint: 'barrier', x: 64, y: 10, width: 3, height: 5 } as const
const edited = { ...level, floors: [{ ...level.floors[0], layers: [{ id: 'paint', shapes: [wall] }] }] }
const view = { agent: 'default', floor: 'terrain', left: 0, top: 0, columns: 3, versions: new Float64Array(6) }

it("sends only the tiles that an edit repaired, and they equal a fresh graph's", () => {
  const world = buildWorld(level)
  const before = changedGraphTiles(world, view)
  const versions = Float64Array.from(before, ({ version }) => version)
  expect(before.flatMap(({ areas }) => [...areas]).filter(Boolean)).toHaveLength(150 * 70)
  expect(changedGraphTiles(world, { ...view, versions })).toEqual([])

  updateWorld(world, edited)
  const changed = changedGraphTiles(world, { ...view, versions })
  const fresh = changedGraphTiles(buildWorld(edited), view)
  // The wall lies in the second tile, and takes edges from the first.
  expect(changed).toEqual(fresh.slice(0, 2).map((tile) => ({ ...tile, version: expect.any(Number) })))
})
