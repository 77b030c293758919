/** What is wrong with a navmesh, judged by the trace and the graph alone. Positions are in cells. */
import type { Point } from '../base/geometry'
import { componentOf } from '../graph/connectivity'
import { nodePosition } from '../graph/floor-graph'
import { buildGraph } from '../graph/graph'
import { createSets, joinSets, rootOf } from '../graph/union-find'
import { toCellPoint } from '../level/grid'
import type { NavMesh } from '../navmesh/types'
import { heightAt } from '../surface/heights'
import { twinsAt } from '../surface/scene-ground'
import { cellAt, paintOfCell } from '../surface/surface'
import { isClear, isSweepClear } from '../surface/trace'
import { createWalker, type Walker } from '../surface/walker'
import { agentOf, type World } from '../world/world'

const cross = (a: Point, b: Point, c: Point) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
const gap = (a: Point, b: Point) => Math.hypot(b.x - a.x, b.y - a.y)
const sidesOf = <Corner>(corners: Corner[]) => corners.map((from, at) => [from, corners[(at + 1) % corners.length]])
/** Above 0 inside. */
const depthIn = (corners: Point[], point: Point) =>
  Math.min(...sidesOf(corners).map(([a, b]) => cross(a, b, point) / gap(a, b)))

/** The cells that lie within a cell of the point. */
export const cellsNear = ({ x, y }: Point) =>
  [-1, 0, 1]
    .flatMap((dx) => [-1, 0, 1].map((dy) => [Math.floor(x) + dx, Math.floor(y) + dy]))
    .filter(
      ([column, row]) => Math.hypot(Math.max(column - x, x - column - 1, 0), Math.max(row - y, y - row - 1, 0)) <= 1,
    )

type Corner = Point & { z: number }
type Placed = { index: number; corners: Corner[] }

/** By the doors that are closed. */
type ShutWalkers = Map<string, Walker>

function* polygonFaults(
  world: World,
  mesh: NavMesh,
  walker: Walker,
  shutWalkers: ShutWalkers,
  { index, corners }: Placed,
) {
  const polygon = mesh.polygons[index]
  const closed = world.doors.filter(
    ({ id, floor }) => world.surfaces[floor].id === polygon.floor && !polygon.doors.includes(id),
  )
  const key = JSON.stringify(closed.map(({ id }) => id))
  const shut =
    shutWalkers.get(key) ??
    createWalker({ ...walker.surface, covers: new Set(closed.map(({ cover }) => cover)) }, walker.agent, world.areas)
  shutWalkers.set(key, shut)
  if (corners.some((corner) => depthIn(corners, corner) < -1e-6)) yield 'is not convex and clockwise'
  if (corners.reduce((sum, corner, at) => sum + cross(corners[0], corners.at(at - 1)!, corner), 0) < 1e-6)
    yield 'is flat'
  for (const [at, [a, b]] of sidesOf(corners).entries()) {
    if (!isClear(shut, a.x, a.y, b.x, b.y)) yield `has side ${at} where the agent does not fit`
    const across = mesh.polygons[polygon.neighbours[at]]
    const back = across?.vertices.indexOf(polygon.vertices[(at + 1) % corners.length])
    const mirrored =
      across?.neighbours[back] === index &&
      across.vertices[(back + 1) % across.vertices.length] === polygon.vertices[at]
    if (across && !mirrored) yield `is not joined both ways at side ${at}`
  }
  const { surface, waterline, maxDip } = walker
  for (let at = 2; at < corners.length; at++) {
    for (const [u, v] of [
      [0, 0.5],
      [0.5, 0],
      [0.5, 0.5],
      [0.3, 0.3],
      [0.1, 0.7],
      [0.8, 0.1],
    ]) {
      const [x, y, z] = (['x', 'y', 'z'] as const).map(
        (axis) => corners[0][axis] * (1 - u - v) + corners[at - 1][axis] * u + corners[at][axis] * v,
      )
      const dip = Math.abs(heightAt(surface, x, y, waterline) - z) / world.grid.cellSize
      if (dip > maxDip + 1e-6) yield `is ${dip} from the ground at ${x}, ${y}`
    }
  }
}

