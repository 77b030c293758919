import { navgraphChunks } from '../../pathmap/navgraph'
import { walkerOf } from '../../world/world'
import type { ExportFormat } from './format'
import { noteIf, placeNotes, speedNotes } from './notes'

export const navgraphFormat: ExportFormat = {
  id: 'navgraph',
  label: 'Navgraph',
  summary: 'Nodes and directed edges with their costs, for any graph library.',
  extension: 'navgraph.json',
  perAgent: true,
  write: ({ level, world, agent }) => ({
    content: navgraphChunks(world, agent),
    notes: [
      ...noteIf(level.doors.length > 0, 'A navgraph cannot switch doors: each stays as the level has it.'),
      ...speedNotes(walkerOf(world, agent, 0), 'A navgraph'),
      ...placeNotes(level, 'A navgraph'),
    ],
  }),
}
