/**
 * A corner near a long border makes a needle with it that no neighbour can take in. A point on the border, straight
 * across from the corner, cuts the needle into two wedges that they can.
 */
import { nearestOnSegment, distance } from '../base/geometry'
import type { Walker } from '../surface/walker'
import { turn, UNIT } from './plane'
import { followsGround } from './relief'
import { nextSide, previousSide, splitSide, triangleOf, type Triangulation } from './triangulation'
import { NO_ZONE } from './zones'

/** Length over height. */
const MOST_SLENDER = 30
/** A shorter side would trouble an engine more than the needle does. */
const LEAST_HEIGHT = 0.1 * UNIT

function splitIfNeedle(walker: Walker, mesh: Triangulation, side: number): boolean {
  const { points, starts, fixed, zones } = mesh
  if (!fixed[side] || zones[triangleOf(side)] === NO_ZONE) return false
  const [from, to, apex] = [side, nextSide(side), previousSide(side)].map((each) => points[starts[each]])
  const nearest = nearestOnSegment(apex, from, to)
  const foot = { x: Math.round(nearest.x), y: Math.round(nearest.y) }
  const height = distance(apex, foot)
  if (height < LEAST_HEIGHT || distance(from, to) < MOST_SLENDER * height) return false
  // The border may not move, so one that slants is split only where the foot is exactly on it.
  if (turn(from, to, foot) !== 0 || Math.min(distance(from, foot), distance(foot, to)) < UNIT) return false
  if (!followsGround(walker, from, foot) || !followsGround(walker, foot, to)) return false
  splitSide(mesh, side, foot)
  return true
}

export function splitNeedles(walker: Walker, mesh: Triangulation): void {
  const waiting = new Set(mesh.zones.keys())
  mesh.onChange = (triangle) => waiting.add(triangle)
  for (const triangle of waiting) {
    waiting.delete(triangle)
    for (let side = 3 * triangle; side < 3 * triangle + 3; side++) if (splitIfNeedle(walker, mesh, side)) break
  }
  mesh.onChange = undefined
}
