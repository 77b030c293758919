import { toPoint } from '../../../shared/level/edits/tidy'
import type { DrawnOverlay } from '../../canvas/overlay'
import { drawLabel, fillCased, INK, strokeCased, traceCircle, tracePath } from '../../canvas/pen'
import { sketchOf } from '../../tools/tool'

/** What the tool shows of its gesture. */
export const sketch: DrawnOverlay = {
  id: 'sketch',
  layer: 'marks',
  order: 90,
  draw(pen, { editor, toScreen, scale }) {
    const { marquee, path, readout } = sketchOf(editor).getState()
    const { input } = editor.pointer.getState()
    if (marquee) {
      const { x, y } = toScreen(marquee)
      pen.beginPath()
      pen.rect(x, y, marquee.width * scale, marquee.height * scale)
      fillCased(pen, 'rgb(108 178 255 / 15%)', INK.selected)
    }
    const corners = path?.map(toPoint).map(toScreen) ?? []
    tracePath(pen, corners)
    strokeCased(pen, INK.selected, 1.5)
    for (const corner of corners) {
      traceCircle(pen, corner, 3.5)
      fillCased(pen, 'white')
    }
    if (readout && input) {
      const { x, y } = toScreen(input.point)
      drawLabel(pen, { x: x + 14, y: y + 14 }, [readout])
    }
  },
}
