/** A scene as Recast bakes it, and how Navpaint's routes compare. `rc.init()` must have been awaited. */
import * as rc from 'recast-navigation'
import { generateSoloNavMesh } from 'recast-navigation/generators'
import { seededRandom } from '../../shared/base/random'
import type { PathMap } from '../../shared/runtime'
import type { SceneMesh } from '../../shared/scene/mesh'

const PERSON = { radius: 0.4, height: 1.8, step: 0.4, maxSlope: 45 }
const CELL_HEIGHT = 0.05

export function bakeWithRecast(
  { positions, corners }: SceneMesh,
  cs: number,
  { radius, height, step, maxSlope } = PERSON,
) {
  const { navMesh } = generateSoloNavMesh(Float32Array.from(positions), corners, {
    cs,
    ch: CELL_HEIGHT,
    walkableSlopeAngle: maxSlope,
    walkableRadius: Math.round(radius / cs),
    walkableHeight: Math.round(height / CELL_HEIGHT),
    walkableClimb: Math.round(step / CELL_HEIGHT),
    maxEdgeLen: 0,
  })
  if (!navMesh) throw new Error('Recast baked nothing')
  const query = new rc.NavMeshQuery(navMesh, { maxNodes: 65535 })
  query.defaultQueryHalfExtents = { x: 0.05, y: 0.4, z: 0.05 }
  return {
    navMesh,
    query,
    holds: (point) => query.findNearestPoly(point).isOverPoly,
    /** Seen from above. Infinite if there is no way. */
    length(from, to) {
      const { path } = query.computePath(from, to, { maxPathPolys: 4096, maxStraightPathPoints: 4096 })
      const last = path.at(-1)
      if (!last || Math.hypot(last.x - to.x, last.z - to.z) > 0.1 || Math.abs(last.y - to.y) > 0.8) return Infinity
      return path.slice(1).reduce((sum, { x, z }, at) => sum + Math.hypot(x - path[at].x, z - path[at].z), 0)
    },
  }
}

/** Over pairs of points on the scene's faces, on which a larger and a smaller agent of Recast's agree. */
export function compareWithRecast(mesh: SceneMesh, map: PathMap, cellSize: number, pairCount: number) {
  const [larger, usual, smaller] = [1, 0, -1].map((more) =>
    bakeWithRecast(mesh, cellSize, {
      radius: 0.4 + 0.15 * more,
      height: 1.8 + 0.2 * more,
      step: 0.4 - 0.1 * more,
      maxSlope: 45 - 5 * more,
    }),
  )
  rc.setRandomSeed(1)
  const random = seededRandom(1)
  const points = Array.from({ length: 400 }, () => larger.query.findRandomPoint().randomPoint).filter((point) =>
    [larger, usual, smaller].every(({ holds }) => holds(point)),
  )
  const placeOf = ({ x, y, z }) => ({ x, y: z, floor: map.floorAt({ x, y: z, z: y }) })
  // Recast also finds ground inside solids, where Navpaint has none.
  const places = points
    .map((point) => ({ point, place: placeOf(point) }))
    .filter(({ point, place }) => place.floor && Math.abs(map.groundAt(place).z - point.y) < 0.8)
  const result = {
    pairs: 0,
    joined: 0,
    unmatched: points.length - places.length,
    wrong: [],
    ratios: [] as number[],
    routes: [],
  }
  for (let pair = 0; pair < pairCount; pair++) {
    const [from, to] = [0, 0].map(() => places[Math.floor(random() * places.length)])
    const [most, length, least] = [larger, usual, smaller].map((baked) => baked.length(from.point, to.point))
    if (from === to || most < Infinity !== least < Infinity) continue
    const route = map.findPath({ from: from.place, to: to.place, maxSnap: 1 })
    result.pairs++
    if ((route.status === 'found') !== most < Infinity)
      result.wrong.push({ from: from.place, to: to.place, recast: most })
    if (route.status !== 'found' || length === Infinity) continue
    result.joined++
    result.routes.push(route)
    result.ratios.push(
      route.points
        .slice(1)
        .reduce((sum, { x, y }, at) => sum + Math.hypot(x - route.points[at].x, y - route.points[at].y), 0) / length,
    )
  }
  for (const { navMesh, query } of [larger, usual, smaller]) for (const each of [query, navMesh]) each.destroy()
  return result
}
