import type { Feature } from '../feature'
import { searchCommands } from './commands'
import { searchGround, searchMarks, searchNodes } from './search-overlays'
import { SearchPanel } from './search-panel'
import { keepRecorded } from './watch'

export const search: Feature = {
  start: keepRecorded,
  commands: searchCommands,
  overlays: [searchGround, searchNodes, searchMarks],
  panels: [{ id: 'search', title: 'Search', dock: 'right', Content: SearchPanel }],
}
