/** Holds a move of a border against the cells, where the joints that it has replaced cannot vouch for it. */
import { distance, nearestOnSegment, type Point } from '../base/geometry'
import { regionHolds } from '../base/region'
import { cellIndex } from '../surface/surface'
import { otherEnd, zoneBeyond, type Border, type Joint } from './borders'
import { inCells, UNIT } from './plane'
import { isSameGround, zoneOfCell, type ZonedGround } from './zones'

const SAMPLE_STEP = 0.25 * UNIT

/** Whether a cell of the zone's area and band lies within `reach` of the point. */
function isNearZone({ walker, zones, bands }: ZonedGround, zone: number, point: Point, reach: number): boolean {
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

function pointsAlong(from: Point, to: Point): Point[] {
  const steps = Math.ceil(distance(from, to) / SAMPLE_STEP) || 1
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: from.x + ((to.x - from.x) * step) / steps,
    y: from.y + ((to.y - from.y) * step) / steps,
  }))
}

/** Whether the cells bear out a border whose end moves from `joint` to `target`, where it has not been before. */
export function canExtend(
  ground: ZonedGround,
  border: Border,
  far: Point,
  joint: Point,
  target: Point,
  most: number,
): boolean {
  const reach = Math.min(most, UNIT - SAMPLE_STEP / 2)
  return [joint, nearestOnSegment(joint, far, target)].every((start) =>
    pointsAlong(start, target).every((point) =>
      [border.left, border.right].every((zone) => isNearZone(ground, zone, point, reach)),
    ),
  )
}

/** Whether all the ground that a border passes over, from `joint` to `target`, is within a cell of the zone that gains it. */
export function canSweep(ground: ZonedGround, border: Border, joint: Joint, target: Joint): boolean {
  const far = otherEnd(border, joint)
  const zone = zoneBeyond(border, target)
  return [far, target].every((end) =>
    pointsAlong(joint, end).every((start) => {
      const foot = nearestOnSegment(start, far, target)
      return pointsAlong(start, foot).every((point) => isNearZone(ground, zone, point, UNIT - SAMPLE_STEP / Math.SQRT2))
    }),
  )
}
