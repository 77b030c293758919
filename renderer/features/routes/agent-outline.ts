import type { DrawnOverlay } from '../../canvas/overlay'
import { strokeCased, traceCircle } from '../../canvas/pen'
import { routeTool } from './route-tool'

/** Under the pointer, the agent that a new route would be for. */
export const agentOutline: DrawnOverlay = {
  id: 'agent-outline',
  layer: 'marks',
  order: 95,
  draw(pen, { editor, tool, agent, scale, toScreen }) {
    const { input } = editor.pointer.getState()
    if (!input || tool !== routeTool) return
    traceCircle(pen, toScreen(input.point), agent.radius * scale)
    strokeCased(pen, 'white', 1, [3, 4])
  },
}
