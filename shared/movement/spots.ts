import { distance, type Point } from '../base/geometry'
import type { Graph } from '../graph/graph'
import { toCellPoint, toWorldPoint } from '../level/grid'
import type { Place } from '../level/shape-types'
import type { Walker } from '../surface/walker'
import { floorIndexOf, type World } from '../world/world'
import { STEPS_PER_SECOND, type Body, type Spot } from './types'

export function toSpot(world: World, place: Place): Spot {
  const { x, y } = toCellPoint(world.grid, place)
  return { x, y, floor: floorIndexOf(world, place.floor) }
}

export function toPlace(world: World, spot: Spot): Required<Place> {
  const { x, y } = toWorldPoint(world.grid, spot)
  return { x, y, floor: world.surfaces[spot.floor].id }
}

export function spotOf({ x, y, floor }: Spot): Spot {
  return { x, y, floor }
}

/** Infinite between floors. */
export function apart(a: Spot, b: Spot): number {
  return a.floor === b.floor ? distance(a, b) : Infinity
}

export function toSteps(seconds: number): number {
  return Math.round(seconds * STEPS_PER_SECOND)
}

/** For a body that can stand: its floor as it is, and as the body plans on it. */
export const groundWalker = ({ footing, floor }: Body): Walker => (footing?.ground as Graph).floors[floor].walker
export const plannedWalker = ({ footing, floor }: Body): Walker => (footing?.planned as Graph).floors[floor].walker

/** As `distance`. That one sees points of so many shapes that the engine reads them slowly, too slowly for each body's every step. */
export function gapTo(body: Body, point: Point): number {
  const dx = point.x - body.x
  const dy = point.y - body.y
  return Math.sqrt(dx * dx + dy * dy)
}
