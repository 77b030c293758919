/**
 * Straightens outlines and the borders between zones. A joint is dropped only if the agent can walk the line that
 * replaces it, no ground more than a cell from where it would touch a wall is lost, and no gap is closed. All ground
 * stays within a cell of its own area.
 */
import { distance, distanceToSegment, type Point } from '../base/geometry'
import { everyCapsuleSpan } from '../surface/capsule'
import { isClear, isSweepClear } from '../surface/trace'
import type { Walker } from '../surface/walker'
import { borderBetween, isOutline, otherEnd, type Border, type Borders, type Joint } from './borders'
import { canExtend, canSweep } from './near-cells'
import { inCells, turn, UNIT } from './plane'
import { elsewhere } from './seams'
import { closePocket, isPocket, tapers } from './strips'
import { isSameGround, NO_ZONE, type ZonedGround } from './zones'

/** Taking the smallest steps first leaves fewer joints. */
const TOLERANCES = [0.06, 0.3, 0.75, 0.99, 1.7].map((cells) => cells * UNIT)
const WITHIN_CELL = 0.99 * UNIT
/**
 * Between areas, a line may pass a joint that it replaces at this distance, which takes in steps 25 cells long. It may
 * pass further off where the cells bear it out, since the corners of a stair near 45° spread by up to √2.
 */
const JUST_WITHIN_CELL = 0.9993 * UNIT
/** A stair is cut back by no more than it can stand out. */
const MOST_OUTWARD = 0.45 * UNIT
/** A line comes no nearer than this to another joint, unless it was nearer before. */
const ELBOW_ROOM = 0.3 * UNIT
/** Any junction may move this far, to be rid of a tiny side. */
const TINY = 0.06 * UNIT
const BUCKET = 4 * UNIT

interface Simplifier extends ZonedGround {
  /** Joints and pins, by their bucket. */
  buckets: Map<number, (Joint | Point)[]>
  followsGround: (from: Point, to: Point) => boolean
}

const bucketKey = (column: number, row: number): number => row * 0x4000 + column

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

/** The border that goes on where `way` ends at the joint, and so takes over its course. */
function heirOf(joint: Joint, way: Border): Border | undefined {
  const others = joint.borders.filter((border) => border !== way)
  return others.length === 1 ? others[0] : isOutline(way) ? others.find(isOutline) : undefined
}

function canMove(simplifier: Simplifier, border: Border, joint: Joint, way: Border, tolerance: number): boolean {
  const { walker, zones } = simplifier
  const far = otherEnd(border, joint)
  const target = otherEnd(way, joint)
  const twin = borderBetween(far, target)
  if (twin && !isPocket(simplifier, border, joint, target, twin)) return false
  const [from, to] = border.from === far ? [far, target] : [target, far]
  const [leftZone, rightZone] = [zones[border.left], zones[border.right]]
  // Another floor's polygons meet it on this very line.
  const isSeam = [leftZone, rightZone].some(({ cell }) => cell === elsewhere(walker))
  const isHeir = border === heirOf(joint, way)
  const mayStray = isHeir && !isOutline(border)
  const limit = isSeam ? 1e-6 : isSameGround(leftZone, rightZone) ? MOST_OUTWARD : mayStray ? Infinity : WITHIN_CELL
  const most = Math.min(tolerance, limit)
  const isNear = (point: Point): boolean =>
    isOutline(border)
      ? staysNear(simplifier, border, from, to, point, Math.min(tolerance, WITHIN_CELL))
      : distanceToSegment(point, from, to) <= most
  if (!isNear(joint) || !border.dropped.every(isNear)) return false
  if (isHeir && !way.dropped.every(isNear)) return false
  const isExtended = !isOutline(border) && !isHeir && distance(joint, target) >= TINY
  if (isExtended && !canExtend(simplifier, border, far, joint, target, most)) return false
  if (!twin && tapers(border, joint, target)) return false
  const strays = (point: Point): boolean => distanceToSegment(point, from, to) > JUST_WITHIN_CELL
  const needsCells = most > WITHIN_CELL && [[joint], border.dropped, way.dropped].some((points) => points.some(strays))
  if (needsCells && !canSweep(simplifier, border, joint, target)) return false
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
  const heir = heirOf(joint, way)
  target.borders = target.borders.filter((border) => border !== way)
  for (const border of moved) {
    border.dropped = border.dropped.concat(joint, border === heir ? way.dropped : [])
    const twin = borderBetween(otherEnd(border, joint), target)
    if (twin) closePocket(border, joint, target, twin)
    else {
      border[border.from === joint ? 'from' : 'to'] = target
      target.borders = target.borders.concat(border)
    }
  }
  joint.borders = []
  return true
}

/** The borders along which a joint may be moved. */
function waysFrom({ walker, zones }: Simplifier, joint: Joint): Border[] {
  const { borders } = joint
  if (borders.length === 2) return [borders[0]]
  const isOnSeam = borders.some(({ left, right }) =>
    [left, right].some((zone) => zones[zone].cell === elsewhere(walker)),
  )
  const isOnOutline = borders.some(isOutline)
  return borders.filter((way) => {
    const length = distance(way.from, way.to)
    if (length < TINY) return true
    // Where two junctions became one, the zones on either side of the way would be parted.
    const isLastOfItsLine = otherEnd(way, joint).borders.length > 2
    return !isOnSeam && !isLastOfItsLine && (isOnOutline ? isOutline(way) : length <= UNIT)
  })
}

/** No outline or door's border passes over a pin. */
export function simplifyBorders(
  walker: Walker,
  { joints, zones, bands }: Borders,
  pins: readonly Point[],
  followsGround: Simplifier['followsGround'],
): void {
  const simplifier: Simplifier = { walker, zones, bands, buckets: new Map(), followsGround }
  for (const point of [joints, pins].flat()) {
    const key = bucketKey(Math.floor(point.x / BUCKET), Math.floor(point.y / BUCKET))
    if (!simplifier.buckets.get(key)?.push(point)) simplifier.buckets.set(key, [point])
  }
  for (const tolerance of TOLERANCES) {
    for (let round = new Set(joints.filter(({ borders }) => borders.length > 0)); round.size > 0;) {
      // A dropped joint's neighbours wait for the next round, so that a long stair halves with each.
      const next = new Set<Joint>()
      for (const joint of round) {
        if (next.has(joint)) continue
        const neighbours = joint.borders.map((border) => otherEnd(border, joint))
        if (!waysFrom(simplifier, joint).some((way) => tryCollapse(simplifier, joint, way, tolerance))) continue
        for (const neighbour of neighbours) next.add(neighbour)
      }
      round = next
    }
  }
}
