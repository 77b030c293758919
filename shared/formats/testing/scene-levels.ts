/** Levels made from solids, with coarse cells. */
import { distanceToSegment } from '../../base/geometry'
import { parseLevel } from '../../level/read'
import type { Level } from '../../level/types'
import { writePathMap } from '../../pathmap/write'
import type { Route } from '../../route/types'
import { loadPathMap } from '../../runtime'
import { pathMapOf } from '../../runtime/path-map'
import { flatGround, house, objText, overpass, stairTower } from '../../testing/scenes'
import type { Solid } from '../../testing/solids'
import { buildWorld } from '../../world/level-world'
import type { ImportOptions } from '../import/source'
import { imported } from './imported'

export const sceneLevel = (solids: Solid[], options: ImportOptions = {}) =>
  imported('scene.obj', { 'scene.obj': objText(solids) }, { cellSize: 0.2, ...options }).level

export function edited(level: Level, edit: (draft: Level) => unknown) {
  const draft = structuredClone(level)
  edit(draft)
  return parseLevel(draft)
}

/** `map` asks the editor's own world, and `bake` gives the game's. `at` takes the level's x, y and height. */
export function opened(level: Level) {
  const world = buildWorld(level)
  const map = pathMapOf(world)
  const at = (x: number, y: number, z = 0) => ({ x, y, floor: map.floorAt({ x, y, z })! })
  return { level, world, map, at, bake: () => loadPathMap(JSON.parse(writePathMap(world))) }
}

export type Spot = [x: number, y: number, z: number]

export const VILLAGE = [flatGround(30, 16), ...house(3, 1), ...overpass(2, 11), ...stairTower(22, 5, 2)]
/** Places in it, for `at`. */
export const SPOTS = {
  yard: [1, 1, 0],
  hall: [8, 6, 0],
  bedroom: [5, 6, 3],
  deck: [15, 12.5, 3],
  underpass: [15, 12.5, 0],
  towerTop: [23.2, 6.2, 6.1],
} satisfies Record<string, Spot>

/** At each change of floors, how far the route lies off the line between the points before and after. */
export function bendsAtSeams({ points }: Route) {
  return points.flatMap((point, at) =>
    at > 0 && at < points.length - 2 && point.floor !== points[at + 1].floor
      ? distanceToSegment(point, points[at - 1], points[at + 2])
      : [],
  )
}
