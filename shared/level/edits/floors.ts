import type { Point } from '../../base/geometry'
import { LIMITS } from '../../base/limits'
import { placesOf } from '../actors'
import { startingLayers } from '../create'
import { BARRIER, defaultAreas, WATER } from '../defaults'
import { placesInUse } from '../references'
import type { Place } from '../shape-types'
import type { Floor, Level } from '../types'
import { releaseFollowers } from './actors'
import { forgetMissingDoors } from './doors'
import { checkNotLast, checkRoom, newThing, removeItem, renameItem, setList, setOptional, withId } from './ids'
import { handOnSources } from './sources'
import { tidy } from './tidy'

/** Cells between a new floor and the highest ground so far. */
const STOREY = 4

interface OnFloor {
  floor?: string
}

export function floorIdOf(level: Level, thing: OnFloor): string {
  return thing.floor ?? level.floors[0].id
}

/** A point on the first floor does not name it. */
export function placeOn(level: Level, floor: string, { x, y }: Point): Place {
  return floor === level.floors[0].id ? { x, y } : { x, y, floor }
}

/** A new floor is solid, so that it holds only the rooms that are painted on it. */
export function addFloor(level: Level): string {
  checkRoom(level.floors, LIMITS.floors, 'floors')
  const { id, name } = newThing('floor', level.floors)
  const tops = level.floors.map(({ elevation, heightmap, seaLevel = -Infinity }) =>
    Math.max(elevation + Math.max(heightmap?.min ?? 0, heightmap?.max ?? 0), seaLevel),
  )
  const elevation = tidy(Math.max(...tops) + STOREY * level.cellSize)
  level.floors.push({ id, name, base: BARRIER, elevation, layers: startingLayers() })
  return id
}

export function renameFloor(level: Level, from: string, name: string): void {
  const to = renameItem(level.floors, from, name)
  const dismissed = level.dismissed?.flatMap(({ at }) => at ?? []) ?? []
  for (const thing of [...placesInUse(level), ...level.doors, ...dismissed]) if (thing.floor === from) thing.floor = to
}

/** All that stands on it goes with it, and so do the links, routes and goals that lead there. */
export function removeFloor(level: Level, id: string): void {
  checkNotLast(level.floors, 'floor')
  const stays = (thing: OnFloor): boolean => floorIdOf(level, thing) !== id
  level.doors = level.doors.filter(stays)
  level.links = level.links.filter(({ from, to }) => stays(from) && stays(to))
  level.routes = level.routes.filter(({ from, to }) => stays(from) && stays(to))
  level.places = level.places.filter(({ at }) => stays(at))
  if (level.dismissed)
    setList(
      level,
      'dismissed',
      level.dismissed.filter(({ at }) => !at || stays(at)),
    )
  level.pickups = level.pickups.filter(({ at }) => stays(at))
  level.actors = level.actors.filter(({ at }) => stays(at))
  for (const actor of level.actors) if (!placesOf(actor).every(stays)) delete actor.goal
  for (const door of level.doors) if (door.switch && !stays(door.switch)) delete door.switch
  releaseFollowers(level)
  forgetMissingDoors(level)
  handOnSources(level, withId(level.floors, id))
  removeItem(level.floors, id)
}

/** Adds the water area if the level has none. */
export function setSeaLevel(level: Level, floor: string, seaLevel: Floor['seaLevel']): void {
  if (seaLevel !== undefined && !level.areas.some(({ id }) => id === WATER)) {
    level.areas.push(withId(defaultAreas(), WATER))
  }
  setOptional(withId(level.floors, floor), 'seaLevel', seaLevel)
}

/** Whether what is on a floor is drawn in full while another is shown: a bridge and its banks are one picture. */
export function showsOn({ floors }: Level, shown: string, floor: string): boolean {
  return floor === shown || floors.some(({ id, bridge }) => bridge && id === floor)
}
