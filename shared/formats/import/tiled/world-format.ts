import type { z } from 'zod'
import { indexOfId, InputError, within } from '../../../base/input-error'
import { parseJson } from '../../../base/json'
import { checkLimit } from '../../../base/limits'
import { parseWith } from '../../../base/validation'
import { freeId } from '../../../level/edits/ids'
import type { Named } from '../../../level/types'
import { SOURCE_LIMITS } from '../../limits'
import { extensionOf, stemOfFile, type SourceFile } from '../../source-file'
import { decodeText } from '../../text'
import { ALL_LEVELS, type ImportFormat, type Source } from '../source'
import { worldSource } from '../world'
import { readTiledSource, tiledFormat } from './format'
import { worldSchema } from './schema'

/** Tiled's `.world`: maps that are listed with their places, or found by a pattern of their names. */
type Placed = z.output<typeof worldSchema>['maps']

function matchPattern(file: SourceFile, pattern: z.output<typeof worldSchema>['patterns'][number]): Placed {
  // These can take for ever on a name that does not match.
  if (/\)[*+{]/.test(pattern.regexp) || pattern.regexp.split(/[*+{]/).length > 5)
    throw new InputError('regexp: may repeat at most four things, and no group')
  let regexp: RegExp
  try {
    regexp = new RegExp(pattern.regexp)
  } catch {
    throw new InputError('regexp: not a regular expression')
  }
  return (file.list?.('.') ?? []).flatMap((fileName) => {
    if (!tiledFormat.extensions.includes(extensionOf(fileName))) return []
    const [column, row] = regexp.exec(fileName)?.slice(1).map(Number) ?? []
    const place = { x: column * pattern.multiplierX + pattern.offsetX, y: row * pattern.multiplierY + pattern.offsetY }
    return Number.isFinite(place.x + place.y) ? { fileName, ...place } : []
  })
}

function listMaps(file: SourceFile): (Placed[number] & Named)[] {
  const { maps, patterns } = parseWith(worldSchema, parseJson(decodeText(file.bytes)))
  const all = [
    ...maps,
    ...patterns.flatMap((pattern, at) => within(`patterns[${at}]`, () => matchPattern(file, pattern))),
  ]
  if (all.length === 0) throw new InputError('the world has no map')
  // One map may lie at several places, or be saved in two formats.
  const named: (Placed[number] & Named)[] = []
  for (const map of all) named.push({ ...map, id: freeId(stemOfFile(map.fileName), named) })
  return named
}

/** Each map counts its objects from 1, and two may use one name. */
function withOwnObjects(source: Source, name: string): Source {
  const own = (key: string): string => `${name}/${key}`
  return {
    ...source,
    draw(mapping, options) {
      const drawing = source.draw(mapping, options)
      const objects = drawing.objects?.map((object) => ({
        ...object,
        key: own(object.key),
        id: own(object.id),
        references: object.references.map(own),
      }))
      return { ...drawing, objects }
    },
  }
}

export const tiledWorldFormat: ImportFormat = {
  id: 'tiled-world',
  label: 'Tiled world',
  extensions: ['world'],
  read(file, options) {
    const { level = ALL_LEVELS } = options
    const maps = listMaps(file)
    const levels = maps.map(({ id }) => id)
    let tiles = 0
    const read = ({ fileName }: Placed[number]): Source => {
      const map = file.open(fileName, 'map')
      const source = within(fileName, () => readTiledSource(map, options))
      for (const { kind, count = 0 } of source.found) tiles += kind === 'layer' ? count : 0
      checkLimit(tiles, SOURCE_LIMITS.tiles, 'the number of tiles in all maps')
      return source
    }
    if (level !== ALL_LEVELS) return { ...read(maps[indexOfId(maps, level, 'map')]), levels, level }
    return {
      ...worldSource(
        maps.map((map) => ({ ...map, name: map.id, depth: 0, source: withOwnObjects(read(map), map.id) })),
      ),
      levels,
    }
  },
}
