import { changeDock } from '../../editor/docks'
import type { Editor } from '../../editor/editor'
import { beginGesture, commitGesture } from '../../editor/history'
import { chosenFloor } from '../../editor/view'
import type { PointerInput, Tool } from '../../tools/tool'
import { checksOf } from './checks-state'

function measureFrom(editor: Editor, { point }: PointerInput): void {
  checksOf(editor).setState({ analysis: 'costs', origin: { ...point, floor: chosenFloor(editor).id } })
}

export const reachTool: Tool = {
  label: 'Cost from a point',
  hint: 'Click or drag to see what it costs to get everywhere from a point.',
  cursor: () => 'crosshair',
  press(editor, input) {
    beginGesture(editor, 'Cost from a point')
    measureFrom(editor, input)
    changeDock('right', { panel: 'analysis' })
    return { move: (input) => measureFrom(editor, input), release: () => commitGesture(editor) }
  },
}
