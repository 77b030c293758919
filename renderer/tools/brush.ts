import { addShape, targetFor } from '../document/target-layer'
import { useView } from '../document/view'
import { eraser } from './eraser'
import { picker } from './picker'
import { drawStroke } from './stroke'
import type { Tool } from './tool'

export const brush: Tool = {
  label: 'Brush',
  hint: 'Drag to paint. Shift-click for a straight line, Alt-click to pick a paint, right button to erase.',
  cursor: (input) => (input.alt ? picker.cursor(input) : 'crosshair'),
  usesBrush: true,
  press(input) {
    if (input.rightButton) return eraser.press(input)
    if (input.alt) return picker.press(input)
    const { paint } = useView.getState()
    const target = targetFor(paint)
    if (!target) return undefined
    return drawStroke(input, {
      label: 'Brush',
      apply: (draft, stroke) => void addShape(draft, target, { ...stroke, paint }),
    })
  },
}
