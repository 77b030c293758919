/**
 * A string that is pulled from A over B to C comes to rest on the corners of whatever lies in the triangle ABC. An
 * inflated corner is such a corner moved out by the agent's radius. Positions are in cells.
 */
import type { Point } from '../base/geometry'
import { isBlocked, lowestBit, type Mask } from '../surface/mask'

/** A little over tan 22.5°: two points at this offset are corners of the octagon round the agent's circle. */
const OCTAGON = 0.41422
/** Below this radius one point, on the square round the circle, is as good, and makes fewer points. */
const SMALL_RADIUS = 0.05

/** Twice the area of the triangle; its sign tells on which side of AB the point lies. */
function side(a: Point, b: Point, x: number, y: number): number {
  return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)
}

/** The x of a segment at a height, or of its nearer end. */
function xAt(from: Point, to: Point, slope: number, y: number): number {
  return y <= from.y ? from.x : y >= to.y ? to.x : from.x + (y - from.y) * slope
}

/** Whether B is the one inflated point of a corner inside the angle ABC. Then the string rests on it: nothing lies further out. */
export function restsOnInflatedCorner(mask: Mask, radius: number, a: Point, b: Point, c: Point): boolean {
  const x = Math.round(b.x)
  const y = Math.round(b.y)
  const isInflated =
    radius < SMALL_RADIUS && (b.x === x + radius || b.x === x - radius) && (b.y === y + radius || b.y === y - radius)
  if (!isInflated || !isBlocked(mask, b.x > x ? x - 1 : x, b.y > y ? y - 1 : y)) return false
  const turn = Math.sign(side(a, b, c.x, c.y))
  return side(a, b, x, y) * turn > 0 && side(b, c, x, y) * turn > 0
}

/** Adds the inflated corners of blocked cells that lie inside the angle at B, between B and the chord AC. */
export function addInflatedCorners(corners: Point[], mask: Mask, radius: number, a: Point, b: Point, c: Point): void {
  const { extent, stride, bits } = mask
  const turn = Math.sign(side(a, b, c.x, c.y))
  const upper = a.y <= b.y && a.y <= c.y ? a : b.y <= c.y ? b : c
  const one = upper === a ? b : a
  const other = upper === c ? b : c
  const middle = one.y <= other.y ? one : other
  const lower = middle === one ? other : one
  const longSlope = (lower.x - upper.x) / (lower.y - upper.y)
  const upperSlope = (middle.x - upper.x) / (middle.y - upper.y)
  const lowerSlope = (lower.x - middle.x) / (lower.y - middle.y)
  const last = Math.min(extent.bottom - 1, Math.floor(lower.y + radius))
  for (let y = Math.max(extent.top + 1, Math.ceil(upper.y - radius)); y <= last; y++) {
    // The triangle is convex, so within the radius of this row it is widest at the top, at the bottom or at `middle`.
    const top = y - radius
    const bottom = y + radius
    const longTop = xAt(upper, lower, longSlope, top)
    const longBottom = xAt(upper, lower, longSlope, bottom)
    const shortTop = top < middle.y ? xAt(upper, middle, upperSlope, top) : xAt(middle, lower, lowerSlope, top)
    const shortBottom =
      bottom < middle.y ? xAt(upper, middle, upperSlope, bottom) : xAt(middle, lower, lowerSlope, bottom)
    const bend = top <= middle.y && middle.y <= bottom ? middle.x : longTop
    const first =
      Math.max(1, Math.ceil(Math.min(longTop, longBottom, shortTop, shortBottom, bend) - radius) - extent.left) | 0
    const end =
      (Math.min(extent.right, Math.floor(Math.max(longTop, longBottom, shortTop, shortBottom, bend) + radius) + 1) -
        extent.left) |
      0
    for (let offset = first < end ? first & ~31 : end; offset < end; offset += 32) {
      const index = (y - extent.top) * stride + (offset >> 5)
      // The four cells round each of 32 grid points. A corner is a point with exactly one of them blocked.
      const lowerRight = bits[index]
      const upperRight = bits[index - stride]
      const lowerLeft = (lowerRight << 1) | (offset > 0 ? bits[index - 1] >>> 31 : 1)
      const upperLeft = (upperRight << 1) | (offset > 0 ? bits[index - stride - 1] >>> 31 : 1)
      const odd = lowerRight ^ upperRight ^ lowerLeft ^ upperLeft
      let convex = odd & ~((lowerRight & lowerLeft) | (upperRight & upperLeft))
      if (offset < first) convex &= -1 << first
      if (offset + 32 > end) convex &= ~(-1 << end)
      for (; convex !== 0; convex &= convex - 1) {
        const bit = lowestBit(convex)
        const x = extent.left + offset + bit
        if (side(a, b, x, y) * turn < 0 || side(b, c, x, y) * turn < 0) continue
        const outX = ((lowerLeft | upperLeft) >> bit) & 1 ? radius : -radius
        const outY = ((upperLeft | upperRight) >> bit) & 1 ? radius : -radius
        const small = radius < SMALL_RADIUS
        addIfInside(corners, { x: x + outX, y: y + (small ? outY : outY * OCTAGON) }, a, b, c, turn)
        if (!small) addIfInside(corners, { x: x + outX * OCTAGON, y: y + outY }, a, b, c, turn)
      }
    }
  }
}

function addIfInside(corners: Point[], corner: Point, a: Point, b: Point, c: Point, turn: number): void {
  const { x, y } = corner
  const ahead = (x - a.x) * (b.x - a.x) + (y - a.y) * (b.y - a.y) > 1e-9
  const behind = (x - c.x) * (b.x - c.x) + (y - c.y) * (b.y - c.y) > 1e-9
  if (ahead && behind && side(a, c, x, y) * turn < -1e-9) corners.push(corner)
}

function addOutermost(resting: Point[], from: Point, to: Point, corners: readonly Point[], turn: number): void {
  const outside: Point[] = []
  let top: Point | undefined
  let greatest = 0
  for (const corner of corners) {
    const height = side(from, to, corner.x, corner.y) * turn
    if (height > 1e-9) outside.push(corner)
    if (height <= greatest + 1e-9) continue
    greatest = height
    top = corner
  }
  if (!top) return
  addOutermost(resting, from, top, outside, turn)
  resting.push(top)
  addOutermost(resting, top, to, outside, turn)
}

/** The corners on which a string from A to C rests, in order. All the corners lie on one side of it. */
export function wrapCorners(a: Point, c: Point, corners: Point[]): Point[] {
  if (corners.length < 2) return corners
  const resting: Point[] = []
  addOutermost(resting, a, c, corners, Math.sign(side(a, c, corners[0].x, corners[0].y)))
  return resting
}
