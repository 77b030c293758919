/** Adds vertices until the mesh follows the ground. Heights are in world units. */
import { distance, type Point } from '../base/geometry'
import { heightAt } from '../surface/heights'
import type { Walker } from '../surface/walker'
import { addBorder, addJoint, checkVertexCount, type Joint } from './borders'
import { turn, UNIT } from './plane'
import { insertPoint, triangleOf, type Triangulation } from './triangulation'
import { NO_ZONE } from './zones'

/** In cells. No mesh can follow a twisted cell exactly, so a smaller `maxDip` counts as this. */
export const LEAST_DIP = 0.02
/** Borders keep nearer than triangles, so that no point is needed hard by one. The rest is left for merging. */
const BORDER_SHARE = 0.45
const TRIANGLE_SHARE = 0.75
/** No point is put nearer than this to a corner of its triangle. */
const LEAST_SIDE = 0.02 * UNIT

/** A place, and how far the ground there is from the mesh. */
interface Dip extends Point {
  depth: number
}

export const groundAt = ({ surface, waterline }: Walker, x: number, y: number): number =>
  heightAt(surface, x / UNIT, y / UNIT, waterline)

export const mostDip = ({ maxDip, surface }: Walker): number => Math.max(maxDip, LEAST_DIP) * surface.grid.cellSize

/** Between two cell borders the ground under a line is a parabola, so its ends and its top are all there is to try. */
export function deepestOnLine(walker: Walker, from: Point, to: Point): Dip {
  const [dx, dy] = [to.x - from.x, to.y - from.y]
  const start = groundAt(walker, from.x, from.y)
  const rise = groundAt(walker, to.x, to.y) - start
  const offAt = (share: number): number =>
    groundAt(walker, from.x + dx * share, from.y + dy * share) - start - rise * share
  const firstBorder = (at: number, way: number): number =>
    way === 0 ? Infinity : ((way > 0 ? Math.floor(at / UNIT) + 1 : Math.ceil(at / UNIT) - 1) * UNIT - at) / way
  let [shareX, shareY] = [firstBorder(from.x, dx), firstBorder(from.y, dy)]
  let [depth, deepest] = [0, 0]
  const consider = (share: number, off: number): void => {
    if (Math.abs(off) <= depth) return
    depth = Math.abs(off)
    deepest = share
  }
  for (let share = 0, off = 0; share < 1;) {
    const next = Math.min(shareX, shareY, 1)
    const nextOff = offAt(next)
    const bend = 4 * offAt((share + next) / 2) - 2 * (off + nextOff)
    const top = 0.5 + (nextOff - off) / (2 * bend)
    if (top > 0 && top < 1) consider(share + (next - share) * top, off + (nextOff - off + bend * (1 - top)) * top)
    consider(next, nextOff)
    if (next === shareX) shareX += UNIT / Math.abs(dx)
    if (next === shareY) shareY += UNIT / Math.abs(dy)
    share = next
    off = nextOff
  }
  return { x: from.x + dx * deepest, y: from.y + dy * deepest, depth }
}

export function followsGround(walker: Walker, from: Point, to: Point): boolean {
  return !walker.surface.heights || deepestOnLine(walker, from, to).depth <= BORDER_SHARE * mostDip(walker)
}

/** The borders are still upright or level, so each new joint lies exactly on its own. */
export function splitBorders(walker: Walker, joints: Joint[]): void {
  if (!walker.surface.heights) return
  const waiting = joints.flatMap((joint) => joint.borders.filter(({ from }) => from === joint))
  for (let border = waiting.pop(); border; border = waiting.pop()) {
    const { from, to } = border
    const dip = deepestOnLine(walker, from, to)
    if (dip.depth <= BORDER_SHARE * mostDip(walker)) continue
    if (Math.min(distance(dip, from), distance(dip, to)) < 0.5) continue
    const joint = addJoint(joints, Math.round(dip.x), Math.round(dip.y))
    to.borders.splice(to.borders.indexOf(border), 1)
    border.to = joint
    joint.borders.push(border)
    waiting.push(border, addBorder(joint, to, border.left, border.right))
  }
}

/** Inside a cell the ground has no hump, so it is furthest from a plane at a cell's corner or on a side. */
export function deepestInTriangle(walker: Walker, corners: readonly Point[]): Dip {
  const [a, b, c] = corners
  const [start, second, third] = corners.map(({ x, y }) => groundAt(walker, x, y))
  const area = turn(a, b, c)
  const slopeX = ((second - start) * (c.y - a.y) - (third - start) * (b.y - a.y)) / area
  const slopeY = ((third - start) * (b.x - a.x) - (second - start) * (c.x - a.x)) / area
  let deepest = corners
    .map((corner, at) => deepestOnLine(walker, corner, corners[(at + 1) % 3]))
    .reduce((best, dip) => (dip.depth > best.depth ? dip : best))
  const bottom = Math.max(a.y, b.y, c.y)
  for (let y = (Math.floor(Math.min(a.y, b.y, c.y) / UNIT) + 1) * UNIT; y < bottom; y += UNIT) {
    let [left, right] = [Infinity, -Infinity]
    for (let at = 0; at < 3; at++) {
      const from = corners[at]
      const to = corners[(at + 1) % 3]
      if (from.y < y === to.y < y) continue
      const x = from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y)
      left = Math.min(left, x)
      right = Math.max(right, x)
    }
    for (let x = Math.ceil(left / UNIT) * UNIT; x <= right; x += UNIT) {
      const depth = Math.abs(groundAt(walker, x, y) - start - slopeX * (x - a.x) - slopeY * (y - a.y))
      if (depth > deepest.depth) deepest = { x, y, depth }
    }
  }
  return deepest
}

/** Puts a point where the ground is furthest from each triangle, until it is near. Returns by triangle how near. */
export function refineTriangles(walker: Walker, mesh: Triangulation): number[] {
  const { points, starts, zones } = mesh
  const dips = zones.map(() => 0)
  if (!walker.surface.heights) return dips
  const waiting = new Set(zones.keys())
  mesh.onChange = (triangle) => waiting.add(triangle)
  for (const triangle of waiting) {
    waiting.delete(triangle)
    if (zones[triangle] === NO_ZONE) continue
    const corners = starts.slice(3 * triangle, 3 * triangle + 3).map((start) => points[start])
    const dip = deepestInTriangle(walker, corners)
    dips[triangle] = dip.depth
    if (dip.depth <= TRIANGLE_SHARE * mostDip(walker)) continue
    checkVertexCount(points.length)
    // A place on a side is rounded, and may then lie just in the triangle across.
    const holders = [triangle, ...[0, 1, 2].flatMap((at) => acrossOf(mesh, 3 * triangle + at))]
    const point = { x: Math.round(dip.x), y: Math.round(dip.y) }
    if (corners.some((corner) => distance(corner, point) < LEAST_SIDE)) continue
    if (holders.some((holder) => insertPoint(mesh, point, holder) >= 0)) waiting.add(triangle)
  }
  return dips
}

function acrossOf({ fixed, twins }: Triangulation, side: number): number[] {
  return fixed[side] ? [] : [triangleOf(twins[side])]
}
