/** Recast and Detour on painted terrain, with the same areas and costs. The ready-made generators drop areas. */
import * as rc from 'recast-navigation'
import type { Point } from '../../../shared/base/geometry'
import { isBlocked } from '../../../shared/surface/mask'
import { measureWalk } from '../../../shared/surface/walk'
import type { Walker } from '../../../shared/surface/walker'
import { sum, type Racer } from '../race'

await rc.init()

interface Ground {
  positions: number[]
  /** By quad. */
  areas: number[]
  corner: [number, number, number]
}

/** Keeps a face out of the voxel next to it. */
const INSET = 0.01
const VOXEL_HEIGHT = 0.25

/** A flat quad for each run of cells of one area, or with `heights` a sloping one for each cell. Blocked cells are holes. */
export function groundOf({ surface, blocked }: Walker, withHeights: boolean): Ground {
  const { cells, stride, grid } = surface
  const heights = withHeights ? surface.heights : undefined
  const ground: Ground = { positions: [], areas: [], corner: [grid.columns, 1, grid.rows] }
  const areaAt = (x: number, y: number) => (isBlocked(blocked, x, y) ? 0 : cells[y * stride + x])
  for (let y = 0; y < grid.rows; y++) {
    for (let x = 0, end = 1; x < grid.columns; x = end++) {
      const area = areaAt(x, y)
      if (area === 0) continue
      while (!heights && areaAt(end, y) === area) end++
      for (const [column, row] of [
        [x, y],
        [x, y + 1],
        [end, y + 1],
        [end, y],
      ]) {
        const z = heights?.[row * (stride + 1) + column] ?? 0
        ground.positions.push(column + (column === x ? INSET : -INSET), z, row + (row === y ? INSET : -INSET))
        ground.corner[1] = Math.max(ground.corner[1], z + 1)
      }
      ground.areas.push(area)
    }
  }
  return ground
}

function need(isDone: boolean): void {
  if (!isDone) throw new Error('Recast could not bake the terrain')
}

/** A voxel to a cell, and Recast's own simplification error of 1.3, which gives it few polygons. */
export function bakeGround({ positions, areas, corner }: Ground): rc.NavMesh {
  const context = new rc.RecastBuildContext(false)
  const [vertices, triangles, triangleAreas] = [
    new rc.VerticesArray(),
    new rc.TrianglesArray(),
    new rc.TriangleAreasArray(),
  ]
  vertices.copy(positions)
  triangles.copy(
    Int32Array.from({ length: 6 * areas.length }, (_, at) => 4 * Math.floor(at / 6) + [0, 1, 2, 0, 2, 3][at % 6]),
  )
  triangleAreas.copy(Uint8Array.from({ length: 2 * areas.length }, (_, at) => areas[at >> 1]))
  const [field, compact, contours] = [rc.allocHeightfield(), rc.allocCompactHeightfield(), rc.allocContourSet()]
  const [polygons, detail] = [rc.allocPolyMesh(), rc.allocPolyMeshDetail()]
  need(rc.createHeightfield(context, field, corner[0], corner[2], [0, -1, 0], corner, 1, VOXEL_HEIGHT))
  need(
    rc.rasterizeTriangles(
      context,
      vertices,
      positions.length / 3,
      triangles,
      triangleAreas,
      2 * areas.length,
      field,
      8,
    ),
  )
  need(rc.buildCompactHeightfield(context, 8, 8, field, compact))
  rc.freeHeightfield(field)
  need(rc.buildDistanceField(context, compact) && rc.buildRegions(context, compact, 0, 0, 400))
  need(rc.buildContours(context, compact, 1.3, 0, contours, 0) && rc.buildPolyMesh(context, contours, 6, polygons))
  need(rc.buildPolyMeshDetail(context, polygons, compact, 6, VOXEL_HEIGHT, detail))
  for (let polygon = 0; polygon < polygons.npolys(); polygon++) polygons.setFlags(polygon, 1)
  const params = new rc.NavMeshCreateParams()
  params.setPolyMeshCreateParams(polygons)
  params.setPolyMeshDetailCreateParams(detail)
  params.setWalkableHeight(2)
  params.setWalkableClimb(2)
  params.setCellSize(1)
  params.setCellHeight(VOXEL_HEIGHT)
  params.setBuildBvTree(true)
  const data = rc.createNavMeshData(params)
  const mesh = new rc.NavMesh()
  need(data.success && mesh.initSolo(data.navMeshData))
  for (const each of [vertices, triangles, triangleAreas, params, context]) each.destroy()
  rc.freeCompactHeightfield(compact)
  rc.freeContourSet(contours)
  rc.freePolyMesh(polygons)
  rc.freePolyMeshDetail(detail)
  return mesh
}

/** Its routes are judged by Navpaint's cost of the walk. Where they cut a wall's corner, that counts as cheapest ground. */
export function detourRacer(mesh: rc.NavMesh, walker: Walker): Racer<{ x: number; z: number }[]> {
  const finder = new rc.NavMeshQuery(mesh, { maxNodes: 65535 })
  const costs = walker.costs.map((cost) => (cost < Infinity ? cost : walker.leastCost))
  costs.forEach((cost, area) => finder.defaultFilter.setAreaCost(area, cost / walker.leastCost))
  const limits = { maxPathPolys: 4096, maxStraightPathPoints: 4096 }
  const { columns, rows } = walker.surface.grid
  const inside = (value: number, size: number) => Math.min(Math.max(value, INSET), size - INSET)
  return {
    find: ({ from, to }) => finder.computePath({ x: from.x, y: 0, z: from.y }, { x: to.x, y: 0, z: to.y }, limits).path,
    judge(path, { to }) {
      const points = path.map(({ x, z }): Point => ({ x: inside(x, columns), y: inside(z, rows) }))
      const end = points.at(-1)
      if (!end || Math.hypot(end.x - to.x, end.y - to.y) > 2) return NaN
      return sum(points.slice(1).map((point, at) => measureWalk({ ...walker, costs }, points[at], point).cost))
    },
  }
}
