/** Asks the world's queue for bodies' routes. */
import { distance, type Point } from '../base/geometry'
import type { RouteQuery } from '../route/types'
import { measureWalk } from '../surface/walk'
import { solveRoute } from '../world/find-path'
import type { RouteResult, Stretch } from '../world/route-points'
import { queueRoute } from '../world/work-queue'
import type { World } from '../world/world'
import { apart, toPlace } from './spots'
import type { Body, Crowd, Journey, RouteLeg, Spot } from './types'

function legOf({ walker, points: all, exit }: Stretch, floor: number): RouteLeg {
  const link = exit && {
    id: exit.link.id,
    cost: exit.linkCost,
    exit: { ...exit.exit.point, floor: exit.exit.floor.floor },
  }
  const distinct = all.filter((point, index) => index === 0 || distance(all[index - 1], point) > 0)
  const points = distinct.map(({ x, y }): Point => ({ x, y }))
  const costs = points.map((point, at) => (at === 0 ? 0 : measureWalk(walker, points[at - 1], point).cost))
  return { floor, points, costs, link }
}

export function routeEnd({ legs }: Journey): Spot | undefined {
  const leg = legs.at(-1)
  const end = leg?.points[leg.points.length - 1]
  return leg && end && { x: end.x, y: end.y, floor: leg.floor }
}

function adoptRoute(world: World, journey: Journey, { route, smoothed }: RouteResult): void {
  journey.cancel = undefined
  // One that has begun to cross a link goes on, and asks again on the other side.
  if (journey.isOnLink) return
  const before = routeEnd(journey)
  journey.legs = smoothed.map((stretch) => legOf(stretch, world.surfaces.indexOf(stretch.walker.surface)))
  journey.next = 0
  journey.isAdrift = false
  journey.reviewAt = Infinity
  journey.reaches = route.status === 'found'
  const after = routeEnd(journey)
  if (before && after && apart(before, after) === 0) return
  journey.atEnd = journey.ended = false
  journey.crowdReach = 0
}

export function cancelSearch(journey: Journey): void {
  journey.cancel?.()
  journey.cancel = undefined
}

/** The body keeps to the route that it has until the new one comes. Those who have none go first. */
export function requestRoute(crowd: Crowd, body: Body, journey: Journey): void {
  const { world } = crowd
  journey.askedAt = crowd.time
  const queryNow = (): RouteQuery => {
    const [from, to] = [toPlace(world, body), toPlace(world, journey.to)]
    return { from, to, agent: body.agent.id, partial: true, opensDoors: true }
  }
  const adopt = (result: RouteResult): void => {
    body.coast = 0
    adoptRoute(world, journey, result)
  }
  if (body === crowd.player) adopt(solveRoute(world, queryNow()))
  else journey.cancel ??= queueRoute(world, queryNow, adopt, journey.legs.length === 0 || journey.isAdrift)
}
