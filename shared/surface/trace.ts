/** The one answer to "can this agent walk straight from A to B?". Positions are in cells. */
import type { Point } from '../base/geometry'
import { everyCapsuleSpan } from './capsule'
import { isBlocked, isSpanClear, type Mask } from './mask'
import { measureWalk } from './walk'
import type { Walker } from './walker'

/** Keeping exactly the radius is enough, so this much less is too. */
export const ROUNDING = 1e-7

/** Whether a disc swept from A to B touches no blocked cell. */
export function isSweepClear(mask: Mask, radius: number, ax: number, ay: number, bx: number, by: number): boolean {
  const { top, bottom } = mask.extent
  const reach = radius - ROUNDING
  // Written so that NaN is refused too.
  if (!(Math.min(ay, by) - reach >= top && Math.max(ay, by) + reach <= bottom && ax + bx < Infinity)) return false
  // Most walks that smoothing tries are blocked, and many of those at their middle.
  if (isBlocked(mask, Math.floor((ax + bx) / 2), Math.floor((ay + by) / 2))) return false
  return everyCapsuleSpan(ax, ay, bx, by, reach, 0, top, bottom, isSpanClear, mask)
}

/** Whether the agent's body touches nothing between A and B, which is the same both ways. */
export function isClear(walker: Walker, ax: number, ay: number, bx: number, by: number): boolean {
  return isSweepClear(walker.blocked, walker.radius, ax, ay, bx, by)
}

/** Whether a walk on which the agent touches nothing has any part against one-way ground. */
export function runsAgainst(walker: Walker, from: Point, to: Point): boolean {
  return walker.surface.currents?.hasOneWay === true && measureWalk(walker, from, to).cost === Infinity
}

export function canWalk(walker: Walker, ax: number, ay: number, bx: number, by: number): boolean {
  return (
    isClear(walker, ax, ay, bx, by) &&
    !(walker.surface.currents && runsAgainst(walker, { x: ax, y: ay }, { x: bx, y: by }))
  )
}

export function fits(walker: Walker, x: number, y: number): boolean {
  return isClear(walker, x, y, x, y)
}
