/** Asks the world's queue for bodies' routes. */
import { distance, type Point } from '../base/geometry'
import type { RouteQuery } from '../route/types'
import { measureWalk } from '../surface/walk'
import type { Walker } from '../surface/walker'
import { solveRoute } from '../world/find-path'
import type { RouteResult } from '../world/route-points'
import type { Stretch } from '../world/stretch'
import { queueRoute } from '../world/work-queue'
import type { World } from '../world/world'
import { apart, toPlace } from './spots'
import type { Body, Crowd, Journey, RouteLeg, Spot } from './types'

function legOf(world: World, { walker, points: all, exit }: Stretch, next: Stretch): RouteLeg {
  const floorOf = ({ surface }: Walker): number => world.surfaces.indexOf(surface)
  const link = exit && {
    id: exit.link.id,
    cost: exit.linkCost,
    exit: { x: next.points[0].x, y: next.points[0].y, floor: floorOf(next.walker) },
  }
  const distinct = all.filter((point, index) => index === 0 || distance(all[index - 1], point) > 0)
  const points = distinct.map(({ x, y }): Point => ({ x, y }))
  const costs = points.map((point, at) => (at === 0 ? 0 : measureWalk(walker, points[at - 1], point).cost))
  return { floor: floorOf(walker), points, costs, link }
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
  journey.legs = smoothed.map((stretch, at) => legOf(world, stretch, smoothed[at + 1]))
  journey.next = 0
  journey.isAdrift = false
  journey.reviewAt = Infinity
  const after = routeEnd(journey)
  journey.endsShort = route.status === 'partial' && after !== undefined && apart(after, journey.to) <= journey.within
  journey.reaches = route.status === 'found' || journey.endsShort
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

/** For a body that is no longer on its route: it waits for a new one from where it stands. */
export function replan(crowd: Crowd, body: Body, journey: Journey): void {
  journey.isAdrift = true
  cancelSearch(journey)
  requestRoute(crowd, body, journey)
}
