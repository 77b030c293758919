import type { Point } from '../base/geometry'
import { indexOfId } from '../base/input-error'
import { seededRandom } from '../base/random'
import { nameOf } from '../level/defaults'
import { toCellPoint } from '../level/grid'
import type { Place } from '../level/shape-types'
import { expectNumber, flag, idOf, refuse } from '../pathmap/expect'
import type { Route, RouteQuery } from '../route/types'
import { coverOfShape } from '../surface/cover'
import { heightAt } from '../surface/heights'
import { cellAt, paintOfCell } from '../surface/surface'
import { canWalk } from '../surface/trace'
import { closestPoint } from '../world/closest-point'
import { advanceRoute, cancelRoute, findPath, startRoute } from '../world/find-path'
import { createFlow, flowCost, flowRoute, flowStep } from '../world/flow-field'
import { paintWorld } from '../world/paint-world'
import { checkAmount, checkPlace } from '../world/query'
import { floodFrom, nodeInWorld, randomReachable } from '../world/reach'
import { worldPoint } from '../world/route-points'
import { prepareWorld } from '../world/speed-ups'
import { floorIndexOf, graphOf, setCovered, setDoor, walkerOf, type Obstacle, type World } from '../world/world'
import { expectOutline, expectShape } from './shapes'
import type { PathMap, PendingRoute } from './types'

const anyNumber = expectNumber(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)

/** The one argument of most methods. Each checks the fields that it reads. */
function options<Options extends object>(argument: Options): Options {
  return typeof argument === 'object' && argument !== null ? argument : refuse('the argument', 'must be an object')
}

function pendingRoute(world: World, query: RouteQuery): PendingRoute {
  // The game may move the points that it passed while the search runs.
  const job = startRoute(world, { ...query, from: { ...query?.from }, to: { ...query?.to } })
  let route: Route | undefined
  return {
    step: (nodes) => (route ??= advanceRoute(job, expectNumber(1, Infinity)(nodes, 'nodes'))?.route),
    cancel: () => cancelRoute(job),
  }
}

/** What a game sees of a world: world units, ids, and checked arguments. */
export function pathMapOf(world: World): PathMap {
  const obstacles = new Map<number, Obstacle>()
  let obstaclesAdded = 0
  const ids = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id)
  const locate = (place: Place, name: string): Point & { floor: number } => {
    checkPlace(place, name)
    return { ...toCellPoint(world.grid, place), floor: floorIndexOf(world, place.floor) }
  }
  return {
    agents: ids(world.agents),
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
    prepare: (which) => prepareWorld(world, which?.agent),
    flowField(query) {
      const { to, agent } = options(query)
      walkerOf(world, agent, locate(to, 'to').floor)
      const flow = createFlow(world, agent, to)
      return {
        next: (from) => flowStep(flow, from),
        cost: (from) => flowCost(flow, from),
        route: (from, smooth) => flowRoute(flow, from, smooth),
      }
    },
    canWalk(query) {
      const { from, to, agent } = options(query)
      const start = locate(from, 'from')
      const end = locate(to, 'to')
      return canWalk(walkerOf(world, agent, start.floor), start.x, start.y, end.x, end.y) && start.floor === end.floor
    },
    closestPoint(query) {
      const { to, agent } = options(query)
      const at = locate(to, 'to')
      const floor = graphOf(world, agent).floors[at.floor]
      const point = closestPoint(floor, at)
      return point && { ...worldPoint(floor.walker, point), ...(point === at && { x: to.x, y: to.y }) }
    },
    groundAt(at) {
      const { x, y, floor } = locate(at, 'at')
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
    addObstacle(added) {
      const { shape, floor } = options(added)
      const obstacle = {
        floor: floorIndexOf(world, floor),
        cover: coverOfShape(world.grid, expectOutline(shape, 'shape')),
      }
      setCovered(world, obstacle, true)
      obstacles.set(++obstaclesAdded, obstacle)
      return obstaclesAdded
    },
    removeObstacle(id) {
      const obstacle = obstacles.get(id)
      if (obstacle) setCovered(world, obstacle, false)
      return obstacles.delete(id)
    },
    paint(change) {
      const { shape, floor } = options(change)
      paintWorld(world, floorIndexOf(world, floor), expectShape(shape, 'shape'))
    },
  }
}
