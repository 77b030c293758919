import { splineThrough } from '../route/spline'
import type { Route, RoutePoint, RouteQuery } from '../route/types'
import { measureWalk, type PieceVisitor } from '../surface/walk'
import { solveRoute } from './find-path'
import { worldPoints } from './route-points'
import type { Stretch } from './stretch'
import type { World } from './world'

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
  /** The areas that the route enters, in the level's order. With `linkCost` and `penaltyCost` they add up to its cost. */
  costByArea: AreaShare[]
  linkCost: number
  penaltyCost: number
}

export function costByArea({ areas, grid }: World, stretches: readonly Stretch[]): AreaShare[] {
  const shares = areas.map(({ id }) => ({ area: id, cost: 0, length: 0 }))
  for (const { walker, points } of stretches) {
    const add: PieceVisitor = (cell, cost, length) => {
      const share = shares[walker.surface.cells[cell] - 1]
      share.cost += (cost - length * (walker.penalties?.[cell] ?? 0)) * grid.cellSize
      share.length += length * grid.cellSize
    }
    for (let index = 1; index < points.length; index++) measureWalk(walker, points[index - 1], points[index], add)
  }
  // A line through a cell's corner grazes the cells beside it.
  return shares.filter((share) => share.length > 1e-6 * grid.cellSize)
}

export function previewRoute(world: World, query: RouteQuery, result = solveRoute(world, query)): RoutePreview {
  const { route, unsmoothed, smoothed } = result
  const shares = costByArea(world, smoothed)
  const linkCost = smoothed.reduce((sum, { exit }) => sum + (exit?.linkCost ?? 0) * world.grid.cellSize, 0)
  const rest = shares.reduce((left, { cost }) => left - cost, route.cost - linkCost)
  return {
    route,
    unsmoothed: worldPoints(unsmoothed),
    curve: worldPoints(
      smoothed.map((each) => ({ ...each, onNodes: false, points: splineThrough(each.walker, each.points) })),
    ),
    costByArea: shares,
    linkCost,
    penaltyCost: rest > 1e-6 * route.cost ? rest : 0,
  }
}
