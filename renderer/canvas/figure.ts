import type { Point } from '../../shared/base/geometry'
import { boxOf, pathOf } from '../../shared/level/edits/hit'
import { toPoint } from '../../shared/level/edits/tidy'
import type { Figure } from '../editor/edits/items'
import type { Viewport } from '../editor/viewport'

/** The line round a shape, along the middle of a stroke, or round the box of some tiles. */
export function outlineOf(figure: Figure): Point[] {
  const path = pathOf(figure.type === 'tiles' ? { ...boxOf(figure), type: 'rect' } : figure)
  // A line needs two points to be drawn at all.
  return (path.length === 1 ? [path[0], path[0]] : path).map(toPoint)
}

export function isInView({ toScreen, scale, width, height }: Viewport, figure: Figure): boolean {
  const box = boxOf(figure)
  const { x, y } = toScreen(box)
  return x <= width && y <= height && x + box.width * scale >= 0 && y + box.height * scale >= 0
}
