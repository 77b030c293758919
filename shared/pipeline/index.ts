/** `navpaint/level`: what the command line does, for a pipeline or a level generator. It touches no file itself. */
import { InputError, quote, within } from '../base/input-error'
import { checkLevel, type LevelCheck } from '../checks/check-level'
import { explainRoute } from '../checks/explain'
import type { Finding } from '../checks/finding'
import { decodeHeights } from '../formats/image/heights'
import { createLevel } from '../level/create'
import { parseLevel, readLevel as readText } from '../level/read'
import type { Level } from '../level/types'
import { writeLevel as writeText } from '../level/write'
import { buildNavMesh } from '../navmesh/build'
import { navmeshChunks } from '../navmesh/file'
import type { NavMesh, Polygon } from '../navmesh/types'
import type { PathMapFile } from '../pathmap/types'
import { writePathMap } from '../pathmap/write'
import type { RouteQuery } from '../route/types'
import type { HeightImage } from '../surface/heights'
import { buildWorld, type LevelWorld } from '../world/level-world'

export type { Outline, PenaltyShape, Place, Shape } from '../level/shape-types'
export type { Agent, Area, Current, Door, Floor, Layer, Link, NamedPlace, Penalty, SavedRoute } from '../level/types'
export type { Finding, Level, LevelCheck, PathMapFile, RouteQuery }
export { createLevel }

export interface Files {
  /** Gives the bytes of a heightmap, by the name that the level has for it. */
  readFile?: (name: string) => Uint8Array
}

export type NavMeshFile = { format: string; version: number; polygons: Omit<Polygon, 'triangles'>[] } & Pick<
  NavMesh,
  'agent' | 'vertices' | 'links' | 'doors'
>

/** Takes a level's text or its parsed JSON. A bad one throws an error named `InputError`, with the place and the cause. */
export function readLevel(json: string | object): Level {
  return typeof json === 'string' ? readText(json) : parseLevel(json)
}

/** The text that the editor would save. */
export function writeLevel(level: Level): string {
  return writeText(parseLevel(level))
}

/** The level is checked again, since code may have changed it. */
function worldOf(given: Level, { readFile }: Files): LevelWorld {
  const level = parseLevel(given)
  const images = new Map<string, HeightImage>()
  for (const { file, raw } of level.floors.flatMap(({ heightmap }) => heightmap ?? [])) {
    if (!readFile)
      throw new InputError(`the level has the heightmap ${quote(file)}: pass { readFile } to give its bytes`)
    images.set(
      file,
      within(file, () => decodeHeights({ name: file, bytes: readFile(file) }, raw)),
    )
  }
  return buildWorld(level, images)
}

/** What `navpaint bake` writes, as an object. */
export function bake(level: Level, files: Files = {}): PathMapFile {
  const world = worldOf(level, files)
  return JSON.parse(writePathMap(world, world.level.axes))
}

/** What `navpaint check --json` says of one level. */
export function check(level: Level, files: Files = {}): LevelCheck & { passed: boolean } {
  const checked = checkLevel(worldOf(level, files))
  return { passed: checked.routes.every(({ passed }) => passed), ...checked }
}

/** What is in the way of a route; nothing if there is one. */
export function explain(level: Level, query: RouteQuery, files: Files = {}): Finding[] {
  return explainRoute(worldOf(level, files), query)
}

/** What `navpaint bake --format navmesh` writes, as an object. */
export function bakeNavMesh(level: Level, options: Files & { agent?: string } = {}): NavMeshFile {
  return JSON.parse([...navmeshChunks(buildNavMesh(worldOf(level, options), options.agent))].join(''))
}
