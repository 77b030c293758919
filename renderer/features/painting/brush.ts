import { addShape, targetFor } from '../../editor/edits/target-layer'
import type { Tool } from '../../tools/tool'
import { eraserTool } from './eraser'
import { pickerTool } from './picker'
import { drawStroke } from './stroke'

export const brushTool: Tool = {
  label: 'Brush',
  hint: 'Drag to paint. Shift-click for a straight line, Alt-click to pick a paint, right button to erase.',
  cursor: (input) => (input.alt ? pickerTool.cursor(input) : 'crosshair'),
  usesBrush: true,
  press(editor, input) {
    if (input.rightButton) return eraserTool.press(editor, input)
    if (input.alt) return pickerTool.press(editor, input)
    const { paint } = editor.view.getState()
    const target = targetFor(editor, paint)
    if (!target) return undefined
    return drawStroke(editor, input, {
      label: 'Brush',
      apply: (draft, stroke) => void addShape(draft, target, { ...stroke, paint }),
    })
  },
}
