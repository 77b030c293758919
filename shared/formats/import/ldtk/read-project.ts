import type { z } from 'zod'
import type { Point } from '../../../base/geometry'
import { indexOfId, InputError, quote, within } from '../../../base/input-error'
import { parseJson } from '../../../base/json'
import { parseWith } from '../../../base/validation'
import { checkTileCount } from '../../limits'
import type { SourceFile } from '../../source-file'
import { decodeText } from '../../text'
import { ALL_LEVELS } from '../source'
import { levelSchema, projectSchema, type Definitions, type LdtkLayer, type LdtkLevel } from './schema'

export interface LdtkRoom {
  definitions: Definitions
  level: LdtkLevel
}

export interface LdtkProject {
  /** A name that several worlds use is `WORLD/LEVEL`. */
  names: string[]
  rooms: (LdtkRoom & Point & { name: string; iid?: string; depth: number })[]
  isWorld: boolean
  warnings: string[]
}

function checkValues({ __type, __cWid, __cHei, intGridCsv }: LdtkLayer): void {
  if (__type !== 'IntGrid') return
  checkTileCount(__cWid, __cHei)
  if (intGridCsv.length !== __cWid * __cHei) {
    throw new InputError(`intGridCsv: holds ${intGridCsv.length} values, but the layer’s size needs ${__cWid * __cHei}`)
  }
  const bad = intGridCsv.findIndex((value) => typeof value !== 'number' || value >>> 0 !== value)
  if (bad >= 0) throw new InputError(`intGridCsv[${bad}]: must be a whole number from 0`)
}

function readLevelData(data: unknown): LdtkLevel {
  const level = parseWith(levelSchema, data)
  for (const layer of level.layerInstances) within(`layer ${quote(layer.__identifier)}`, () => checkValues(layer))
  return level
}

type Project = z.infer<typeof projectSchema>

interface Entry {
  data: Project['levels'][number]
  world: Project['worlds'][number]
  path: string
  id: string
}

/** A folder of levels asks one file for each of them. */
const projects = new WeakMap<SourceFile, Project>()

function readIndex(file: SourceFile): { defs: Definitions; all: Entry[] } {
  const project = projects.get(file) ?? parseWith(projectSchema, parseJson(decodeText(file.bytes)))
  projects.set(file, project)
  const { defs, levels, worlds, worldLayout } = project
  const all = [{ identifier: '', levels, worldLayout }, ...worlds].flatMap((world) =>
    world.levels.map((data) => ({ data, world, path: `${world.identifier}/${data.identifier}` })),
  )
  if (all.length === 0) throw new InputError('the project has no level')
  const uses = new Map<string, number>()
  for (const { data } of all) uses.set(data.identifier, (uses.get(data.identifier) ?? 0) + 1)
  return {
    defs,
    all: all.map((entry) => ({
      ...entry,
      id: uses.get(entry.data.identifier) === 1 ? entry.data.identifier : entry.path,
    })),
  }
}

export const listLevels = (file: SourceFile): string[] => readIndex(file).all.map(({ id }) => id)

function readEntry(file: SourceFile, { data, id }: Entry): LdtkLevel {
  return within(`level ${quote(id)}`, () => {
    if (!data.externalRelPath || data.layerInstances) return readLevelData(data)
    const { bytes } = file.open(data.externalRelPath, 'map')
    return within(data.externalRelPath, () => readLevelData(parseJson(decodeText(bytes))))
  })
}

/** Reads the first level, unless `wanted` gives a name, `WORLD/LEVEL` or an iid; or all of a world, for `all` or `WORLD/all`. */
export function readProject(file: SourceFile, wanted?: string): LdtkProject {
  const { defs: definitions, all } = readIndex(file)
  const named = all.find(({ data, path, id }) => wanted !== undefined && [id, path, data.iid].includes(wanted))
  const world = named
    ? undefined
    : all.find(({ world: { identifier } }) => wanted === ALL_LEVELS || wanted === `${identifier}/${ALL_LEVELS}`)?.world
  const entries = world ? all.filter((entry) => entry.world === world) : [named ?? all[indexOfId(all, wanted, 'level')]]
  // A linear world gives its levels no place, so they are laid end to end.
  const end = { x: 0, y: 0 }
  const rooms = entries.map((entry) => {
    const { iid, worldX, worldY, worldDepth } = entry.data
    const level = readEntry(file, entry)
    const corner = world?.worldLayout?.startsWith('Linear') ? { ...end } : { x: worldX, y: worldY }
    if (world?.worldLayout === 'LinearVertical') end.y += level.pxHei
    else end.x += level.pxWid
    return { definitions, level, name: entry.id, iid, depth: worldDepth, ...corner }
  })
  const other = world && wanted === ALL_LEVELS && all.find((entry) => entry.world !== world)?.world.identifier
  const warnings = other
    ? [`only its first world was read; the level ${quote(`${other}/${ALL_LEVELS}`)} is the next`]
    : []
  return { names: all.map(({ id }) => id), rooms, isWorld: world !== undefined, warnings }
}
