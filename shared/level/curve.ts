/** A curved stroke or polygon, as the short lines that everything else takes it for. */
import type { Pair } from '../base/geometry'
import type { Outline, PolygonOutline, StrokeOutline, TilesShape } from './shape-types'

/** Lines from one of a curve's points to the next. */
export const CURVE_STEPS = 16

const isSame = (a: Pair, b: Pair): boolean => a[0] === b[0] && a[1] === b[1]

/** The centripetal Catmull-Rom spline, which has no loop or cusp however unevenly its points lie. */
function addSpan(line: Pair[], before: Pair, from: Pair, to: Pair, after: Pair): void {
  const knot = (a: Pair, b: Pair): number =>
    Math.sqrt(Math.sqrt((b[0] - a[0]) * (b[0] - a[0]) + (b[1] - a[1]) * (b[1] - a[1])))
  const span = knot(from, to)
  /** At `near`, toward `far`. At the end of a stroke it is the chord. */
  const tangent = (outer: Pair, near: Pair, far: Pair, axis: number): number => {
    const lead = knot(outer, near)
    const chord = far[axis] - near[axis]
    return lead === 0
      ? chord
      : chord + span * ((near[axis] - outer[axis]) / lead - (far[axis] - outer[axis]) / (lead + span))
  }
  for (let step = 1; step < CURVE_STEPS; step++) {
    const t = step / CURVE_STEPS
    const along = (axis: number): number =>
      from[axis] +
      (to[axis] - from[axis]) * t * t * (3 - 2 * t) +
      t * (1 - t) * ((1 - t) * tangent(before, from, to, axis) + t * tangent(after, to, from, axis))
    line.push([along(0), along(1)])
  }
  line.push(to)
}

function curveThrough(given: readonly Pair[], isClosed: boolean): Pair[] {
  const points = given.filter((point, at) => at === 0 || !isSame(point, given[at - 1]))
  const last = points.length - 1
  const pointAt = (at: number): Pair =>
    points[isClosed ? (at + last + 1) % (last + 1) : Math.max(0, Math.min(at, last))]
  const line = [points[0]]
  for (let at = 0; at < last + +isClosed; at++)
    addSpan(line, pointAt(at - 1), pointAt(at), pointAt(at + 1), pointAt(at + 2))
  return line
}

const curves = new WeakMap<object, Pair[]>()

/** The corners of a polygon, or the points along the middle of a stroke. */
export function lineOf(shape: PolygonOutline | StrokeOutline): Pair[] {
  if (!shape.curved) return shape.points
  let line = curves.get(shape)
  if (!line) curves.set(shape, (line = curveThrough(shape.points, shape.type === 'polygon')))
  return line
}

/** Whether a current can take its direction from the shape. */
export function hasCourse(shape: Outline | TilesShape): boolean {
  return shape.type === 'stroke' && shape.points.some((point) => !isSame(point, shape.points[0]))
}
