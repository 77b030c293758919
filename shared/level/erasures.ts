/** An erasure is a shape of the paint `erase`. An attached one belongs to the shape before it; a loose one clears its layer. */
import { ERASE } from './defaults'
import type { Shape } from './shape-types'

export function isErasure(shape: Shape): boolean {
  if (shape.type !== 'tiles') return shape.paint === ERASE
  const paints = Object.values(shape.legend)
  return paints.length > 0 && paints.every((paint) => paint === ERASE)
}

export const isAttached = (shape: Shape): boolean => shape.erasesPrevious === true && isErasure(shape)

/** The erasures that belong to the shape at `index`. They follow it in its layer. */
export function erasuresOf(shapes: readonly Shape[], index: number): Shape[] {
  let end = index + 1
  while (end < shapes.length && isAttached(shapes[end])) end++
  return shapes.slice(index + 1, end)
}
