import type { z } from 'zod'
import { indexOfId, InputError, quote, within } from '../../../base/input-error'
import { parseJson } from '../../../base/json'
import { parseWith } from '../../../base/validation'
import { checkTileCount } from '../../limits'
import type { SourceFile } from '../../source-file'
import { decodeText } from '../../text'
import { levelSchema, projectSchema, type Definitions, type LdtkLayer, type LdtkLevel } from './schema'

export interface LdtkProject {
  definitions: Definitions
  /** A name that several worlds use is `WORLD/LEVEL`. */
  names: string[]
  name: string
  iid?: string
  level: LdtkLevel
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

function readIndex(file: SourceFile): {
  defs: Definitions
  all: { data: Project['levels'][number]; path: string }[]
  named: { id: string }[]
} {
  const { defs, levels, worlds } = parseWith(projectSchema, parseJson(decodeText(file.bytes)))
  const all = [{ identifier: '', levels }, ...worlds].flatMap((world) =>
    world.levels.map((data) => ({ data, path: `${world.identifier}/${data.identifier}` })),
  )
  if (all.length === 0) throw new InputError('the project has no level')
  const uses = new Map<string, number>()
  for (const { data } of all) uses.set(data.identifier, (uses.get(data.identifier) ?? 0) + 1)
  const named = all.map(({ data, path }) => ({ id: uses.get(data.identifier) === 1 ? data.identifier : path }))
  return { defs, all, named }
}

export const listLevels = (file: SourceFile): string[] => readIndex(file).named.map(({ id }) => id)

/** Reads one level: the first, unless `wanted` gives its name, `WORLD/LEVEL` or its iid. */
export function readProject(file: SourceFile, wanted?: string): LdtkProject {
  const { defs, all, named } = readIndex(file)
  const other = all.findIndex(({ data, path }) => wanted !== undefined && (path === wanted || data.iid === wanted))
  const index = other >= 0 ? other : indexOfId(named, wanted, 'level')

  const { data } = all[index]
  const name = named[index].id
  const level = within(`level ${quote(name)}`, () => {
    if (!data.externalRelPath || data.layerInstances) return readLevelData(data)
    const { bytes } = file.open(data.externalRelPath, 'map')
    return within(data.externalRelPath, () => readLevelData(parseJson(decodeText(bytes))))
  })
  return { definitions: defs, names: named.map(({ id }) => id), name, iid: data.iid, level }
}
