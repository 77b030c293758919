import { indexOfId } from '../../base/input-error'
import { csvFormat } from './csv'
import { detourFormat } from './detour'
import type { ExportFormat } from './format'
import { gltfFormat } from './gltf'
import { godot3Format } from './godot3'
import { godot4Format } from './godot4'
import { navgraphFormat } from './navgraph'
import { navmeshFormat } from './navmesh'
import { objFormat } from './obj'
import { pathMapFormat } from './pathmap'

/** The first is the default. */
export const EXPORT_FORMATS: readonly ExportFormat[] = [
  pathMapFormat,
  navgraphFormat,
  navmeshFormat,
  godot4Format,
  godot3Format,
  detourFormat,
  gltfFormat,
  objFormat,
  csvFormat,
]

export function exportFormat(id?: string): ExportFormat {
  return EXPORT_FORMATS[indexOfId(EXPORT_FORMATS, id, 'format')]
}

/** Every file that an export to `path` writes, that one first. */
export function outputsOf(format: string, path: string): string[] {
  const { companionPath } = exportFormat(format)
  return companionPath ? [path, companionPath(path)] : [path]
}

export function extensionsOf({ extension, variants }: Pick<ExportFormat, 'extension' | 'variants'>): string[] {
  return variants?.map((variant) => variant.extension) ?? [extension]
}

/** The format that a file's name stands for, also before an ending that is there for Unity. Where two share an extension it is the earlier. */
export function formatNamedBy(path: string): ExportFormat | undefined {
  const name = `.${path.replace(/.*[/\\]/, '').toLowerCase()}`.replace(/\.(txt|bytes)$/, '')
  return EXPORT_FORMATS.find((format) => extensionsOf(format).some((extension) => name.endsWith(`.${extension}`)))
}
