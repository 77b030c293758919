import { newThing } from '../../../shared/level/edits/ids'
import { drawPair } from '../../tools/ends'
import { dragMarker, markerUnder } from '../../tools/markers'
import type { Tool } from '../../tools/tool'

export const linkTool: Tool = {
  label: 'Link',
  hint: 'Drag to join two places. For stairs, click the foot, change floor, and click the top.',
  grips: ['links'],
  cursor: (input) => (markerUnder(input) ? 'grab' : 'crosshair'),
  press(editor, input) {
    const grip = markerUnder(input)
    return grip
      ? dragMarker(editor, input, grip)
      : drawPair(editor, input, 'links', newThing('link', editor.level.links))
  },
}
