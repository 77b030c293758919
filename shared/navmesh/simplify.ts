/**
 * Straightens outlines and the borders between zones. A joint is dropped only if the agent can walk the line that replaces it, no ground more than
 * a cell from where it would touch a wall is lost, and no gap is closed. A border between areas moves by
 * less than a cell, and never so that it parts a zone.
 */
import { distance, distanceToSegment, nearestOnSegment, type Point } from '../base/geometry'
import { regionHolds } from '../base/region'
import { everyCapsuleSpan } from '../surface/capsule'
import { cellIndex } from '../surface/surface'
import { isClear, isSweepClear } from '../surface/trace'
import type { Walker } from '../surface/walker'
import type { Band } from './bands'
import { otherEnd, type Border, type Borders, type Joint } from './borders'
import { inCells, turn, UNIT } from './plane'
import { elsewhere } from './seams'
import { NO_ZONE, zoneOfCell, type Zone } from './zones'

/** Taking the smallest steps first leaves fewer joints. */
const TOLERANCES = [0.06, 0.3, 0.75, 0.99].map((cells) => cells * UNIT)
/** A stair is cut back by no more than it can stand out. */
const MOST_OUTWARD = 0.45 * UNIT
/** A line comes no nearer than this to another joint, unless it was nearer before. */
const ELBOW_ROOM = 0.3 * UNIT
/** Any junction may move this far, to be rid of a tiny side. */
const TINY = 0.06 * UNIT
/** Of 50°. A corner is made no sharper, or a thin road would become a wedge and a lone cell a triangle. */
const SHARP_COSINE = 0.64
/** Unless no more ground than this changes sides. */
const MOST_TAPERED = 0.45 * UNIT * UNIT
/** Where two stairs cross again and again they enclose pockets, which are given up if they are no larger. */
const MOST_POCKET = UNIT * UNIT
const SAMPLE_STEP = 0.25 * UNIT
const BUCKET = 4 * UNIT

interface Simplifier {
  walker: Walker
  zones: readonly Zone[]
  bands: readonly Band[]
  /** Joints and pins, by their bucket. */
  buckets: Map<number, (Joint | Point)[]>
  followsGround: (from: Point, to: Point) => boolean
}

const bucketKey = (column: number, row: number): number => row * 0x4000 + column
const isOutline = ({ left, right }: Border): boolean => left === NO_ZONE || right === NO_ZONE
const isSameGround = (a: Zone, b: Zone): boolean => a.cell === b.cell && a.band === b.band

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

/** Whether a cell of the zone's area and band lies within `reach` of the point. */
function isNearZone({ walker, zones, bands }: Simplifier, zone: number, point: Point, reach: number): boolean {
  const { surface } = walker
  const { x, y } = inCells(point)
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const nearest = { x: Math.min(Math.max(x, column), column + 1), y: Math.min(Math.max(y, row), row + 1) }
      if (distance(nearest, { x, y }) * UNIT > reach || !regionHolds(surface.extent, column, row)) continue
      if (isSameGround(zones[zoneOfCell(walker, bands, cellIndex(surface, column, row))], zones[zone])) return true
    }
  }
  return false
}

/** Whether the cells bear out a border whose end moves from `joint` to `target`, where it has not been before. */
function canExtend(
  simplifier: Simplifier,
  border: Border,
  far: Point,
  joint: Point,
  target: Point,
  most: number,
): boolean {
  if (distance(joint, target) < TINY) return true
  const reach = Math.min(most, UNIT - SAMPLE_STEP / 2)
  return [joint, nearestOnSegment(joint, far, target)].every((start) => {
    const steps = Math.ceil(distance(start, target) / SAMPLE_STEP)
    for (let step = 0; step < steps; step++) {
      const share = step / steps
      const point = { x: target.x + (start.x - target.x) * share, y: target.y + (start.y - target.y) * share }
      if (![border.left, border.right].every((zone) => isNearZone(simplifier, zone, point, reach))) return false
    }
    return true
  })
}

