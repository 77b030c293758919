/** The steps of a recorded case, and how the JavaScript runtime takes them. docs/loaders.md has the format. */
import type { PathMap, Route, RoutePoint } from '../../../shared/runtime'

export interface Step {
  call: keyof typeof CALLS
  with: object
  gives?: unknown
}

export interface CaseFile {
  format: 'navpaint-cases'
  version: 1
  pathMap: string
  steps: Step[]
}

type Given = Parameters<PathMap['findPath']>[0] &
  Parameters<PathMap['addPenalty']>[0] & {
    from: RoutePoint
    to: RoutePoint[]
    by: RoutePoint
    id: string
    open: boolean
    handle: number
  }

/** So few nodes that most searches take many slices. */
const SLICE = 7

const pointOf = ({ x, y, z, floor, link = '' }: RoutePoint) => ({ x, y, z, floor, link })

function routeOf({ status, goal = 0, points, cost, length, seconds, graphCost, snapped }: Route) {
  return { status, goal, cost, length, seconds, graphCost, snapped, points: points.map(pointOf) }
}

/** `to` is always a list, for languages that give a field one type. */
function queryOf<Query extends { to: readonly object[] }>(query: Query) {
  return { ...query, to: query.to.length > 1 ? query.to : query.to[0] } as Parameters<PathMap['findPath']>[0]
}

/** Each gives an object, and none a null, so that every engine's JSON reads them. */
const CALLS = {
  findPath: (map, query) => routeOf(map.findPath(queryOf(query))),
  startSearch(map, query) {
    const search = map.startSearch(queryOf(query))
    let route
    while (!route) route = search.step(SLICE)
    return routeOf(route)
  },
  connected: (map, query) => ({ connected: map.connected({ ...query, to: query.to[0] }) }),
  canWalk: (map, query) => ({ canWalk: map.canWalk({ ...query, to: query.to[0] }) }),
  raycast(map, query) {
    const { hit, point, normal = { x: 0, y: 0 } } = map.raycast({ ...query, to: query.to[0] })
    return { hit, normal, points: [pointOf(point)] }
  },
  move: (map, query) => ({ points: [pointOf(map.move(query))] }),
  closestPoint: (map, { from, agent }) => ({
    points: [map.closestPoint({ to: from, agent }) ?? []].flat().map(pointOf),
  }),
  floorAt: (map, { from, agent }) => ({ floor: map.floorAt({ ...from, agent }) ?? '' }),
  places: (map) => ({ places: map.places }),
  setDoor: (map, { id, open }) => (map.setDoor(id, open), {}),
  addObstacle: (map, obstacle) => ({ handle: map.addObstacle(obstacle) }),
  removeObstacle: (map, { handle }) => ({ removed: map.removeObstacle(handle) }),
  addPenalty: (map, penalty) => ({ handle: map.addPenalty(penalty) }),
  removePenalty: (map, { handle }) => ({ removed: map.removePenalty(handle) }),
} satisfies Record<string, (map: PathMap, given: Given) => object>

export const take = (map: PathMap, step: Step): object => CALLS[step.call](map, step.with as never)
