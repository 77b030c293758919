import { nearestOnSegment, distance, type Point } from '../base/geometry'
import type { Vector } from '../level/axes'
import { turn } from './plane'
import type { NavMesh, Polygon } from './types'

export interface MeshPoint extends Point {
  polygon: number
}

export function cornerOf(mesh: NavMesh, { vertices }: Polygon, at: number): Point {
  const [x, y] = mesh.vertices[vertices[at % vertices.length]]
  return { x, y }
}

function nearestIn(mesh: NavMesh, polygon: Polygon, point: Point): Point {
  let nearest = point
  for (let at = 0; at < polygon.vertices.length; at++) {
    const [from, to] = [cornerOf(mesh, polygon, at), cornerOf(mesh, polygon, at + 1)]
    if (turn(from, to, point) >= 0) continue
    const onSide = nearestOnSegment(point, from, to)
    if (nearest === point || distance(onSide, point) < distance(nearest, point)) nearest = onSide
  }
  return nearest
}

/** The nearest point of those polygons that `accept` takes. It is asked only about points nearer than the best yet. */
export function nearestOnMesh(
  mesh: NavMesh,
  polygons: Iterable<number>,
  point: Point,
  accept: (found: MeshPoint) => boolean,
): MeshPoint | undefined {
  let best: MeshPoint | undefined
  for (const polygon of polygons) {
    const { x, y } = nearestIn(mesh, mesh.polygons[polygon], point)
    const found = { x, y, polygon }
    if ((!best || distance(found, point) < distance(best, point)) && accept(found)) best = found
    if (best?.x === point.x && best.y === point.y) break
  }
  return best
}

/** Above 0 inside a convex polygon that runs clockwise: how far the point is from its nearest side. */
export function depthIn(corners: readonly Point[], point: Point): number {
  const depths = corners.map((from, at) => {
    const to = corners[(at + 1) % corners.length]
    return turn(from, to, point) / distance(from, to)
  })
  return Math.min(...depths)
}

/** The height at a point of the triangle that holds it, or comes nearest to. They run clockwise. */
export function heightOn(triangles: readonly (readonly Vector[])[], point: Point): number {
  const depths = triangles.map((corners) => depthIn(corners, point))
  const [a, b, c] = triangles[depths.indexOf(Math.max(...depths))]
  return a.z + ((b.z - a.z) * turn(c, a, point) + (c.z - a.z) * turn(a, b, point)) / turn(a, b, c)
}
