import { indexOfId } from '../../level/input-error'
import type { ExportFormat } from './format'
import { navgraphFormat } from './navgraph'
import { pathMapFormat } from './pathmap'

/** The first is the default. */
export const EXPORT_FORMATS: readonly ExportFormat[] = [pathMapFormat, navgraphFormat]

export function exportFormat(id?: string): ExportFormat {
  return EXPORT_FORMATS[indexOfId(EXPORT_FORMATS, id, 'format')]
}
