/**
 * A string that is pulled from A over B to C comes to rest on the corners of whatever lies in the triangle ABC. A peg
 * is a point that keeps the agent's radius from such a corner. Positions are in cells.
 */
import type { Point } from '../level/types'
import { lowestBit, type Mask } from '../surface/mask'

/** A little over tan 22.5°: two pegs at this offset are corners of the octagon round the agent's circle. */
const OCTAGON = 0.41422
/** Below this radius one peg, on the square round the circle, is as good, and makes fewer points. */
const SMALL_RADIUS = 0.05

/** Twice the area of the triangle; its sign tells on which side of AB the point lies. */
function side(a: Point, b: Point, x: number, y: number): number {
  return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)
}

/** Widens `range` to hold the part of a segment that lies between two heights. */
function widen(range: Float64Array, from: Point, to: Point, upper: number, lower: number): void {
  const top = Math.max(upper, Math.min(from.y, to.y))
  const bottom = Math.min(lower, Math.max(from.y, to.y))
  if (top > bottom) return
  const slope = (to.x - from.x) / (to.y - from.y)
  const first = from.y === to.y ? from.x : from.x + (top - from.y) * slope
  const second = from.y === to.y ? to.x : from.x + (bottom - from.y) * slope
  range[0] = Math.min(range[0], first, second)
  range[1] = Math.max(range[1], first, second)
}

/** Adds the pegs that stand between the chord AC and B, of the blocked corners inside the angle at B. */
export function addPegs(pegs: Point[], mask: Mask, radius: number, a: Point, b: Point, c: Point): void {
  const { extent, stride, bits } = mask
  const turn = Math.sign(side(a, b, c.x, c.y))
  const addPeg = (x: number, y: number): void => {
    const ahead = (x - a.x) * (b.x - a.x) + (y - a.y) * (b.y - a.y) > 1e-9
    const behind = (x - c.x) * (b.x - c.x) + (y - c.y) * (b.y - c.y) > 1e-9
    if (ahead && behind && side(a, c, x, y) * turn < -1e-9) pegs.push({ x, y })
  }
  const range = new Float64Array(2)
  const last = Math.min(extent.bottom - 1, Math.floor(Math.max(a.y, b.y, c.y) + radius))
  for (let y = Math.max(extent.top + 1, Math.ceil(Math.min(a.y, b.y, c.y) - radius)); y <= last; y++) {
    range[0] = Infinity
    range[1] = -Infinity
    widen(range, a, b, y - radius, y + radius)
    widen(range, b, c, y - radius, y + radius)
    widen(range, a, c, y - radius, y + radius)
    const first = Math.max(1, Math.ceil(range[0] - radius) - extent.left)
    const end = Math.min(extent.right, Math.floor(range[1] + radius) + 1) - extent.left
    for (let offset = first < end ? first & ~31 : end; offset < end; offset += 32) {
      const index = (y - extent.top) * stride + (offset >> 5)
      // The four cells round each of 32 grid points. A corner is a point with exactly one of them blocked.
      const lowerRight = bits[index]
      const upperRight = bits[index - stride]
      const lowerLeft = (lowerRight << 1) | (offset > 0 ? bits[index - 1] >>> 31 : 1)
      const upperLeft = (upperRight << 1) | (offset > 0 ? bits[index - stride - 1] >>> 31 : 1)
      const odd = lowerRight ^ upperRight ^ lowerLeft ^ upperLeft
      let corners = odd & ~((lowerRight & lowerLeft) | (upperRight & upperLeft))
      for (; corners !== 0; corners &= corners - 1) {
        const bit = lowestBit(corners)
        const x = extent.left + offset + bit
        if (side(a, b, x, y) * turn < 0 || side(b, c, x, y) * turn < 0) continue
        const outX = ((lowerLeft | upperLeft) >> bit) & 1 ? radius : -radius
        const outY = ((upperLeft | upperRight) >> bit) & 1 ? radius : -radius
        if (radius < SMALL_RADIUS) addPeg(x + outX, y + outY)
        else {
          addPeg(x + outX, y + outY * OCTAGON)
          addPeg(x + outX * OCTAGON, y + outY)
        }
      }
    }
  }
}

/** The pegs on which a string from A to C rests, in order. All the pegs lie on one side of it. */
export function wrapPegs(a: Point, c: Point, pegs: readonly Point[]): Point[] {
  if (pegs.length < 2) return [...pegs]
  const turn = Math.sign(side(a, c, pegs[0].x, pegs[0].y))
  const height = (peg: Point): number => side(a, c, peg.x, peg.y) * turn
  const top = pegs.reduce((best, peg) => (height(peg) > height(best) + 1e-9 ? peg : best))
  const outside = (from: Point, to: Point): Point[] => pegs.filter(({ x, y }) => side(from, to, x, y) * turn > 1e-9)
  return [...wrapPegs(a, top, outside(a, top)), top, ...wrapPegs(top, c, outside(top, c))]
}
