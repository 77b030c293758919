import type { BoxOutline } from '../../../shared/level/shape-types'
import { addShape, targetFor } from '../../editor/edits/target-layer'
import { drawBox } from '../../tools/box'
import type { Tool } from '../../tools/tool'

function boxTool(type: BoxOutline['type'], label: string, even: string): Tool {
  return {
    label,
    hint: `Drag to draw. Shift makes a ${even}, Alt draws from the centre, Ctrl inverts snapping.`,
    cursor: () => 'crosshair',
    press(editor, input) {
      const { paint } = editor.view.getState()
      const target = targetFor(editor, paint)
      return (
        target && drawBox(editor, input, label, (draft, box) => void addShape(draft, target, { type, paint, ...box }))
      )
    },
  }
}

export const rectangleTool = boxTool('rect', 'Rectangle', 'square')
export const ellipseTool = boxTool('ellipse', 'Ellipse', 'circle')
