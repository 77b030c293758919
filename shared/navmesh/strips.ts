/** Thin ground, as borders are straightened: a strip keeps its width, and a pocket between two stairs is given up. */
import { distance, type Point } from '../base/geometry'
import { isOutline, otherEnd, zoneBeyond, type Border, type Joint } from './borders'
import { turn, UNIT } from './plane'
import { elsewhere } from './seams'
import { NO_ZONE, type Zone, type ZonedGround } from './zones'

/** Of 50°. A corner is made no sharper, or a thin road would become a wedge and a lone cell a triangle. */
const SHARP_COSINE = 0.64
/** Unless no more ground than this changes sides. */
const MOST_TAPERED = 0.45 * UNIT * UNIT
/** Where two stairs cross again and again they enclose pockets, which are given up if they are no larger. */
const MOST_POCKET = 3 * UNIT * UNIT
/** A larger strip along a wall is a road, and is not tapered into a pocket. */
const MOST_WALL_POCKET = UNIT * UNIT

/** Whether a border would make a point of a strip of some area by swinging from `joint` over to `target`. */
export function tapers(border: Border, joint: Joint, target: Joint): boolean {
  const far = otherEnd(border, joint)
  const size = Math.abs(turn(far, joint, target)) / 2
  if (size < MOST_TAPERED) return false
  const mostPocket = [far, target].some(({ borders }) => borders.some(isOutline)) ? MOST_WALL_POCKET : MOST_POCKET
  const mayBePocket = size <= mostPocket && far.borders.length > 2 && target.borders.length > 2
  const zonesOf = ({ left, right }: Border): string => [left, right].sort().join()
  const sharpensAt = (end: Joint, opposite: Joint): boolean =>
    end.borders.some((beside) => {
      if (mayBePocket && zonesOf(beside) !== zonesOf(border)) return false
      const other = otherEnd(beside, end)
      const isSharp = (point: Point): boolean =>
        (other.x - end.x) * (point.x - end.x) + (other.y - end.y) * (point.y - end.y) >
        SHARP_COSINE * distance(end, other) * distance(end, point)
      return other !== joint && !(isOutline(border) && isOutline(beside)) && isSharp(opposite) && !isSharp(joint)
    })
  return sharpensAt(far, target) || sharpensAt(target, far)
}

/** Whether the triangle between a border and the one that it would fall on is a pocket that its neighbours can take. */
export function isPocket(
  { walker, zones }: ZonedGround,
  border: Border,
  joint: Joint,
  target: Joint,
  twin: Border,
): boolean {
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

/** Lays a border on its twin, which then parts the zones that lay beyond the two. */
export function closePocket(border: Border, joint: Joint, target: Joint, twin: Border): void {
  const far = otherEnd(border, joint)
  const kept = isOutline(border) === isOutline(twin) ? [border, twin] : [border, twin].filter(isOutline)
  twin[turn(twin.from, twin.to, joint) > 0 ? 'right' : 'left'] = zoneBeyond(border, target)
  twin.dropped = kept.flatMap(({ dropped }) => dropped)
  far.borders = far.borders.filter((each) => each !== border)
}
