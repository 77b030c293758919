/** Smooths an any-angle route by a fixed list of passes. Cost alone decides. Positions are in cells. */
import { distance, type Point } from '../base/geometry'
import type { Work } from '../base/work'
import { isUniform } from '../surface/cost'
import { canWalk } from '../surface/trace'
import type { Walker } from '../surface/walker'
import { bendNear, bendOf, createBentLine, followGround, GRAIN, tryVia, type Bend, type BentLine } from './bends'
import { hug } from './hug'
import { addInflatedCorners, wrapCorners } from './inflated-corners'
import { CORNER_WORK, type ShortcutObserver } from './shortcut'
import { pullTaut } from './taut'

type Pass = (line: BentLine, reach: number) => void

const takes = (line: BentLine, first: number, last: number, ...via: Bend[]): boolean =>
  tryVia(line, first, last, ...via) === 'taken'

/** Tries where a string between two bends would rest on the walls, were it let go from `apex`. */
function wrap(line: BentLine, first: number, last: number, apex: Point): boolean {
  const { walker, bends } = line
  // With a radius of whole cells, a leg beside a wall would run along a cell border.
  const radius = Number.isInteger(walker.radius) ? walker.radius + GRAIN / 2 : walker.radius
  const corners: Point[] = []
  addInflatedCorners(corners, walker.blocked, radius, bends[first], apex, bends[last])
  const resting = wrapCorners(bends[first], bends[last], corners).map(bendOf)
  return resting.length > 0 && takes(line, first, last, ...resting)
}

function dropBends(line: BentLine, wraps: boolean): void {
  const { bends } = line
  for (let at = 1; at < bends.length - 1; at++) {
    const fromEnd = bends.length - at
    const verdict = tryVia(line, at - 1, at + 1)
    if (verdict === 'taken' || (wraps && verdict === 'blocked' && wrap(line, at - 1, at + 1, bends[at])))
      at = bends.length - fromEnd
  }
}

const drop: Pass = (line) => dropBends(line, false)
const dropOrWrap: Pass = (line) => dropBends(line, true)

/** Leaves out two bends at once. */
const leap: Pass = (line) => {
  for (let at = 0; at + 3 < line.bends.length; at++) tryVia(line, at, at + 3)
}

/** A point, moved at right angles to the line from `a` to `b`: to its left as the level is drawn, if `reach` is positive. */
function aside(point: Point, a: Point, b: Point, reach: number): Bend {
  const share = reach / (distance(a, b) || 1)
  return bendNear(point.x + (b.y - a.y) * share, point.y + (a.x - b.x) * share)
}

/** How far a point lies to the right of the line from `a` to `c`. */
function rightOf(point: Point, a: Point, c: Point): number {
  return ((c.x - a.x) * (point.y - a.y) - (c.y - a.y) * (point.x - a.x)) / (distance(a, c) || 1)
}

const offsetOf = ({ bends }: BentLine, at: number): number => rightOf(bends[at], bends[at - 1], bends[at + 1])

/** Tries the other side of whatever one to four bends go round, if that lies within `reach` of the line past them. */
const cross: Pass = (line, reach) => {
  const { bends } = line
  for (let first = 0; first < bends.length - 2; first++) {
    for (let last = first + 2; last < Math.min(first + 6, bends.length); last++) {
      const [a, middle, c] = [bends[first], bends[(first + last) >> 1], bends[last]]
      const offset = rightOf(middle, a, c)
      if (Math.abs(offset) < 0.5) continue
      if (wrap(line, first, last, aside(middle, a, c, offset + Math.sign(offset) * reach))) break
    }
  }
}

const shifts = (line: BentLine, at: number, reach: number): boolean =>
  takes(line, at - 1, at + 1, aside(line.bends[at], line.bends[at - 1], line.bends[at + 1], reach))

/** Moves each bend toward the line between its neighbours, or else away from it. */
const nudge: Pass = (line, reach) => {
  for (let at = 1; at < line.bends.length - 1; at++) {
    const inward = offsetOf(line, at) < 0 ? -reach : reach
    if (!shifts(line, at, inward)) shifts(line, at, -inward)
  }
}

/** Tries each bend on the other side of that line, at `share` of its distance. */
const flip: Pass = (line, share) => {
  for (let at = 1; at < line.bends.length - 1; at++) shifts(line, at, offsetOf(line, at) * (1 + share))
}

