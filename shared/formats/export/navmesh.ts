import { navmeshChunks } from '../../navmesh/file'
import type { ExportFormat } from './format'
import { meshToExport } from './mesh'

export const navmeshFormat: ExportFormat = {
  id: 'navmesh',
  label: 'Navmesh',
  summary: 'Convex polygons with their neighbours, costs, doors and links.',
  extension: 'navmesh.json',
  perAgent: true,
  write(request) {
    const { mesh, notes } = meshToExport(request)
    return { content: navmeshChunks(mesh), notes }
  },
}
