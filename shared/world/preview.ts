import { splineThrough } from '../route/spline'
import type { Route, RoutePoint, RouteQuery } from '../route/types'
import { measureWalk } from '../surface/walk'
import { solveRoute } from './find-path'
import { worldPoints, type Stretch } from './route-points'
import { agentOf, type World } from './world'

export interface AreaShare {
  area: string
  cost: number
  length: number
}

/** A route with all that the editor shows about it. */
export interface RoutePreview {
  route: Route
  unsmoothed: RoutePoint[]
  /** The spline, as short lines. */
  curve: RoutePoint[]
  /** The areas that the route enters, in the level's order. With `linkCost` they add up to its cost. */
  costByArea: AreaShare[]
  linkCost: number
  /** In seconds: an agent covers `speed` units of cost in each. */
  travelTime: number
}

export function costByArea({ areas, grid }: World, stretches: readonly Stretch[]): AreaShare[] {
  const shares = areas.map(({ id }) => ({ area: id, cost: 0, length: 0 }))
  const add = (cell: number, cost: number, length: number): void => {
    shares[cell - 1].cost += cost * grid.cellSize
    shares[cell - 1].length += length * grid.cellSize
  }
  for (const { walker, points } of stretches) {
    for (let index = 1; index < points.length; index++) measureWalk(walker, points[index - 1], points[index], add)
  }
  // A line through a cell's corner grazes the cells beside it.
  return shares.filter((share) => share.length > 1e-6 * grid.cellSize)
}

export function previewRoute(world: World, query: RouteQuery, result = solveRoute(world, query)): RoutePreview {
  const { route, unsmoothed, smoothed } = result
  return {
    route,
    unsmoothed: worldPoints(unsmoothed),
    curve: worldPoints(
      smoothed.map((each) => ({ ...each, onNodes: false, points: splineThrough(each.walker, each.points) })),
    ),
    costByArea: costByArea(world, smoothed),
    linkCost: smoothed.reduce((sum, { exit }) => sum + (exit?.linkCost ?? 0) * world.grid.cellSize, 0),
    travelTime: route.cost / agentOf(world, query.agent).speed,
  }
}
