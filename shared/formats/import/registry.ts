import { indexOfId, InputError } from '../../base/input-error'
import { SOURCE_LIMITS } from '../limits'
import { extensionOf, type SourceFile } from '../source-file'
import { footprintsFormat } from './footprints'
import { gridFormat, jsonGridFormat } from './grid'
import { heightmapFormat } from './heightmap'
import { ldtkFormat } from './ldtk/format'
import { maskFormat } from './mask'
import { movingAiFormat } from './moving-ai'
import { rosFormat } from './ros'
import { gltfFormat, objFormat } from './scene/format'
import type { ImportFormat, LoadedSource, ReadOptions } from './source'
import { tiledFormat } from './tiled/format'
import { tiledWorldFormat } from './tiled/world-format'

/** Of the formats that share an extension, the first that recognises the file reads it. */
export const IMPORT_FORMATS: readonly ImportFormat[] = [
  ldtkFormat,
  tiledFormat,
  tiledWorldFormat,
  heightmapFormat,
  maskFormat,
  rosFormat,
  footprintsFormat,
  gridFormat,
  jsonGridFormat,
  movingAiFormat,
  gltfFormat,
  objFormat,
]

export function importFormatOf(file: SourceFile, options: ReadOptions = {}): ImportFormat | undefined {
  const extension = extensionOf(file.name)
  return IMPORT_FORMATS.find(
    (each) => each.extensions.includes(extension) && (each.recognises?.(file, options) ?? true),
  )
}

/** Reads a file once, by the format with the id `formatId` or else by its name and its start. */
export function readSource(file: SourceFile, options: ReadOptions = {}, formatId?: string): LoadedSource {
  const format =
    formatId === undefined
      ? importFormatOf(file, options)
      : IMPORT_FORMATS[indexOfId(IMPORT_FORMATS, formatId, 'format')]
  if (!format) {
    const extensions = new Set(IMPORT_FORMATS.flatMap((each) => each.extensions))
    throw new InputError(`not a kind of file that Navpaint reads (.navlevel, .${[...extensions].join(', .')})`)
  }
  if (options.as !== undefined && options.as !== format.id) throw new InputError(`cannot be read as a ${options.as}`)
  if (file.bytes.length === 0) throw new InputError('the file is empty')
  const source = format.read(file, options)
  if (options.level !== undefined && !source.levels) throw new InputError('holds one level only, so none can be chosen')
  for (const { folder, name } of source.images?.slice(0, SOURCE_LIMITS.files / 2) ?? []) folder.mention?.(name)
  return { source, format: format.id, file: file.name, raw: options.raw }
}
