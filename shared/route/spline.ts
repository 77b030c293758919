/** A curve through a route's points that can be walked too. Positions are in cells. */
import { distance, type Point } from '../base/geometry'
import { canWalk } from '../surface/trace'
import { measureWalk } from '../surface/walk'
import type { Walker } from '../surface/walker'

/** How far a span may bow out, tried in turn. After the last it is the straight line. */
const SLACKS = [1, 0.5, 0.25, 0.1, 0.03]
const SAMPLES = 10

function heading(from: Point, to: Point): Point {
  const length = distance(from, to) || 1
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length }
}

/** Halfway between the way in and the way out, with a third of the shorter side as its length. */
function handleAt(points: readonly Point[], index: number): Point {
  const here = points[index]
  const before = points[index - 1] ?? here
  const after = points[index + 1] ?? here
  const inward = heading(before, here)
  const outward = heading(here, after)
  const length = Math.min(distance(before, here), distance(here, after)) / 3
  return { x: ((inward.x + outward.x) / 2) * length, y: ((inward.y + outward.y) / 2) * length }
}

/** The points of a cubic Bézier curve after its first. */
function sampleSpan(from: Point, to: Point, out: Point, back: Point, slack: number): Point[] {
  const samples = Array.from({ length: SAMPLES - 1 }, (_, index): Point => {
    const t = (index + 1) / SAMPLES
    const along = t * t * (3 - 2 * t)
    const outWeight = 3 * t * (1 - t) * (1 - t) * slack
    const backWeight = 3 * t * t * (1 - t) * slack
    return {
      x: from.x + (to.x - from.x) * along + out.x * outWeight - back.x * backWeight,
      y: from.y + (to.y - from.y) * along + out.y * outWeight - back.y * backWeight,
    }
  })
  return [...samples, to]
}

/** Samples of a curve that passes through every point, and tightens where it would touch a wall or a costlier area. */
export function splineThrough(walker: Walker, points: readonly Point[]): Point[] {
  const curve = points.slice(0, 1)
  for (let index = 1; index < points.length; index++) {
    const from = points[index - 1]
    const to = points[index]
    const { greatestCost } = measureWalk(walker, from, to)
    const isWalkable = (samples: readonly Point[]): boolean =>
      samples.every((end, each) => {
        const start = samples[each - 1] ?? from
        return (
          canWalk(walker, start.x, start.y, end.x, end.y) &&
          measureWalk(walker, start, end).greatestCost <= greatestCost
        )
      })
    let span = [to]
    for (const slack of points.length > 2 ? SLACKS : []) {
      const samples = sampleSpan(from, to, handleAt(points, index - 1), handleAt(points, index), slack)
      if (!isWalkable(samples)) continue
      span = samples
      break
    }
    curve.push(...span)
  }
  return curve
}
