/** Where a ray meets a floor's heights, whatever tiles are drawn for it. */
import { Box3, Vector3, type Ray } from 'three'
import { toCells } from '../../../shared/level/grid'
import { heightAt } from '../../../shared/surface/heights'
import { isCutAway, type Cut } from './cut-away'
import { hasGround, type ShownFloor } from './shown-ground'

/** How far along the ray its first ground is that the cut leaves, in cells. */
export function groundAlong(ray: Ray, floor: ShownFloor, cut?: Cut): number | undefined {
  const { surface } = floor
  const { left, top, right, bottom } = surface.extent
  const column = new Box3(new Vector3(left, -1e9, top), new Vector3(right, 1e9, bottom))
  const point = new Vector3()
  if (!column.containsPoint(ray.origin) && !ray.intersectBox(column, point)) return undefined
  const above = (along: number): number =>
    ray.at(along, point).y - toCells(surface.grid, heightAt(surface, point.x, point.z))
  const isOnGround = (): boolean => hasGround(floor, Math.floor(point.x), Math.floor(point.z))
  // Half a cell across the level at each step, however steep the ray is.
  const step = 0.5 / Math.max(1e-4, Math.hypot(ray.direction.x, ray.direction.z))
  let near = column.containsPoint(ray.origin) ? 0 : point.distanceTo(ray.origin)
  for (let wasAbove = above(near) > 0, count = 2 * (right - left + bottom - top); count >= 0; count--, near += step) {
    const isAbove = above(near + step) > 0
    if (wasAbove && !isAbove) {
      let [high, low] = [near, near + step]
      for (let halvings = 0; halvings < 30; halvings++) {
        const middle = (high + low) / 2
        if (above(middle) > 0) high = middle
        else low = middle
      }
      if (isOnGround() && !isCutAway(cut, point.x, point.z, point.y)) return high
    }
    wasAbove = isAbove
  }
  return undefined
}
