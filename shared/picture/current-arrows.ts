/** Where the arrows that show a floor's currents stand. */
import { distance, type Box, type Point } from '../base/geometry'
import { hasCourse, lineOf } from '../level/curve'
import { nameOf } from '../level/defaults'
import { boxAround, boxBetween, boxesTouch, boxOf, growBox } from '../level/edits/hit'
import { toPoint } from '../level/edits/tidy'
import { toCellPoint } from '../level/grid'
import type { StrokeOutline } from '../level/shape-types'
import type { Current } from '../level/types'
import { currentAt } from '../surface/currents'
import type { CurrentVector, Surface } from '../surface/surface'

export interface Arrow {
  /** In world units. */
  at: Point
  current: CurrentVector
}

/** Along a stroke, in as many lanes as it has room for. */
function alongStroke(shape: StrokeOutline, apart: number, view: Box): Point[] {
  const line = lineOf(shape).map(toPoint)
  const lanes = Math.max(1, Math.floor(shape.width / apart))
  const near = growBox(view, shape.width)
  const spots: Point[] = []
  let next = apart / 2
  line.slice(1).forEach((to, index) => {
    const from = line[index]
    const length = distance(from, to)
    const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length]
    if (next < length && !boxesTouch(boxBetween(from, to), near)) next += Math.ceil((length - next) / apart) * apart
    for (; next < length; next += apart) {
      for (let lane = 0; lane < lanes; lane++) {
        const aside = (lane - (lanes - 1) / 2) * apart
        spots.push({ x: from.x + x * next - y * aside, y: from.y + y * next + x * aside })
      }
    }
    next -= length
  })
  return spots
}

/** On a lattice through the middle of a box, as far as that is in view. */
function overBox(box: Box, apart: number, view: Box): Point[] {
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): number[] => {
    const middle = box[axis] + box[side] / 2
    const first = Math.ceil((Math.max(box[axis], view[axis]) - middle) / apart)
    const last = Math.floor((Math.min(box[axis] + box[side], view[axis] + view[side]) - middle) / apart)
    return Array.from({ length: Math.max(0, last - first + 1) }, (_, step) => middle + (first + step) * apart)
  }
  return along('y', 'height').flatMap((y) => along('x', 'width').map((x) => ({ x, y })))
}

/** `apart` is the distance between arrows. Each shows what is baked in its cell, so a current that lies under another has none there. */
export function arrowsIn(surface: Surface, currents: readonly Current[], apart: number, view: Box): Arrow[] {
  return currents
    .filter(({ shape }) => boxesTouch(boxOf(shape), view))
    .flatMap((current) => {
      const { shape } = current
      const isNarrow = shape.type === 'stroke' && hasCourse(shape) && shape.width < 4 * apart
      return (isNarrow ? alongStroke(shape, apart, view) : overBox(boxOf(shape), apart, view)).flatMap((at) => {
        const { x, y } = toCellPoint(surface.grid, at)
        const vector = currentAt(surface, Math.floor(x), Math.floor(y))
        return vector?.name === nameOf(current) && boxesTouch(boxAround(at, 0), view) ? { at, current: vector } : []
      })
    })
}

/** The three points of an arrowhead of this size, round its place. */
export function chevronOf({ x, y }: Point, current: CurrentVector, size: number): Point[] {
  const point = (along: number, aside: number): Point => ({
    x: x + (current.x * along - current.y * aside) * size,
    y: y + (current.y * along + current.x * aside) * size,
  })
  return [point(-0.5, -0.8), point(0.5, 0), point(-0.5, 0.8)]
}
