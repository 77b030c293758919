/**
 * Straightens outlines. A joint is dropped only if the agent can walk the line that replaces it, no ground more than
 * a cell from where it would touch a wall is lost, and no gap is closed. Area borders stay on their cells.
 */
import { distance, distanceToSegment, type Point } from '../base/geometry'
import { everyCapsuleSpan } from '../surface/capsule'
import { isClear, isSweepClear } from '../surface/trace'
import type { Walker } from '../surface/walker'
import { otherEnd, type Border, type Borders, type Joint } from './borders'
import { inCells, turn, UNIT } from './plane'
import { elsewhere } from './seams'
import { NO_ZONE, type Zone } from './zones'

/** Taking the smallest steps first leaves fewer joints. */
const TOLERANCES = [0.06, 0.3, 0.75, 0.99].map((cells) => cells * UNIT)
/** A stair is cut back by no more than it can stand out. */
const MOST_OUTWARD = 0.45 * UNIT
/** A line comes no nearer than this to another joint, unless it was nearer before. */
const ELBOW_ROOM = 0.3 * UNIT
/** An area border's end moves this far at most, to be rid of a tiny side. */
const TINY = 0.06 * UNIT
const BUCKET = 4 * UNIT

interface Simplifier {
  walker: Walker
  zones: readonly Zone[]
  /** Joints and pins, by their bucket. */
  buckets: Map<number, (Joint | Point)[]>
  followsGround: (from: Point, to: Point) => boolean
}

const bucketKey = (column: number, row: number): number => row * 0x4000 + column
const isOutline = ({ left, right }: Border): boolean => left === NO_ZONE || right === NO_ZONE

/** Whether the line from `far` can swing from `joint` over to `target` without crowding anything. */
function hasRoom({ buckets }: Simplifier, far: Joint, joint: Joint, target: Joint, heedsPins: boolean): boolean {
  const side = Math.sign(turn(far, joint, target))
  if (side === 0) return distanceToSegment(joint, far, target) < 1e-6 || distanceToSegment(target, far, joint) < 1e-6
  const isClear = (point: Joint | Point): boolean => {
    if (point === far || point === joint || point === target) return true
    if ('borders' in point ? point.borders.length === 0 : !heedsPins) return true
    const inside = turn(far, joint, point) * side >= 0 && turn(joint, target, point) * side >= 0
    if (inside && turn(target, far, point) * side >= 0) return false
    const gap = distanceToSegment(point, far, target)
    return (
      gap >= ELBOW_ROOM ||
      gap >= 0.8 * Math.min(distanceToSegment(point, far, joint), distanceToSegment(point, joint, target))
    )
  }
  const testSpan = (_: unknown, row: number, left: number, right: number): boolean => {
    for (let column = left; column < right; column++) {
      if (buckets.get(bucketKey(column, row))?.every(isClear) === false) return false
    }
    return true
  }
  const reach = (distanceToSegment(joint, far, target) + ELBOW_ROOM) / BUCKET
  const [ax, ay, bx, by] = [far.x / BUCKET, far.y / BUCKET, target.x / BUCKET, target.y / BUCKET]
  return everyCapsuleSpan(ax, ay, bx, by, reach, 0, 0, Infinity, testSpan, undefined)
}

/** `from` and `to` are the ends that the border would have. */
function staysNear(
  { walker }: Simplifier,
  border: Border,
  from: Point,
  to: Point,
  point: Point,
  most: number,
): boolean {
  const gap = distanceToSegment(point, from, to)
  if (gap > most) return false
  const lost = turn(from, to, point) > 0 === (border.right === NO_ZONE)
  if (!lost) return gap <= MOST_OUTWARD
  // The joint may itself stand off the wall, on a stair.
  const { x, y } = inCells(point)
  return gap < 0.6 * UNIT || !isSweepClear(walker.blocked, walker.radius + 1 - gap / UNIT, x, y, x, y)
}

function canMove(simplifier: Simplifier, border: Border, joint: Joint, way: Border, tolerance: number): boolean {
  const { walker, zones } = simplifier
  const far = otherEnd(border, joint)
  const target = otherEnd(way, joint)
  if (far.borders.some((each) => otherEnd(each, far) === target)) return false
  const [from, to] = border.from === far ? [far, target] : [target, far]
  const [leftZone, rightZone] = [zones[border.left], zones[border.right]]
  // Another floor's polygons meet it on this very line.
  const isSeam = [leftZone, rightZone].some(({ cell }) => cell === elsewhere(walker))
  const isNear = (point: Point): boolean =>
    isOutline(border)
      ? staysNear(simplifier, border, from, to, point, tolerance)
      : distanceToSegment(point, from, to) <=
        (leftZone.cell === rightZone.cell ? Math.min(tolerance, MOST_OUTWARD) : isSeam ? 1e-6 : TINY)
  if (!isNear(joint) || !border.dropped.every(isNear)) return false
  if (joint.borders.length === 2 && !way.dropped.every(isNear)) return false
  const [a, b] = [inCells(from), inCells(to)]
  if (!isClear(walker, a.x, a.y, b.x, b.y)) return false
  const switched = [...leftZone.doors, ...rightZone.doors].filter(
    (door) => !isOutline(border) && leftZone.doors.includes(door) !== rightZone.doors.includes(door),
  )
  if (!switched.every(({ mask }) => isSweepClear(mask, walker.radius, a.x, a.y, b.x, b.y))) return false
  const heedsPins = isOutline(border) || switched.length > 0
  return hasRoom(simplifier, far, joint, target, heedsPins) && simplifier.followsGround(from, to)
}

/** Moves the joint along one of its borders onto the next, if all its other borders can follow. */
function tryCollapse(simplifier: Simplifier, joint: Joint, way: Border, tolerance: number): boolean {
  const moved = joint.borders.filter((border) => border !== way)
  if (!moved.every((border) => canMove(simplifier, border, joint, way, tolerance))) return false
  const target = otherEnd(way, joint)
  for (const border of moved) {
    border[border.from === joint ? 'from' : 'to'] = target
    border.dropped = border.dropped.concat(joint, way.dropped)
  }
  target.borders = target.borders.filter((border) => border !== way).concat(moved)
  joint.borders = []
  return true
}

/** No outline or door's border passes over a pin. */
export function simplifyBorders(
  walker: Walker,
  { joints, zones }: Borders,
  pins: readonly Point[],
  followsGround: Simplifier['followsGround'],
): void {
  const simplifier: Simplifier = { walker, zones, buckets: new Map(), followsGround }
  for (const point of [joints, pins].flat()) {
    const key = bucketKey(Math.floor(point.x / BUCKET), Math.floor(point.y / BUCKET))
    if (!simplifier.buckets.get(key)?.push(point)) simplifier.buckets.set(key, [point])
  }
  const waysFrom = ({ borders }: Joint): Border[] =>
    borders.length === 2 ? [borders[0]] : borders.filter(({ from, to }) => distance(from, to) < TINY)
  for (const tolerance of TOLERANCES) {
    for (let round = new Set(joints.filter(({ borders }) => borders.length > 0)); round.size > 0;) {
      // A dropped joint's neighbours wait for the next round, so that a long stair halves with each.
      const next = new Set<Joint>()
      for (const joint of round) {
        if (next.has(joint)) continue
        const neighbours = joint.borders.map((border) => otherEnd(border, joint))
        if (!waysFrom(joint).some((way) => tryCollapse(simplifier, joint, way, tolerance))) continue
        for (const neighbour of neighbours) next.add(neighbour)
      }
      round = next
    }
  }
}
