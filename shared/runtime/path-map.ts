import type { Point } from '../base/geometry'
import { indexOfId } from '../base/input-error'
import { seededRandom } from '../base/random'
import { mayUseLink } from '../graph/links'
import { nameOf } from '../level/defaults'
import { toCells } from '../level/grid'
import { toSpot } from '../movement/spots'
import { coordinate, expectNumber, flag, idOf, positive, refuse } from '../pathmap/expect'
import type { GoalsQuery, Route, RoutePoint } from '../route/types'
import { heightAt } from '../surface/heights'
import { castRay } from '../surface/ray'
import { GROUND } from '../surface/scene-ground'
import { cellAt, cellIndex, paintOfCell } from '../surface/surface'
import { groundLimitsOf, type Walker } from '../surface/walker'
import { closestPoint } from '../world/closest-point'
import { advanceRoute, cancelRoute, findPath, startRoute } from '../world/find-path'
import { fleeRoute } from '../world/flee'
import { createFlow, flowCost, flowRoute, flowStep } from '../world/flow-field'
import { paintWorld } from '../world/paint-world'
import { planRoute, standingFloor } from '../world/plan'
import { checkAmount, checkPlace } from '../world/query'
import { floodFrom, nodeInWorld, randomReachable } from '../world/reach'
import { worldPoint } from '../world/route-points'
import { prepareWorld } from '../world/speed-ups'
import { queueRoute, runQueue } from '../world/work-queue'
import { agentOf, agentOfQuery, floorIndexOf, graphOf, setDoor, withDoors, type World } from '../world/world'
import { expectBudget, keptQuery, locate, options } from './arguments'
import { changingOf } from './changes'
import { lastWaypoint, slideAcross, walksBetween } from './lines'
import { expectShape } from './shapes'
import type { ForAgent, PathMap, PendingRoute, RouteRequest } from './types'

const anyNumber = expectNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)

const worlds = new WeakMap<PathMap, World>()

export const worldOfMap = (map: PathMap): World =>
  worlds.get(map) ?? refuse('the map', 'must come from loadPathMap or createPathMap')

function pendingRoute(world: World, query: GoalsQuery): PendingRoute {
  const job = startRoute(world, keptQuery(world, query))
  let route: Route | undefined
  return {
    step: (nodes) => (route ??= advanceRoute(job, expectNumber(1, Infinity)(nodes, 'nodes'))?.route),
    cancel: () => cancelRoute(job),
  }
}

function isValid(world: World, { points, agent }: Route, as: Parameters<PathMap['isValid']>[1] = {}): boolean {
  const walking = agentOfQuery(world, { agent: as?.agent ?? agent, opensDoors: as?.opensDoors })
  if (!Array.isArray(points)) refuse('the route', 'must have points')
  return (
    points.length > 0 &&
    points.every((point, at) => {
      const to = locate(world, point, 'points')
      const before = points[at - 1]
      const from = before && before.link === undefined ? toSpot(world, before) : to
      const link = point.link === undefined ? undefined : world.links.find(({ id }) => id === point.link)
      return (
        (point.link === undefined || (link !== undefined && mayUseLink(link, walking.id))) &&
        walksBetween(world, walking, from, to)
      )
    })
  )
}

function floorAt(world: World, at: Point & { z: number } & ForAgent): string | undefined {
  const { x, y } = locate(world, { x: at?.x, y: at?.y }, 'at')
  const z = coordinate(at.z, 'z')
  let nearest: string | undefined
  let least = Infinity
  for (const surface of world.surfaces) {
    const { costs, waterline } = groundLimitsOf(surface, agentOf(world, at.agent), world.areas)
    const gap =
      costs[cellAt(surface, Math.floor(x), Math.floor(y))] < Infinity
        ? Math.abs(heightAt(surface, x, y, waterline) - z)
        : Infinity
    if (gap < least && surface.scene?.kinds[cellIndex(surface, Math.floor(x), Math.floor(y))] !== GROUND.borrowed)
      [nearest, least] = [surface.id, gap]
  }
  return nearest
}

