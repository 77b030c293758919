import { toPoint } from '../../../shared/level/edits/tidy'
import { usePointer } from '../../document/pointer'
import { activeTool, isToolBusy } from '../../tools/active-tool'
import { brushPoint } from '../../tools/snap'
import { useSketch } from '../../tools/tool'
import type { Overlay } from '../overlay'
import { strokeCased, traceCircle, tracePath } from '../pen'

/** Under the pointer: the brush with the line that a Shift-click would paint, or the agent that a route is for. */
export const brushOutline: Overlay = {
  id: 'brush-outline',
  layer: 'marks',
  watch: usePointer.subscribe,
  draw(context, { level, view, agent, scale, toScreen }) {
    const { input } = usePointer.getState()
    if (!input) return
    if (view.tool === 'route') {
      traceCircle(context, toScreen(input.point), agent.radius * scale)
      strokeCased(context, 'white', 1, [3, 4])
    }
    if (!activeTool().usesBrush || (input.alt && view.tool === 'brush')) return
    const at = toScreen(brushPoint(input))
    traceCircle(context, at, (view.brushSize * level.cellSize * scale) / 2)
    strokeCased(context, 'white', 1)
    const { strokeEnd } = useSketch.getState()
    if (!input.shift || !strokeEnd || isToolBusy()) return
    tracePath(context, [toScreen(toPoint(strokeEnd)), at])
    strokeCased(context, 'white', 1, [3, 4])
  },
}
