/** Keeps what a map draws from reaching past its edge. */
import type { Pair } from '../../base/geometry'
import { boxCorners, shapeBox } from '../../level/bounds'
import { BARRIER } from '../../level/defaults'
import type { Outline } from '../../level/shape-types'
import type { Mark } from './source'
import { ellipsePoints, tidy } from './transform'

function pointsOf(outline: Outline): Pair[] {
  if ('points' in outline) return outline.points
  return outline.type === 'rect' ? boxCorners(outline) : ellipsePoints(outline)
}

/** The part on the right of a line. Points that all lie there are given back as they are. */
function cut(points: Pair[], [fromX, fromY]: Pair, [toX, toY]: Pair): Pair[] {
  const depths = points.map(([x, y]) => (toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX))
  if (depths.every((depth) => depth >= 0)) return points
  return points.flatMap(([x, y], at): Pair[] => {
    const next = (at + 1) % points.length
    const share = depths[at] / (depths[at] - depths[next])
    const crossing: Pair = [tidy(x + share * (points[next][0] - x)), tidy(y + share * (points[next][1] - y))]
    const own: Pair[] = depths[at] >= 0 ? [[x, y]] : []
    return depths[at] * depths[next] < 0 ? [...own, crossing] : own
  })
}

/** `edge` is convex and runs clockwise. A barrier polygon stays whole, since a cut could join its arms along the edge. */
export function clipMark(mark: Exclude<Mark, { type: 'raster' }>, edge: Outline): (typeof mark)[] {
  if (mark.type === 'stroke' || (mark.type === 'polygon' && mark.paint === BARRIER)) return [mark]
  const whole = pointsOf(mark)
  const points = pointsOf(edge).reduce((left, from, at, all) => cut(left, from, all[(at + 1) % all.length]), whole)
  if (points === whole) return [mark]
  const part = { type: 'polygon', paint: mark.paint, points } as const
  return points.length >= 3 && shapeBox(part).width * shapeBox(part).height > 0 ? [part] : []
}
