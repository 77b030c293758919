/** Pulls a path tight at any angle. Positions are in cells. */
import { distance, type Point } from '../base/geometry'
import type { Work } from '../base/work'
import { hasFields, isUniform } from '../surface/cost'
import { cellAt } from '../surface/surface'
import { costlierThan, LEAST_RADIUS, type Walker } from '../surface/walker'
import { addInflatedCorners, restsOnInflatedCorner, wrapCorners } from './inflated-corners'
import {
  createLine,
  pointsOf,
  settleCorners,
  tryShortcut,
  type Corner,
  type Line,
  type ShortcutObserver,
} from './shortcut'

/** How many corners ahead a shortcut looks, to find the other way round a small obstacle. */
const LOOK_AHEAD = 6
/** From a cell's centre this stops just short of its border. */
const FIRST_SLIDE = 0.5 - LEAST_RADIUS
/** A move has to save this share of a cell's cost, so that pulling comes to an end. */
const LEAST_WRAP_GAIN = 1e-6
const LEAST_SLIDE_GAIN = 0.004

/** On flat ground a straight run within one area has nothing to offer but its ends. */
function turningPoints(walker: Walker, points: readonly Point[], uniform: boolean): readonly Point[] {
  const { surface } = walker
  if (surface.heights || hasFields(walker)) return points
  const cellUnder = ({ x, y }: Point): number => cellAt(surface, Math.floor(x), Math.floor(y))
  return points.filter((point, index) => {
    if (index === 0 || index === points.length - 1) return true
    const before = points[index - 1]
    const after = points[index + 1]
    if (point.x - before.x !== after.x - point.x || point.y - before.y !== after.y - point.y) return true
    return !uniform && (cellUnder(before) !== cellUnder(point) || cellUnder(after) !== cellUnder(point))
  })
}

/** Where the line between a corner's neighbours would rest on the walls and costlier areas in its way. */
function restingPoints({ walker }: Line, before: Corner, corner: Corner, after: Corner): Point[] {
  const inflated: Point[] = []
  addInflatedCorners(inflated, walker.blocked, walker.radius, before, corner, after)
  const greatestCost = Math.max(before.greatestCost, corner.greatestCost)
  if (greatestCost < walker.greatestCost)
    addInflatedCorners(inflated, costlierThan(walker, greatestCost), LEAST_RADIUS, before, corner, after)
  return wrapCorners(before, after, inflated)
}

/** Feels for a cheaper place for a corner: along a border, where the line refracts, or toward its neighbours. */
function slide(line: Line, before: Corner, corner: Corner, after: Corner): boolean {
  const leastGain = LEAST_SLIDE_GAIN * Math.min(before.greatestCost, corner.greatestCost) + 1e-12
  const toward = (end: Point): Point => {
    const length = distance(corner, end) || 1
    return { x: (end.x - corner.x) / length, y: (end.y - corner.y) / length }
  }
  const headings = [{ x: 1, y: 0 }, { x: -1, y: 0 }, { x: 0, y: 1 }, { x: 0, y: -1 }, toward(before), toward(after)]
  return headings.some(({ x, y }) => {
    let reach = FIRST_SLIDE
    const moved = (): Point[] => [{ x: corner.x + x * reach, y: corner.y + y * reach }]
    while (tryShortcut(line, before, after, moved(), leastGain)) reach = 2 * reach + 0.5
    return reach > FIRST_SLIDE
  })
}

function tighten(line: Line, before: Corner, corner: Corner, after: Corner): boolean {
  if (restsOnInflatedCorner(line.walker.blocked, line.walker.radius, before, corner, after)) return false
  const resting = restingPoints(line, before, corner, after)
  if (resting.length === 1 && distance(resting[0], corner) < 1e-9) return false
  const leastGain = resting.length === 0 ? 0 : LEAST_WRAP_GAIN * corner.greatestCost + 1e-12
  if (tryShortcut(line, before, after, resting, leastGain)) return true
  return (resting.length > 0 && tryShortcut(line, before, after, [], 0)) || slide(line, before, corner, after)
}

/** Takes the longest straight shortcut from each corner to one of the next few, unless it was tried before. */
function lookAhead(line: Line): boolean {
  let changed = false
  for (let from: Corner | undefined = line.first; from; from = from.next) {
    let to = from.next
    for (let ahead = 0; ahead < LOOK_AHEAD && to?.next; ahead++) to = to.next
    for (; to && to !== from.next; to = to.previous) {
      if ((from.lookedFrom && to.lookedFrom) || !tryShortcut(line, from, to, [], 0)) continue
      changed = true
      break
    }
    from.lookedFrom = true
  }
  return changed
}

export function* pullTaut(walker: Walker, points: readonly Point[], observe?: ShortcutObserver): Work<Point[]> {
  const line = createLine(walker, observe ? points : turningPoints(walker, points, isUniform(walker)), observe)
  let last = line.first
  while (last.next) last = last.next
  if (tryShortcut(line, line.first, last, [], 0)) return pointsOf(line.first)
  yield* settleCorners(line, (before, _, after) => tryShortcut(line, before, after, [], 0))
  for (let corner: Corner | undefined = line.first; corner; corner = corner.next) corner.settled = false
  do yield* settleCorners(line, (before, corner, after) => tighten(line, before, corner, after))
  while (lookAhead(line))
  return pointsOf(line.first)
}
