/** A line that is being smoothed, and the one test that every change to it must pass. Positions are in cells. */
import type { Point } from '../base/geometry'
import type { Work } from '../base/work'
import { canWalk } from '../surface/trace'
import { measureWalk } from '../surface/walk'
import type { Walker } from '../surface/walker'

export interface Corner extends Point {
  previous: Corner | undefined
  next: Corner | undefined
  /** Of the walk to the next corner. */
  cost: number
  greatestCost: number
  /** Nothing could be done here, and neither neighbour has changed since. */
  settled: boolean
  /** The shortcuts from here to the next few corners have been tried. */
  lookedFrom: boolean
}

/** Why a shortcut was refused, if it was. `followsGround` is for points that `maxDip` adds. */
export type Verdict = 'taken' | 'followsGround' | 'turn' | 'blocked' | 'costlierArea' | 'costsMore' | 'dip'

/** Trying to move a corner counts as expanding this many nodes. Smoothing can pause after so many. */
export const CORNER_WORK = 8
const OFFERS = 32

export const isTaken = (verdict: Verdict): boolean => verdict === 'taken' || verdict === 'followsGround'

/** Told of each shortcut that is tried: the points that it would replace, and those that would replace them. */
export type ShortcutObserver = (replaced: Point[], shortcut: Point[], verdict: Verdict) => void

export interface Line {
  walker: Walker
  first: Corner
  observe: ShortcutObserver | undefined
}

function join(from: Corner, to: Corner, walk: { cost: number; greatestCost: number }): void {
  from.next = to
  to.previous = from
  from.cost = walk.cost
  from.greatestCost = walk.greatestCost
  from.settled = to.settled = false
}

function cornerAt({ x, y }: Point): Corner {
  return { x, y, previous: undefined, next: undefined, cost: 0, greatestCost: 0, settled: false, lookedFrom: false }
}

export function createLine(walker: Walker, points: readonly Point[], observe?: ShortcutObserver): Line {
  const first = cornerAt(points[0])
  for (let index = 1, last = first; index < points.length; index++) {
    const corner = cornerAt(points[index])
    join(last, corner, measureWalk(walker, last, corner))
    last = corner
  }
  return { walker, first, observe }
}

export function pointsOf(first: Corner, last?: Corner): Point[] {
  const points: Point[] = []
  for (let at: Corner | undefined = first; at; at = at === last ? undefined : at.next) points.push({ x: at.x, y: at.y })
  return points
}

function judge({ walker }: Line, from: Corner, to: Corner, via: readonly Point[], leastGain: number): Verdict {
  let allowance = 0
  let greatestCost = 0
  for (let at = from; at !== to; at = at.next as Corner) {
    allowance += at.cost
    greatestCost = Math.max(greatestCost, at.greatestCost)
  }
  // Two sums over one straight line differ in their last bits.
  allowance = allowance * (1 + 1e-12) - leastGain
  for (let index = 0; index <= via.length; index++) {
    const start = index === 0 ? from : via[index - 1]
    const end = index === via.length ? to : via[index]
    if (!canWalk(walker, start.x, start.y, end.x, end.y)) return 'blocked'
    const walk = measureWalk(walker, start, end)
    allowance -= walk.cost
    if (walk.greatestCost > greatestCost) return 'costlierArea'
    if (allowance < 0) return 'costsMore'
    if (walk.dip > walker.maxDip + 1e-9) return 'dip'
  }
  return 'taken'
}

/**
 * Replaces the corners between `from` and `to` with `via`, if the agent can walk that, it saves at least `leastGain`
 * and enters no costlier area, and the ground stays near its straight lines.
 */
export function tryShortcut(line: Line, from: Corner, to: Corner, via: readonly Point[], leastGain: number): boolean {
  const verdict = judge(line, from, to, via, leastGain)
  line.observe?.(
    pointsOf(from, to),
    [from, ...via, to].map(({ x, y }) => ({ x, y })),
    verdict,
  )
  if (verdict !== 'taken') return false
  let last = from
  for (let index = 0; index <= via.length; index++) {
    const corner = index < via.length ? cornerAt(via[index]) : to
    join(last, corner, measureWalk(line.walker, last, corner))
    last = corner
  }
  return true
}

/**
 * Offers each corner to `change`, again and again until all are settled. After a change it moves on, so a straight run
 * halves with each pass instead of being traced once for every node in it.
 */
export function* settleCorners(line: Line, change: (before: Corner, corner: Corner, after: Corner) => boolean): Work {
  for (let changed = true, offers = 0; changed;) {
    changed = false
    for (let corner = line.first.next; corner?.next;) {
      const after: Corner = corner.next
      if (!corner.settled && ++offers % OFFERS === 0) yield OFFERS * CORNER_WORK
      const moved = !corner.settled && change(corner.previous as Corner, corner, after)
      corner.settled = !moved
      changed ||= moved
      corner = moved ? after.next : after
    }
  }
}
