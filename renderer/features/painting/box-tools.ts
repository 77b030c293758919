import type { BoxOutline } from '../../../shared/level/shape-types'
import { chosenInk } from '../../editor/edits/ink'
import { drawBox } from '../../tools/box'
import type { Tool } from '../../tools/tool'

function boxTool(type: BoxOutline['type'], label: string, even: string): Tool {
  return {
    label,
    hint: `Drag to draw. Shift makes a ${even}, Alt draws from the centre, Ctrl inverts snapping.`,
    cursor: () => 'crosshair',
    press(editor, input) {
      const ink = chosenInk(editor)
      return ink && drawBox(editor, input, label, (draft, box) => void ink(draft, { type, ...box }))
    },
  }
}

export const rectangleTool = boxTool('rect', 'Rectangle', 'square')
export const ellipseTool = boxTool('ellipse', 'Ellipse', 'circle')
