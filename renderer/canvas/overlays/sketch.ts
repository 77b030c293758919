import { toPoint } from '../../../shared/level/edits/tidy'
import { usePointer } from '../../document/pointer'
import { useSketch } from '../../tools/tool'
import type { Overlay } from '../overlay'
import { drawLabel, fillCased, INK, strokeCased, traceCircle, tracePath } from '../pen'

/** What the tool shows of its gesture. */
export const sketch: Overlay = {
  id: 'sketch',
  layer: 'marks',
  watch: useSketch.subscribe,
  draw(context, { toScreen, scale }) {
    const { marquee, path, readout } = useSketch.getState()
    const { input } = usePointer.getState()
    if (marquee) {
      const { x, y } = toScreen(marquee)
      context.beginPath()
      context.rect(x, y, marquee.width * scale, marquee.height * scale)
      fillCased(context, 'rgb(108 178 255 / 15%)', INK.selected)
    }
    const corners = path?.map(toPoint).map(toScreen) ?? []
    tracePath(context, corners)
    strokeCased(context, INK.selected, 1.5)
    for (const corner of corners) {
      traceCircle(context, corner, 3.5)
      fillCased(context, 'white')
    }
    if (readout && input) {
      const { x, y } = toScreen(input.point)
      drawLabel(context, { x: x + 14, y: y + 14 }, [readout])
    }
  },
}
