import type { Point } from '../base/geometry'
import type { Work } from '../base/work'
import type { Walker } from '../surface/walker'
import { createLine, pointsOf, settleCorners, tryShortcut, type Corner, type ShortcutObserver } from './shortcut'

function turnsGently(a: Point, b: Point, c: Point, leastCosine: number): boolean {
  const [inX, inY, outX, outY] = [b.x - a.x, b.y - a.y, c.x - b.x, c.y - b.y]
  const lengths = Math.sqrt((inX * inX + inY * inY) * (outX * outX + outY * outY))
  return inX * outX + inY * outY >= (leastCosine - 1e-9) * lengths
}

/** Drops every point that the agent can cut past at no extra cost. `points` is a start, its nodes and an end. */
export function* skipPoints(walker: Walker, points: readonly Point[], observe?: ShortcutObserver): Work<Point[]> {
  const line = createLine(walker, points, observe)
  const leastCosine = walker.surface.grid.neighbours === 8 ? Math.SQRT1_2 : 0
  const firstNode = line.first.next as Corner
  let lastNode = firstNode
  while (lastNode.next?.next) lastNode = lastNode.next
  // An end that stands on its node is that node. Dropping the twin first keeps the turns beside it true.
  for (const node of new Set([firstNode, lastNode])) {
    const [before, after] = [node.previous as Corner, node.next as Corner]
    const isTwin = [before, after].some(({ x, y }) => x === node.x && y === node.y)
    if (isTwin) tryShortcut({ ...line, observe: undefined }, before, after, [], 0)
  }
  yield* settleCorners(line, (before, corner, after) => {
    if (corner === firstNode || corner === lastNode || turnsGently(before, corner, after, leastCosine)) {
      return tryShortcut(line, before, after, [], 0)
    }
    observe?.(pointsOf(before, after), [...pointsOf(before, before), ...pointsOf(after, after)], 'turn')
    return false
  })
  return pointsOf(line.first)
}
