import { distance, type Pair } from '../../../shared/base/geometry'
import { toCellPoint } from '../../../shared/level/grid'
import type { RoutePoint } from '../../../shared/route/types'
import { heightAt } from '../../../shared/surface/heights'
import type { World } from '../../../shared/world/world'

const SAMPLES = 200

/** The height under a route against the distance along it on the map. A link is one straight step. */
export function profileOf({ grid, surfaces }: World, points: readonly RoutePoint[], floats: boolean): Pair[] {
  const lengths = points.map((point, index) => distance(point, points[index + 1] ?? point))
  const step = lengths.reduce((sum, length) => sum + length, 0) / SAMPLES
  const profile: Pair[] = []
  let along = 0
  points.forEach((from, index) => {
    profile.push([along, from.z])
    const surface = surfaces.find(({ id }) => id === from.floor)
    const to = points[index + 1]
    for (let gone = step; surface?.heights && from.link === undefined && gone < lengths[index]; gone += step) {
      const share = gone / lengths[index]
      const { x, y } = toCellPoint(grid, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share })
      profile.push([along + gone, heightAt(surface, x, y, floats ? surface.seaLevel : undefined)])
    }
    along += lengths[index]
  })
  return profile
}
