import { writePathMap } from '../../pathmap/write'
import type { ExportFormat } from './format'
import { noteIf } from './notes'

export const pathMapFormat: ExportFormat = {
  id: 'pathmap',
  label: 'Path map',
  summary: 'The whole level, for the runtime: the game finds the same routes.',
  extension: 'pathmap.json',
  perAgent: false,
  hasAxes: true,
  write: ({ level, world, agent }) => ({
    content: writePathMap(world, level.axes),
    notes: noteIf(agent !== undefined, 'A path map holds every agent, not only the one named.'),
  }),
}
