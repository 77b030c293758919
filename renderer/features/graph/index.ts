import { LayoutGrid, Waypoints } from 'lucide-react'
import { switchCommand } from '../../commands/switch-command'
import type { Feature } from '../feature'
import { graphLegend } from './graph-legend'
import { EDGES, graphOverlay, NODES, tilesWanted } from './graph-overlay'
import { keepCounted, keepTilesFetched } from './graph-state'
import { GraphStatus } from './graph-status'

export const graph: Feature = {
  start(editor) {
    keepTilesFetched(editor, () => tilesWanted(editor))
    keepCounted(editor)
  },
  commands: (editor) => [
    switchCommand(editor, EDGES, { section: 'graph', icon: Waypoints, keys: ['Shift+G'] }),
    switchCommand(editor, NODES, { section: 'graph', icon: LayoutGrid, keys: ['Shift+N'] }),
  ],
  overlays: [graphOverlay, graphLegend],
  slots: { status: GraphStatus },
}
