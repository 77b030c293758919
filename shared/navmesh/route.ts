/** A route as an engine would find it on the mesh: A* from side to side, and then a funnel. */
import { distance } from '../base/geometry'
import { nodePoint } from '../graph/graph'
import { toCellPoint, toWorldPoint } from '../level/grid'
import type { Place } from '../level/shape-types'
import { endSearch, pathTo, runSearch, startSearch, type Space } from '../route/search'
import type { RoutePoint, RouteQuery } from '../route/types'
import { followLine, type Waypoint } from '../surface/across'
import { twinsAt } from '../surface/scene-ground'
import { isSweepClear } from '../surface/trace'
import { measureWalk } from '../surface/walk'
import { LEAST_RADIUS } from '../surface/walker'
import { findEnd } from '../world/plan'
import { worldPoint } from '../world/route-points'
import { floorIndexOf, graphOf, walkerOf, type World } from '../world/world'
import { funnel, type Portal } from './funnel'
import { cornerOf, nearestOnMesh, type MeshPoint } from './locate'
import type { MeshLink, NavMesh, Vertex } from './types'

export interface MeshRoute {
  /** None if the mesh has no way. */
  points: RoutePoint[]
  cost: number
  length: number
}

/** A node of the search: a place at which a polygon is entered. */
interface Entry extends MeshPoint {
  portal?: Portal
  /** The link that leads here, and where it begins. */
  jump?: { link: MeshLink; from: Vertex; to: Vertex; start: MeshPoint }
}

const START = 0
const GOAL = 1

function findOnMesh(world: World, mesh: NavMesh, open: readonly number[], place: Place): MeshPoint | undefined {
  const graph = graphOf(world, mesh.agent)
  const { floor, fit, node, point } = findEnd(world, graph, place)
  if (fit !== 'fits' && node < 0) return undefined
  const at = fit === 'fits' ? point : nodePoint(graph, node)
  const { surface, blocked } = floor.walker
  const floors = [surface, ...twinsAt(surface, at).map((twin) => world.surfaces[twin])].map(({ id }) => id)
  const onFloor = open.filter((polygon) => floors.includes(mesh.polygons[polygon].floor))
  return nearestOnMesh(mesh, onFloor, fit === 'fits' ? place : toWorldPoint(world.grid, at), (found) => {
    const { x, y } = toCellPoint(world.grid, found)
    return isSweepClear(blocked, LEAST_RADIUS, at.x, at.y, x, y)
  })
}

/** Adds every way from one open polygon into another, and returns them by the polygon that they leave. */
function addEntries(mesh: NavMesh, open: ReadonlySet<number>, entries: Entry[]): number[][] {
  const exits = mesh.polygons.map((polygon) =>
    polygon.neighbours.flatMap((across, at) => {
      if (!open.has(across)) return []
      const [left, right] = [cornerOf(mesh, polygon, at), cornerOf(mesh, polygon, at + 1)]
      const middle = { x: (left.x + right.x) / 2, y: (left.y + right.y) / 2 }
      return entries.push({ ...middle, polygon: across, portal: { left, right } }) - 1
    }),
  )
  const inPolygon = (polygon: number, [x, y]: Vertex): MeshPoint =>
    nearestOnMesh(mesh, [polygon], { x, y }, () => true) as MeshPoint
  for (const link of mesh.links) {
    const addWay = (from: Vertex, leaves: number, to: Vertex, enters: number): void => {
      const entry = { ...inPolygon(enters, to), jump: { link, from, to, start: inPolygon(leaves, from) } }
      if (open.has(enters)) exits[leaves].push(entries.push(entry) - 1)
    }
    addWay(link.from, link.fromPolygon, link.to, link.toPolygon)
    if (!link.oneWay) addWay(link.to, link.toPolygon, link.from, link.fromPolygon)
  }
  return exits
}

function meshSpace(mesh: NavMesh, entries: readonly Entry[], exits: readonly number[][]): Space {
  const leastCost = mesh.polygons.reduce((least, { cost }) => Math.min(least, cost), Infinity)
  const heuristic: Space['heuristic'] = ({ count, nodes, estimates }) => {
    for (let step = 0; step < count; step++) estimates[step] = leastCost * distance(entries[nodes[step]], entries[GOAL])
  }
  return {
    size: entries.length,
    mostSteps: exits.reduce((most, { length }) => Math.max(most, length), 0),
    expand(node, _parent, steps) {
      const here = entries[node]
      for (const next of exits[here.polygon]) {
        const { jump } = entries[next]
        const walk = distance(here, jump?.start ?? entries[next]) * mesh.polygons[here.polygon].cost
        steps.nodes[steps.count] = next
        steps.costs[steps.count++] = walk + (jump?.link.cost ?? 0)
      }
    },
    // A link may be cheaper than its distance.
    heuristic: mesh.links.length === 0 ? heuristic : undefined,
  }
}

function routeThrough(world: World, mesh: NavMesh, path: readonly Entry[]): MeshRoute {
  const route: MeshRoute = { points: [], cost: 0, length: 0 }
  let start = path[0]
  let portals: Portal[] = []
  for (const entry of path.slice(1)) {
    if (entry.portal) {
      portals.push(entry.portal)
      continue
    }
    const walker = walkerOf(world, mesh.agent, floorIndexOf(world, mesh.polygons[start.polygon].floor))
    const line = funnel(start, portals, entry.jump?.start ?? entry).map((point) => toCellPoint(world.grid, point))
    let last: Waypoint = { ...line[0], walker }
    for (const point of line) {
      const { waypoints } = followLine((floor) => walkerOf(world, mesh.agent, floor), last, point)
      for (const next of [...waypoints.slice(1), { ...point, walker: waypoints[waypoints.length - 1].walker }]) {
        const { cost, length } = measureWalk(last.walker, last, next)
        route.cost += cost * world.grid.cellSize
        route.length += length * world.grid.cellSize
        route.points.push(worldPoint(next.walker, (last = next)))
      }
    }
    if (!entry.jump) break
    const { link, from, to } = entry.jump
    route.points[route.points.length - 1].link = link.id
    route.cost += link.cost
    route.length += Math.hypot(...from.map((value, axis) => value - to[axis]))
    start = entry
    portals = []
  }
  return route
}

/** The mesh was built from this world. An end outside it moves to the nearest point on it; closed doors are shut. */
export function routeOverMesh(world: World, mesh: NavMesh, query: Pick<RouteQuery, 'from' | 'to'>): MeshRoute {
  const closed = new Set(world.doors.filter(({ open }) => !open).map(({ id }) => id))
  const open = [...mesh.polygons.keys()].filter((index) => !mesh.polygons[index].doors.some((id) => closed.has(id)))
  const [from, to] = [query.from, query.to].map((place) => findOnMesh(world, mesh, open, place))
  if (!from || !to) return routeThrough(world, mesh, [])
  const entries: Entry[] = [from, to]
  const exits = addEntries(mesh, new Set(open), entries)
  exits[to.polygon].push(GOAL)
  const search = startSearch(world.spareScratch, meshSpace(mesh, entries, exits), START, GOAL)
  const path = runSearch(search) === 'found' ? pathTo(search, GOAL).map((node) => entries[node]) : []
  endSearch(world.spareScratch, search)
  return routeThrough(world, mesh, path)
}
