/** An export as a game loads it into recast-navigation. */
import { importNavMesh, NavMeshQuery, QueryFilter } from 'recast-navigation'
import { writeDetour } from '../../shared/formats/export/detour'
import { engineFrame, type Vector } from '../../shared/level/axes'
import type { LevelWorld } from '../../shared/world/level-world'

export function loadInDetour(world: LevelWorld, options: { agent?: string; mostInTile?: number } = {}) {
  const { content, companion, notes } = writeDetour({ level: world.level, world, ...options }, options.mostInTile)
  const bytes = content as Uint8Array
  const settings = JSON.parse(companion!)
  const { navMesh } = importNavMesh(bytes)
  const query = new NavMeshQuery(navMesh, { maxNodes: 65535 })
  const setUp = (filter: QueryFilter) => {
    for (const { id, cost } of settings.areas) filter.setAreaCost(id, cost)
    filter.includeFlags = settings.includeFlags
    filter.excludeFlags = settings.excludeFlags
    return filter
  }
  const filter = setUp(new QueryFilter())
  const { toEngine, toLevel } = engineFrame(settings.axes)
  const cell = world.grid.cellSize * settings.axes.scale
  const halfExtents = { x: cell, y: cell, z: cell }
  const nearest = (point: Vector, by = filter) => query.findNearestPoly(toEngine(point), { filter: by, halfExtents })

  /** In the level's coordinates; nothing unless it reaches the goal. */
  function route(from: Vector, to: Vector, by = filter) {
    const [start, goal] = [nearest(from, by), nearest(to, by)]
    const ends = [start.nearestPoint, goal.nearestPoint] as const
    const { polys } = query.findPath(start.nearestRef, goal.nearestRef, ...ends, { filter: by, maxPathPolys: 4096 })
    const polygons = Array.from({ length: polys.size }, (_, at) => polys.get(at))
    polys.destroy()
    if (!goal.nearestRef || polygons.at(-1) !== goal.nearestRef) return undefined
    const line = query.findStraightPath(...ends, polygons, { maxStraightPathPoints: 4096 })
    const points = Array.from({ length: line.straightPathCount }, (_, at) => {
      const [x, y, z] = [0, 1, 2].map((axis) => line.straightPath.get(3 * at + axis))
      return toLevel({ x, y, z })
    })
    for (const array of [line.straightPath, line.straightPathFlags, line.straightPathRefs]) array.destroy()
    return { points, polygons }
  }
  const tileCount = new DataView(bytes.buffer).getInt32(8, true)
  return { navMesh, query, settings, notes, filter, setUp, toEngine, toLevel, nearest, route, tileCount }
}
