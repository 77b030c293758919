import { distance } from '../base/geometry'
import { coarsenRegion, growRegion, type Region } from '../base/region'
import { toCellPoint } from '../level/grid'
import type { Place } from '../level/shape-types'
import type { Link } from '../level/types'
import { heightAt } from '../surface/heights'
import { twinsAt } from '../surface/scene-ground'
import { fits, isSweepClear } from '../surface/trace'
import { LEAST_RADIUS, type Walker } from '../surface/walker'
import { floorIndexOf, type World } from '../world/world'
import { cornerOf, nearestOnMesh } from './locate'
import type { MeshLink, NavMesh, Polygon, Vertex } from './types'

/** In cells: the mesh covers all but a cell of where the agent fits. */
const REACH = 2
const BUCKET = 64

function regionOf(world: World, mesh: NavMesh, polygon: Polygon): Region {
  const corners = polygon.vertices.map((_, at) => toCellPoint(world.grid, cornerOf(mesh, polygon, at)))
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)]
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) }
}

/** The links whose ends the agent fits at, each joined to its polygons. `walkers` know no door. */
export function meshLinks(world: World, walkers: readonly Walker[], mesh: NavMesh, links: readonly Link[]): MeshLink[] {
  if (links.length === 0) return []
  const buckets = new Map<string, number[]>()
  mesh.polygons.forEach((polygon, index) => {
    const { left, top, right, bottom } = coarsenRegion(growRegion(regionOf(world, mesh, polygon), REACH), BUCKET)
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const key = `${column} ${row} ${polygon.floor}`
        if (!buckets.get(key)?.push(index)) buckets.set(key, [index])
      }
    }
  })
  const endAt = (place: Place): { vertex: Vertex; polygon: number } | undefined => {
    const walker = walkers[floorIndexOf(world, place.floor)]
    const { x, y } = toCellPoint(world.grid, place)
    if (!fits(walker, x, y)) return undefined
    const floors = [walker, ...twinsAt(walker.surface, { x, y }).map((twin) => walkers[twin])]
    const near = floors.flatMap(
      ({ surface }) => buckets.get(`${Math.floor(x / BUCKET)} ${Math.floor(y / BUCKET)} ${surface.id}`) ?? [],
    )
    const found = nearestOnMesh(mesh, near, place, (point) => {
      const at = toCellPoint(world.grid, point)
      return distance(at, { x, y }) <= REACH && isSweepClear(walker.blocked, LEAST_RADIUS, x, y, at.x, at.y)
    })
    const z = heightAt(walker.surface, x, y, walker.waterline)
    return found && { vertex: [place.x, place.y, z], polygon: found.polygon }
  }
  return links.flatMap(({ id, cost, oneWay = false, ...link }) => {
    const [from, to] = [endAt(link.from), endAt(link.to)]
    if (!from || !to) return []
    const length = Math.sqrt(from.vertex.reduce((sum, value, axis) => sum + (value - to.vertex[axis]) ** 2, 0))
    const polygons = { fromPolygon: from.polygon, toPolygon: to.polygon }
    return [{ id, from: from.vertex, to: to.vertex, ...polygons, cost: cost ?? length, oneWay }]
  })
}
