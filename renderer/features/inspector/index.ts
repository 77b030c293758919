import { putPanelAway, showPanel } from '../../editor/shown-panels'
import { activeTool, toolStateOf } from '../../tools/active-tool'
import { selectTool } from '../../tools/select'
import type { Feature } from '../feature'
import { Inspector } from './inspector'

export const inspector: Feature = {
  start(editor) {
    // What the designer selects comes up, but not a route that is only being placed or watched.
    editor.document.subscribe(({ selection }, previous) => {
      const isSelecting = activeTool(editor) === selectTool
      if (selection !== previous.selection && selection.some(({ kind }) => isSelecting || kind !== 'routes'))
        showPanel('inspector')
    })
    // Another tool leaves the inspector empty, so the panel that it displaced comes back.
    toolStateOf(editor).subscribe(({ tool }) => tool !== selectTool && putPanelAway('inspector'))
    editor.closed.addEventListener('abort', () => putPanelAway('inspector'))
  },
  panels: [{ id: 'inspector', title: 'Inspector', group: 'upper', Content: Inspector }],
}
