import { navgraphChunks } from '../../pathmap/navgraph'
import type { ExportFormat } from './format'

export const navgraphFormat: ExportFormat = {
  id: 'navgraph',
  label: 'Navgraph',
  summary: 'Nodes and directed edges with their costs, for any graph library.',
  extension: 'navgraph.json',
  perAgent: true,
  write: ({ level, world, agent }) => ({
    content: navgraphChunks(world, agent),
    notes: level.doors.length === 0 ? [] : ['A navgraph cannot switch doors: each stays as the level has it.'],
  }),
}
