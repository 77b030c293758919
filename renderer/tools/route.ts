import { newId } from '../../shared/level/edits/ids'
import { currentLevel } from '../document/store'
import { chosenAgent } from '../document/view'
import { dragEnd, drawPair, endUnder } from './ends'
import type { Tool } from './tool'

export const route: Tool = {
  label: 'Test route',
  hint: 'Drag from start to goal, then drag either end. For a goal on another floor, click each end.',
  cursor: (input) => (endUnder(input, ['routes']) ? 'grab' : 'crosshair'),
  press(input) {
    const grip = endUnder(input, ['routes'])
    if (grip) return dragEnd(input, grip)
    const level = currentLevel()
    return drawPair(input, 'routes', { id: newId('route', level.routes), agent: chosenAgent(level).id })
  },
}
