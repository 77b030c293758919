import { isInView, outlineOf } from '../../canvas/figure'
import type { DrawnOverlay } from '../../canvas/overlay'
import { INK, strokeCased, traceCircle, tracePath } from '../../canvas/pen'
import { ENDS, figureOf, pairOf } from '../../editor/edits/items'

/** Past this many, the frame alone stands for the selection. */
const MOST_OUTLINES = 1000

export const selectionOverlay: DrawnOverlay = {
  id: 'selection',
  layer: 'marks',
  order: 80,
  draw(pen, scene) {
    const { editor, level, toScreen } = scene
    const items = editor.document.getState().selection
    for (const item of items.length > MOST_OUTLINES ? [] : items) {
      const figure = figureOf(level, item)
      if (figure && isInView(scene, figure)) {
        tracePath(pen, outlineOf(figure).map(toScreen), figure.type !== 'stroke')
        strokeCased(pen, INK.selected, 1.5)
      }
      if (item.kind !== 'routes' && item.kind !== 'links') continue
      for (const end of ENDS) {
        traceCircle(pen, toScreen(pairOf(level, item.kind, item.id)[end]), 10)
        strokeCased(pen, INK.selected, 1.5)
      }
    }
  },
}
