import { newThing } from '../../../shared/level/edits/ids'
import { chosenAgent } from '../../editor/view'
import { drawPair } from '../../tools/ends'
import { dragMarker, markerUnder } from '../../tools/markers'
import type { Tool } from '../../tools/tool'

export const routeTool: Tool = {
  label: 'Test route',
  hint: 'Drag from start to goal, then drag either end. An end on a place is tied to it. For a goal on another floor, click each end.',
  grips: ['routes'],
  cursor: (input) => (markerUnder(input) ? 'grab' : 'crosshair'),
  press(editor, input) {
    const grip = markerUnder(input)
    if (grip) return dragMarker(editor, input, grip)
    const { level } = editor
    return drawPair(editor, input, 'routes', { ...newThing('route', level.routes), agent: chosenAgent(editor).id })
  },
}