/** What a game sees of a world: world units, ids, and checked arguments. `added` is a snapshot's. */
export function pathMapOf(world: World, added?: unknown): PathMap {
  const ids = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id)
  const agents = ids(world.agents)
  /** A point that did not move is given back to the last bit. */
  const pointFor = (walker: Walker, point: Point, known: Point, place: Point): RoutePoint => ({
    ...worldPoint(walker, point),
    ...(point.x === known.x && point.y === known.y && { x: place.x, y: place.y }),
  })
  const map: PathMap = {
    ...changingOf(world, agents, added),
    agents,
    floors: ids(world.surfaces),
    doors: ids(world.doors),
    places: world.places.map((place) => {
      const {
        id,
        at: { x, y, floor = world.surfaces[0].id },
        tags = [],
      } = place
      return { id, name: nameOf(place), at: { x, y, floor }, tags }
    }),
    findPath: (query) => findPath(world, query),
    startSearch: (query) => pendingRoute(world, query),
    request(query) {
      const kept = keptQuery(world, query)
      const request: RouteRequest = {
        route: undefined,
        cancel: queueRoute(
          world,
          () => kept,
          ({ route }) => (request.route = route),
        ),
      }
      return request
    },
    update: (budget) => runQueue(world, expectBudget(budget)),
    isValid: (route, as) => isValid(world, options(route), as),
    connected: (query) => withDoors(world, query?.doors, () => planRoute(world, query).status === 'found'),
    floorAt: (at) => floorAt(world, at),
    flee(query) {
      const { threat, distance } = options(query)
      checkPlace(threat, 'threat')
      return fleeRoute(world, query, threat, positive(distance, 'distance'))
    },
    raycast(query) {
      const { from, to, agent } = options(query)
      const [start, end] = [locate(world, from, 'from'), locate(world, to, 'to')]
      const last = lastWaypoint(world, agentOf(world, agent), start, end)
      const { walker } = last
      const { point, normal } = castRay(walker, last, end)
      return {
        hit: normal !== undefined,
        point: pointFor(walker, point, normal ? start : end, normal ? from : to),
        normal,
      }
    },
    move(query) {
      const { from, by, agent } = options(query)
      const start = locate(world, from, 'from')
      checkPlace(by, 'by')
      const end = slideAcross(world, agentOf(world, agent), start, {
        x: toCells(world.grid, by.x),
        y: toCells(world.grid, by.y),
      })
      return pointFor(end.walker, end, start, from)
    },
    prepare: (which) => prepareWorld(world, which?.agent),
    flowField(query) {
      const { to, agent } = options(query)
      const flow = createFlow(world, agent, keptQuery(world, { from: { x: 0, y: 0 }, to, agent }).to)
      return {
        next: (from) => flowStep(flow, from),
        cost: (from) => flowCost(flow, from),
        route: (from, smooth) => flowRoute(flow, from, smooth),
      }
    },
    canWalk(query) {
      const { from, to, agent } = options(query)
      const start = locate(world, from, 'from')
      const end = locate(world, to, 'to')
      return walksBetween(world, agentOf(world, agent), start, end)
    },
    closestPoint(query) {
      const { to, agent } = options(query)
      const at = locate(world, to, 'to')
      const floor = standingFloor(graphOf(world, agent), at.floor, at)
      const point = closestPoint(floor, at)
      return point && pointFor(floor.walker, point, at, to)
    },
    groundAt(at) {
      const { x, y, floor } = locate(world, at, 'at')
      const surface = world.surfaces[floor]
      return {
        area: paintOfCell(world.areas, cellAt(surface, Math.floor(x), Math.floor(y))),
        z: heightAt(surface, x, y),
      }
    },
    randomPoint(query) {
      const { from, seed, budget = Infinity, agent } = options(query)
      checkPlace(from, 'from')
      checkAmount(budget, 'budget')
      const random = seededRandom(anyNumber(seed, 'seed'))
      return randomReachable(world, agent, from, budget, random)
    },
    reachable(query) {
      const { from, budget, agent } = options(query)
      checkPlace(from, 'from')
      checkAmount(budget, 'budget')
      const graph = graphOf(world, agent)
      const points: ReturnType<PathMap['reachable']> = []
      floodFrom(world, agent, from, budget, (node, cost) => points.push({ ...nodeInWorld(graph, node), cost }))
      return points
    },
    setDoor: (id, open) => setDoor(world, idOf(id, 'id'), flag(open, 'open')),
    isDoorOpen: (id) => world.doors[indexOfId(world.doors, idOf(id, 'id'), 'door')].open,
    paint(change) {
      const { shape, floor } = options(change)
      paintWorld(world, floorIndexOf(world, floor), expectShape(shape, 'shape'))
    },
  }
  worlds.set(map, world)
  return map
}
