/** A current that runs along a painted stroke has that stroke's points, one way or the other. */
import type { Pair } from '../../base/geometry'
import { hasCourse } from '../curve'
import type { Outline, StrokeOutline, TilesShape } from '../shape-types'
import type { Current } from '../types'

function wayAlong({ shape }: Current, stroke: Outline | TilesShape): 1 | -1 | undefined {
  if (shape.type !== 'stroke' || stroke.type !== 'stroke' || shape.points.length !== stroke.points.length)
    return undefined
  const matches = (points: readonly Pair[]): boolean =>
    points.every(([x, y], at) => x === shape.points[at][0] && y === shape.points[at][1])
  return matches(stroke.points) ? 1 : matches(stroke.points.toReversed()) ? -1 : undefined
}

export function courseAlong({ width, points, curved }: StrokeOutline, way: 1 | -1 = 1): StrokeOutline {
  return { type: 'stroke', width, points: way > 0 ? points : points.toReversed(), ...(curved && { curved }) }
}

/** Keeps the currents of a stroke on it, as it changes. */
export function followStroke(currents: Current[], before: Outline | TilesShape, after: Outline | TilesShape): void {
  for (const current of currents) {
    const way = wayAlong(current, before)
    if (way && after.type === 'stroke' && hasCourse(after)) current.shape = courseAlong(after, way)
  }
}

export function reverseCurrent(current: Current): void {
  const { direction, shape } = current
  if (direction) current.direction = [0 - direction[0], 0 - direction[1]]
  else if (shape.type === 'stroke') current.shape = { ...shape, points: shape.points.toReversed() }
}
