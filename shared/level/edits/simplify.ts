import { distanceToSegment, type Pair } from '../../base/geometry'
import { toPoint } from './tidy'

/** Douglas and Peucker's method: no point that is dropped lies further than `tolerance` from what is kept. */
export function simplifyPath(points: readonly Pair[], tolerance: number): Pair[] {
  const line = points.map(toPoint)
  const kept = new Set([0, points.length - 1])
  const open = [[0, points.length - 1]]
  for (const [first, last] of open) {
    let furthest = -1
    let most = tolerance
    for (let index = first + 1; index < last; index++) {
      const offset = distanceToSegment(line[index], line[first], line[last])
      if (offset > most) [furthest, most] = [index, offset]
    }
    if (furthest < 0) continue
    kept.add(furthest)
    open.push([first, furthest], [furthest, last])
  }
  return points.filter((_, index) => kept.has(index))
}
