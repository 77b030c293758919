import { distance, type Point } from '../../../base/geometry'
import { turn } from '../../../navmesh/plane'

/** A part that needs no further cut is worth this much more, which keeps the parts few. */
const LAST_CUT_BONUS = 4

/** Cuts a convex polygon along diagonals into parts of at most `most` corners. None is flat, though corners may lie in line. */
export function splitConvex<Corner extends Point>(corners: readonly Corner[], most: number): (readonly Corner[])[] {
  const count = corners.length
  if (count <= most) return [corners]
  const whole = corners.reduce((sum, corner, at) => sum + turn(corners[0], corner, corners[(at + 1) % count]), 0)
  let best = { score: -Infinity, first: 0, last: 2 }
  for (let first = 0; first < count - 2; first++) {
    let part = 0
    for (let last = first + 2; last < Math.min(count, count + first - 1); last++) {
      part += turn(corners[first], corners[last - 1], corners[last])
      const isLastCut = last - first < most && count - (last - first) < most
      const width = Math.min(part, whole - part) / distance(corners[first], corners[last])
      const score = width * (isLastCut ? LAST_CUT_BONUS : 1)
      if (score > best.score) best = { score, first, last }
    }
  }
  const { first, last } = best
  const parts = [corners.slice(first, last + 1), [...corners.slice(last), ...corners.slice(0, first + 1)]]
  return parts.flatMap((part) => splitConvex(part, most))
}
