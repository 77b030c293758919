/** An any-angle line that is being polished, and the one test that every change to it must pass. Positions are in cells. */
import { distance, type Point } from '../base/geometry'
import { isBlocked } from '../surface/mask'
import { canWalk } from '../surface/trace'
import { measureWalk } from '../surface/walk'
import type { Walker } from '../surface/walker'
import type { ShortcutObserver, Verdict } from './shortcut'

export interface Bend extends Point {
  /** Of the walk to the next bend. */
  cost: number
  dip: number
}

export interface BentLine {
  walker: Walker
  bends: Bend[]
  observe: ShortcutObserver | undefined
}

/** A moved point lies in the middle of a square of this size, so that no new leg runs along a cell border. */
export const GRAIN = 1 / 512

export const bendOf = ({ x, y }: Point): Bend => ({ x, y, cost: 0, dip: 0 })

export function bendNear(x: number, y: number): Bend {
  return { x: (Math.floor(x / GRAIN) + 0.5) * GRAIN, y: (Math.floor(y / GRAIN) + 0.5) * GRAIN, cost: 0, dip: 0 }
}

export function createBentLine(walker: Walker, points: readonly Point[], observe?: ShortcutObserver): BentLine {
  const bends = points.filter((point, at) => at === 0 || distance(point, points[at - 1]) > 0).map(bendOf)
  for (let at = 1; at < bends.length; at++) {
    const { cost, dip } = measureWalk(walker, bends[at - 1], bends[at])
    bends[at - 1].cost = cost
    bends[at - 1].dip = dip
  }
  return { walker, bends, observe }
}

/** `legs` is a copy of the first bend, and the new ones. Each is given its walk. Cost refuses most, so it comes first. */
function judge({ walker, bends }: BentLine, first: number, last: number, legs: readonly Bend[]): Verdict {
  for (const { x, y } of legs) if (isBlocked(walker.blocked, Math.floor(x), Math.floor(y))) return 'blocked'
  let allowance = 0
  for (let at = first; at < last; at++) allowance += bends[at].cost
  // Two sums over one straight line differ in their last bits, and a move has to save more than that.
  allowance *= legs.length === 1 ? 1 + 1e-9 : 1 - 1e-9
  for (let at = 0; at < legs.length; at++) {
    const { cost, dip } = measureWalk(walker, legs[at], at + 1 < legs.length ? legs[at + 1] : bends[last])
    allowance -= cost
    if (!(allowance >= 0)) return cost < Infinity ? 'costsMore' : 'blocked'
    legs[at].cost = cost
    legs[at].dip = dip
  }
  for (let at = 0; at < legs.length; at++) {
    const to = at + 1 < legs.length ? legs[at + 1] : bends[last]
    if (!canWalk(walker, legs[at].x, legs[at].y, to.x, to.y)) return 'blocked'
  }
  return 'taken'
}

/** Puts `via` in the place of the bends between two, if the agent can walk that and it is cheaper. */
export function tryVia(line: BentLine, first: number, last: number, ...via: Bend[]): Verdict {
  const { bends, observe } = line
  const legs = [bendOf(bends[first]), ...via]
  const verdict = judge(line, first, last, legs)
  observe?.(bends.slice(first, last + 1), [...legs, bends[last]], verdict)
  if (verdict === 'taken') bends.splice(first, last - first, ...legs)
  return verdict
}

/** Splits a leg where the ground is furthest from it, until it stays within `maxDip`. */
export function addDipPoints(points: Point[], walker: Walker, from: Point, to: Point): void {
  const { dip, dipAt } = measureWalk(walker, from, to)
  if (dip > walker.maxDip + 1e-9 && dipAt < 1) {
    const middle = bendOf({ x: from.x + (to.x - from.x) * dipAt, y: from.y + (to.y - from.y) * dipAt })
    addDipPoints(points, walker, from, middle)
    addDipPoints(points, walker, middle, to)
  } else points.push(to)
}

/** The line's points, with those that `maxDip` asks for. */
export function followGround({ walker, bends, observe }: BentLine): Point[] {
  const points: Point[] = [bends[0]]
  for (let at = 1; at < bends.length; at++) {
    const first = points.length - 1
    if (bends[at - 1].dip > walker.maxDip) addDipPoints(points, walker, bends[at - 1], bends[at])
    else points.push(bends[at])
    if (points.length > first + 2) observe?.([bends[at - 1], bends[at]], points.slice(first), 'followsGround')
  }
  return points
}
