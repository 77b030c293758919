import { newId } from '../../shared/level/edits/ids'
import { currentLevel } from '../document/store'
import { dragEnd, drawPair, endUnder } from './ends'
import type { Tool } from './tool'

export const link: Tool = {
  label: 'Link',
  hint: 'Drag to join two places. For stairs, click the foot, change floor, and click the top.',
  cursor: (input) => (endUnder(input, ['links']) ? 'grab' : 'crosshair'),
  press(input) {
    const grip = endUnder(input, ['links'])
    return grip ? dragEnd(input, grip) : drawPair(input, 'links', { id: newId('link', currentLevel().links) })
  },
}
