import type { Point } from '../../../shared/base/geometry'
import { ENDS, figureOf } from '../../document/items'
import { useDocument } from '../../document/store'
import { pairOf } from '../../tools/ends'
import { handlesOf, pointOnFrame, type Handle } from '../../tools/handles'
import { isInView, traceFigure } from '../figure'
import type { Overlay } from '../overlay'
import { fillCased, INK, strokeCased, traceCircle, tracePath } from '../pen'

/** Past this many, the frame alone stands for the selection. */
const MOST_OUTLINES = 1000
const CORNERS: Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
]

function drawHandle(context: CanvasRenderingContext2D, kind: Handle['kind'], at: Point): void {
  if (kind === 'resize') {
    context.beginPath()
    context.rect(Math.round(at.x) - 3.5, Math.round(at.y) - 3.5, 7, 7)
  } else traceCircle(context, at, { rotate: 4.5, point: 3.5, midpoint: 2.5 }[kind])
  if (kind === 'midpoint') fillCased(context, INK.selected)
  else fillCased(context, 'white', '#2a6bc9')
}

export const selection: Overlay = {
  id: 'selection',
  layer: 'marks',
  draw(context, scene) {
    const { level, view, scale, toScreen } = scene
    const items = useDocument.getState().selection
    for (const item of items.length > MOST_OUTLINES ? [] : items) {
      const figure = figureOf(level, item)
      if (figure && isInView(scene, figure)) {
        traceFigure(context, scene, figure)
        strokeCased(context, INK.selected, 1.5)
      }
      if (item.kind !== 'routes' && item.kind !== 'links') continue
      for (const end of ENDS) {
        traceCircle(context, toScreen(pairOf(level, item.kind, item.id)[end]), 10)
        strokeCased(context, INK.selected, 1.5)
      }
    }
    if (view.tool !== 'select') return
    const { frame, handles } = handlesOf(level, items, 1 / scale)
    if (!frame) return
    tracePath(
      context,
      CORNERS.map((corner) => toScreen(pointOnFrame(frame, corner))),
      true,
    )
    const turner = handles.find(({ kind }) => kind === 'rotate')
    if (turner) {
      const [from, to] = [pointOnFrame(frame, { x: 0, y: -1 }), turner.at].map(toScreen)
      context.moveTo(from.x, from.y)
      context.lineTo(to.x, to.y)
    }
    strokeCased(context, INK.selected, 1)
    for (const { kind, at } of handles) drawHandle(context, kind, toScreen(at))
  },
}
