/** The built runtime, as a game imports it. */
import { createPathMap, type PathMap, type Route, type SmoothMode } from 'navpaint/runtime'
import { PAINTS, rowsOf, type GridMap } from '../maps'
import type { Racer } from '../race'
import { costOfCells } from './cells'

export function bake(map: GridMap, neighbours: 4 | 8 = 8): PathMap {
  return createPathMap({ rows: rowsOf(map), legend: { ...PAINTS }, neighbours })
}

export function prepared(pathMap: PathMap): PathMap {
  pathMap.prepare()
  return pathMap
}

export function navpaintRacer(map: GridMap, pathMap: PathMap, smooth: SmoothMode): Racer<Route> {
  return {
    find: ({ from, to }) => pathMap.findPath({ from, to, smooth }),
    // A change drops the jumps that the map remembers there. Portals are no memory of queries.
    forget: () =>
      smooth !== 'any-angle' &&
      pathMap.removeObstacle(
        pathMap.addObstacle({ shape: { type: 'rect', x: 0, y: 0, width: map.width, height: map.height } }),
      ),
    judge({ points, cost }, query) {
      if (smooth === 'off') return costOfCells(map, points, query)
      const walkable = points.slice(1).every((to, index) => pathMap.canWalk({ from: points[index], to }))
      return walkable && points.at(-1)?.x === query.to.x && points.at(-1)?.y === query.to.y ? cost : NaN
    },
  }
}