/** At most half way. */
function toward(from: Point, to: Point, reach: number): Bend {
  const share = Math.min(0.5, reach / distance(from, to))
  return bendNear(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share)
}

/** Moves each bend back along its first leg, or else on along its second. */
const slide: Pass = (line, reach) => {
  const { bends } = line
  for (let at = 1; at < bends.length - 1; at++) {
    if (takes(line, at - 1, at + 1, toward(bends[at], bends[at - 1], reach))) continue
    tryVia(line, at - 1, at + 1, toward(bends[at], bends[at + 1], reach))
  }
}

/** Cuts each bend off, from `reach` before it to as far after it. */
const bevel: Pass = (line, reach) => {
  const { bends } = line
  for (let at = 1; at < bends.length - 1; at++) {
    if (takes(line, at - 1, at + 1, toward(bends[at], bends[at - 1], reach), toward(bends[at], bends[at + 1], reach)))
      at++
  }
}

/** Bends a leg at a share of its length: to the left, or else to the right. */
function bendsLeg(line: BentLine, at: number, share: number, reach: number): boolean {
  const [a, b] = [line.bends[at], line.bends[at + 1]]
  const on = { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }
  return takes(line, at, at + 1, aside(on, a, b, reach)) || takes(line, at, at + 1, aside(on, a, b, -reach))
}

/** Bends each long leg at its middle. */
const split: Pass = (line, reach) => {
  for (let at = 0; at < line.bends.length - 1; at++) {
    if (distance(line.bends[at], line.bends[at + 1]) >= 5 * reach && bendsLeg(line, at, 0.5, reach)) at++
  }
}

/** Bends the first and the last leg close to their ends: the quickest way out of a pond is often sideways. */
const kick: Pass = (line, reach) => {
  for (const isLast of [false, true]) {
    const at = isLast ? line.bends.length - 2 : 0
    const share = reach / 2 / distance(line.bends[at], line.bends[at + 1])
    if (share <= 0.25) bendsLeg(line, at, isLast ? 1 - share : share, reach)
  }
}

/** Each list was chosen by a search over such lists, for the least cost in its time. */
const QUICK: readonly [Pass, number][] = [
  [drop, 0],
  [bevel, 4],
  [dropOrWrap, 0],
  [bevel, 6],
]
const FINE: readonly [Pass, number][] = [
  [hug, 0],
  [dropOrWrap, 0],
  [cross, 3],
  [flip, 0.5],
  [kick, 1.5],
  [split, 2],
  [bevel, 4],
  [split, 1],
  [nudge, 0.7],
  [slide, 0.7],
  [leap, 0],
  [hug, 0],
  [split, 0.5],
  [nudge, 0.25],
  [bevel, 2.5],
  [slide, 0.25],
  [slide, 2],
  [bevel, 0.8],
  [hug, 0],
  [dropOrWrap, 0],
]

/** For a taut line of at most `FEW_BENDS` points. On a longer one, the wrong side of one rock counts for little. */
const TAUT: readonly [Pass, number][] = [
  [cross, 3],
  [dropOrWrap, 0],
]
const FEW_BENDS = 10

/** A line whose ends are further apart than this gets the quick list. */
export const FAR_CELLS = 96

export function* polish(walker: Walker, points: readonly Point[], observe?: ShortcutObserver): Work<Point[]> {
  const isFar = distance(points[0], points[points.length - 1]) > FAR_CELLS
  // Where all ground costs the same, the cheapest line is a taut one.
  const taut = isUniform(walker) ? yield* pullTaut(walker, points, observe) : undefined
  if (taut && (isFar || taut.length > FEW_BENDS)) return taut
  const line = createBentLine(walker, taut ?? points, observe)
  const { bends } = line
  const [from, to] = [bends[0], bends[bends.length - 1]]
  for (const [pass, reach] of bends.length < 2 ? [] : taut ? TAUT : isFar ? QUICK : FINE) {
    yield CORNER_WORK * bends.length
    pass(line, reach)
  }
  if (bends.length > 2 && canWalk(walker, from.x, from.y, to.x, to.y)) tryVia(line, 0, bends.length - 1)
  return followGround(line)
}