function* floorFaults(world: World, mesh: NavMesh, walker: Walker, placed: Placed[], stride: number) {
  const buckets = new Map<string, Placed[]>()
  for (const each of placed) {
    const [xs, ys] = [each.corners.map(({ x }) => x), each.corners.map(({ y }) => y)]
    for (let y = (Math.min(...ys) - 1) >> 3; y <= (Math.max(...ys) + 1) >> 3; y++) {
      for (let x = (Math.min(...xs) - 1) >> 3; x <= (Math.max(...xs) + 1) >> 3; x++) {
        if (!buckets.get(`${x} ${y}`)?.push(each)) buckets.set(`${x} ${y}`, [each])
      }
    }
  }
  const holding = (point: Point, depth: number) =>
    (buckets.get(`${point.x >> 3} ${point.y >> 3}`) ?? []).filter(({ corners }) => depthIn(corners, point) > depth)

  for (const { index, corners } of placed) {
    for (const [at, [a, b]] of sidesOf(corners).entries()) {
      const beyond = {
        x: (a.x + b.x) / 2 + (1e-5 * (b.y - a.y)) / gap(a, b),
        y: (a.y + b.y) / 2 - (1e-5 * (b.x - a.x)) / gap(a, b),
      }
      const there = holding(beyond, 0).map((each) => each.index)
      if (there.some((other) => other !== mesh.polygons[index].neighbours[at]))
        yield `${index} meets a stranger at side ${at}`
    }
  }
  const { surface, blocked, radius } = walker
  const { left, top, right, bottom } = surface.extent
  for (let y = top + 0.137; y < bottom; y += stride) {
    for (let x = left + 0.291; x < right; x += stride) {
      const here = holding({ x, y }, 1e-9)
      if (here.length > 1) yield `polygons overlap at ${x}, ${y}`
      if (here.length > 0 && !isClear(walker, x, y, x, y)) yield `the agent does not fit at ${x}, ${y}`
      // Ground that two floors of a scene share is in the mesh of only one.
      const isShared = twinsAt(surface, { x, y }).length > 0
      if (!isShared && isSweepClear(blocked, radius + 1, x, y, x, y) && holding({ x, y }, -1e-9).length === 0)
        yield `${x}, ${y} is left out`
      const areas = cellsNear({ x, y }).map(([column, row]) => paintOfCell(world.areas, cellAt(surface, column, row)))
      if (here.some(({ index }) => !areas.includes(mesh.polygons[index].area))) yield `the area is wrong at ${x}, ${y}`
    }
  }

  // Nodes that are joined even for an agent a tenth of a cell wider.
  const wider = { ...walker.agent, radius: walker.agent.radius + 0.05 * world.grid.cellSize }
  const graph = buildGraph([createWalker(surface, wider, world.areas)], [])
  const sets = createSets(mesh.polygons.length)
  for (const { index } of placed)
    for (const across of mesh.polygons[index].neighbours) if (across >= 0) joinSets(sets, index, across)
  const setOfPart = new Map<number, number>()
  for (const [node, area] of graph.floors[0].areas.entries()) {
    const [here] =
      area === 0 || node % Math.ceil(stride) !== 0 ? [] : holding(nodePosition(graph.floors[0], node), -1e-9)
    if (!here) continue
    const part = componentOf(graph, node)
    if ((setOfPart.get(part) ?? rootOf(sets, here.index)) !== rootOf(sets, here.index)) yield `node ${node} is cut off`
    setOfPart.set(part, rootOf(sets, here.index))
  }
}

/** `stride` is how many cells apart the ground is sampled. */
export function meshFaults(world: World, mesh: NavMesh, stride = 0.23): string[] {
  return world.surfaces.flatMap((surface) => {
    const walker = createWalker({ ...surface, covers: new Set() }, agentOf(world, mesh.agent), world.areas)
    const placed = mesh.polygons.flatMap(({ floor, vertices }, index) => {
      const corners = vertices
        .map((vertex) => mesh.vertices[vertex])
        .map(([x, y, z]) => ({ ...toCellPoint(world.grid, { x, y }), z }))
      return floor === surface.id ? [{ index, corners }] : []
    })
    const shutWalkers: ShutWalkers = new Map()
    const own = placed.flatMap((each) =>
      [...polygonFaults(world, mesh, walker, shutWalkers, each)].map((fault) => `${each.index} ${fault}`),
    )
    return [...own, ...floorFaults(world, mesh, walker, placed, stride)].map((fault) => `${surface.id}: ${fault}`)
  })
}
