import { chosenInk } from '../../editor/edits/ink'
import { drawStroke } from '../../tools/stroke'
import type { Tool } from '../../tools/tool'
import { eraserTool } from './eraser'
import { pickerTool } from './picker'

export const brushTool: Tool = {
  label: 'Brush',
  hint: 'Drag to paint. Shift-click for a straight line, Alt-click to pick a paint, right button to erase.',
  cursor: (input) => (input.alt ? pickerTool.cursor(input) : 'crosshair'),
  usesBrush: true,
  press(editor, input) {
    if (input.rightButton) return eraserTool.press(editor, input)
    if (input.alt) return pickerTool.press(editor, input)
    const ink = chosenInk(editor)
    return ink && drawStroke(editor, input, { label: 'Brush', apply: ink })
  },
}
