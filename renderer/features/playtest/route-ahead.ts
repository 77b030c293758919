/** The part of an actor's route that it has yet to walk, as a line on the canvas. */
import { distance, type Point } from '../../../shared/base/geometry'
import type { RouteLeg } from '../../../shared/movement/types'
import type { LiveActor, Playtest } from '../../../shared/playtest/types'
import { splineThrough } from '../../../shared/route/spline'
import { openerOf, walkerFor } from '../../../shared/world/world'
import type { Pen } from '../../canvas/pen'

/** A leg's spline, and where in it each of the leg's own points is. */
interface Curve {
  points: readonly Point[]
  indexes: number[]
}

/** Points that are nearer together than this many pixels add nothing to a line. */
const LEAST_GAP = 4

const curves = new WeakMap<RouteLeg, Curve>()

function curveOf(playtest: Playtest, actor: LiveActor, leg: RouteLeg): Curve {
  let curve = curves.get(leg)
  if (!curve) {
    const points = splineThrough(
      walkerFor(playtest.world, openerOf(playtest.world, actor.agent), leg.floor),
      leg.points,
    )
    const own = new Set(leg.points)
    curves.set(leg, (curve = { points, indexes: points.flatMap((point, index) => (own.has(point) ? index : [])) }))
  }
  return curve
}

function firstAhead({ points, indexes }: Curve, next: number, actor: Point): number {
  const end = indexes[next]
  const left = distance(actor, points[end])
  let first = end
  while (first > (indexes[next - 1] ?? 0) + 1 && distance(points[first - 1], points[end]) < left) first--
  return first
}

export interface CellView {
  floor: number
  /** The canvas's pixels to a cell, and where the level's corner lies on it. */
  scale: number
  left: number
  top: number
}

/** Adds to the context's path. `at` is where the actor is drawn, in cells. */
export function traceRouteAhead(
  pen: Pen,
  view: CellView,
  playtest: Playtest,
  { actor, at, isCurved }: { actor: LiveActor; at: Point; isCurved: boolean },
): void {
  const { journey } = actor
  if (!journey || journey.atEnd) return
  const { scale, left, top } = view
  journey.legs.forEach((leg, index) => {
    if (leg.floor !== view.floor) return
    const curve = isCurved ? curveOf(playtest, actor, leg) : undefined
    const { points } = curve ?? leg
    const first = index > 0 ? 0 : curve ? firstAhead(curve, journey.next, at) : journey.next
    let last = index > 0 ? points[0] : at
    pen.moveTo(left + last.x * scale, top + last.y * scale)
    for (let each = first; each < points.length; each++) {
      const point = points[each]
      if (each < points.length - 1 && (Math.abs(point.x - last.x) + Math.abs(point.y - last.y)) * scale < LEAST_GAP)
        continue
      pen.lineTo(left + point.x * scale, top + point.y * scale)
      last = point
    }
  })
}