/** Whether a border would make a point of a strip of some area by swinging from `joint` over to `target`. */
function tapers(border: Border, joint: Joint, target: Joint): boolean {
  const far = otherEnd(border, joint)
  if (Math.abs(turn(far, joint, target)) < 2 * MOST_TAPERED) return false
  const sharpensAt = (end: Joint, opposite: Joint): boolean =>
    end.borders.some((beside) => {
      const other = otherEnd(beside, end)
      const isSharp = (point: Point): boolean =>
        (other.x - end.x) * (point.x - end.x) + (other.y - end.y) * (point.y - end.y) >
        SHARP_COSINE * distance(end, other) * distance(end, point)
      return other !== joint && !(isOutline(border) && isOutline(beside)) && isSharp(opposite) && !isSharp(joint)
    })
  return sharpensAt(far, target) || sharpensAt(target, far)
}

/** The border that goes on where `way` ends at the joint, and so takes over its course. */
function heirOf(joint: Joint, way: Border): Border | undefined {
  const others = joint.borders.filter((border) => border !== way)
  return others.length === 1 ? others[0] : isOutline(way) ? others.find(isOutline) : undefined
}

const borderBetween = (a: Joint, b: Joint): Border | undefined => a.borders.find((each) => otherEnd(each, a) === b)

/** The zone on the side of the border that faces away from the point. */
const zoneBeyond = ({ from, to, left, right }: Border, point: Point): number =>
  turn(from, to, point) > 0 ? left : right

/** Whether the triangle between a border and the one that it would fall on is a pocket that its neighbours can take. */
function isPocket({ walker, zones }: Simplifier, border: Border, joint: Joint, target: Joint, twin: Border): boolean {
  const size = Math.abs(turn(border.from, border.to, target)) / 2
  const beyond = [zoneBeyond(border, target), zoneBeyond(twin, joint)]
  const around = [border.left, border.right, beyond[1]].filter((zone) => zone !== NO_ZONE).map((zone) => zones[zone])
  const isPlain = ({ cell, doors }: Zone): boolean =>
    cell !== elsewhere(walker) &&
    doors.length === around[0].doors.length &&
    doors.every((door) => around[0].doors.includes(door))
  const inside = border.left + border.right - beyond[0]
  return size > 0 && size <= MOST_POCKET && inside !== NO_ZONE && beyond[0] !== beyond[1] && around.every(isPlain)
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
  const most = isSeam ? 1e-6 : isSameGround(leftZone, rightZone) ? Math.min(tolerance, MOST_OUTWARD) : tolerance
  const isNear = (point: Point): boolean =>
    isOutline(border)
      ? staysNear(simplifier, border, from, to, point, tolerance)
      : distanceToSegment(point, from, to) <= most
  if (!isNear(joint) || !border.dropped.every(isNear)) return false
  const isHeir = border === heirOf(joint, way)
  if (isHeir && !way.dropped.every(isNear)) return false
  if (!isOutline(border) && !isHeir && !canExtend(simplifier, border, far, joint, target, most)) return false
  if (!twin && tapers(border, joint, target)) return false
  const [a, b] = [inCells(from), inCells(to)]
  if (!isClear(walker, a.x, a.y, b.x, b.y)) return false
  const switched = [...leftZone.doors, ...rightZone.doors].filter(
    (door) => !isOutline(border) && leftZone.doors.includes(door) !== rightZone.doors.includes(door),
  )
  if (!switched.every(({ mask }) => isSweepClear(mask, walker.radius, a.x, a.y, b.x, b.y))) return false
  const heedsPins = isOutline(border) || switched.length > 0
  return hasRoom(simplifier, far, joint, target, heedsPins) && simplifier.followsGround(from, to)
}

/** Lays a border on its twin, which then parts the zones that lay beyond the two. */
function closePocket(border: Border, joint: Joint, target: Joint, twin: Border): void {
  const far = otherEnd(border, joint)
  const kept = isOutline(border) === isOutline(twin) ? [border, twin] : [border, twin].filter(isOutline)
  twin[turn(twin.from, twin.to, joint) > 0 ? 'right' : 'left'] = zoneBeyond(border, target)
  twin.dropped = kept.flatMap(({ dropped }) => dropped)
  far.borders = far.borders.filter((each) => each !== border)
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
