import type { z } from 'zod'
import { InputError, within } from '../../../base/input-error'
import { isRecord, parseJson } from '../../../base/json'
import { parseWith } from '../../../base/validation'
import { extensionOf, type SourceFile } from '../../source-file'
import { decodeText } from '../../text'
import { isFirstEdition, type ReadOptions } from '../source'
import { projectSchema, type ObjectData } from './schema'
import type { Described } from './types'

/** Classes and properties, with the members of class properties, and the defaults from the project file. */
export type Describe = (data: Pick<ObjectData, 'type' | 'class' | 'properties'>) => Described

/** By class, each member's value under its dotted path. */
type Defaults = (className: string | undefined) => [string, string][]

const NO_PROPERTIES: Described['properties'] = new Map()
const FOLDERS_UP = ['.', '..', '../..', '../../..', '../../../..']
const DEEPEST = 4
const MOST_DEFAULTS = 256

function flatten(name: string, value: unknown): [string, string][] {
  if (isRecord(value)) return Object.entries(value).flatMap(([member, inner]) => flatten(`${name}.${member}`, inner))
  return typeof value === 'object' || value === undefined ? [] : [[name, String(value)]]
}

const under = (name: string, members: [string, string][]): [string, string][] =>
  members.map(([path, value]) => [`${name}.${path}`, value])

/** The nearest project file, beside the map or above it. */
function readClasses(
  file: SourceFile,
  warn: (message: string) => void,
): z.output<typeof projectSchema>['propertyTypes'] {
  const projectsIn = (folder: string): string[] =>
    file.list?.(folder).filter((name) => extensionOf(name) === 'tiled-project') ?? []
  const folder = FOLDERS_UP.find((each) => projectsIn(each).length > 0)
  if (folder === undefined) return []
  const name = `${folder}/${projectsIn(folder)[0]}`
  try {
    const { bytes } = file.open(name, 'tileset')
    return within(name, () => parseWith(projectSchema, parseJson(decodeText(bytes)))).propertyTypes
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    warn(`${error.message}; the defaults of its classes are left out`)
    return []
  }
}

function defaultsFor(file: SourceFile, warn: (message: string) => void): Defaults {
  const classes = new Map(
    readClasses(file, warn)
      .filter(({ name }) => name)
      .map(({ name, members }) => [name, members]),
  )
  const known = new Map<string, [string, string][]>()
  const defaults = (className = '', depth = 0): [string, string][] => {
    const key = `${depth} ${className}`
    const values =
      known.get(key) ??
      (classes.get(className) ?? [])
        .flatMap(({ name, propertyType, value }) => [
          ...(depth < DEEPEST ? under(name, defaults(propertyType, depth + 1)) : []),
          ...flatten(name, value),
        ])
        .slice(0, MOST_DEFAULTS)
    known.set(key, values)
    return values
  }
  return (className) => defaults(className)
}

/** The class is `type`, except in Tiled 1.9. Of two properties with one name, the later holds. */
export function describer(file: SourceFile, options: ReadOptions, warn: (message: string) => void): Describe {
  const isPlain = isFirstEdition(options)
  const defaults = isPlain ? () => [] : defaultsFor(file, warn)
  return (data) => {
    const className = data.class || data.type || ''
    const own = data.properties.flatMap(({ name, propertytype, value }) =>
      isPlain && isRecord(value) ? [] : [...under(name, defaults(propertytype)), ...flatten(name, value)],
    )
    const all = [...defaults(className), ...own]
    return { className, own, properties: all.length > 0 ? new Map(all) : NO_PROPERTIES }
  }
}
