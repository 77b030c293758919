import { indexOfId } from '../../base/input-error'
import { csvFormat } from './csv'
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
  gltfFormat,
  objFormat,
  csvFormat,
]

export function exportFormat(id?: string): ExportFormat {
  return EXPORT_FORMATS[indexOfId(EXPORT_FORMATS, id, 'format')]
}
