import { boxOf, pathOf } from '../../shared/level/edits/hit'
import { toPoint } from '../../shared/level/edits/tidy'
import type { Figure } from '../document/items'
import { tracePath } from './pen'
import type { Viewport } from './viewport'

/** Makes the path round a shape, along the middle of a stroke, or round the box of some tiles. */
export function traceFigure(context: CanvasRenderingContext2D, { toScreen }: Viewport, figure: Figure): void {
  const path = pathOf(figure.type === 'tiles' ? { ...boxOf(figure), type: 'rect' } : figure)
  // A line needs two points to be drawn at all.
  const points = path.length === 1 ? [path[0], path[0]] : path
  tracePath(context, points.map(toPoint).map(toScreen), figure.type !== 'stroke')
}

export function isInView({ toScreen, scale, width, height }: Viewport, figure: Figure): boolean {
  const box = boxOf(figure)
  const { x, y } = toScreen(box)
  return x <= width && y <= height && x + box.width * scale >= 0 && y + box.height * scale >= 0
}
