/** Where the mesh parts what the graph joins: a gap that the agent only just fits has no room for a polygon. */
import { boxCentre, boxIndex, type FloorGraph } from '../graph/floor-graph'
import { partOf } from '../graph/joins'
import { createSets, joinSets, rootOf } from '../graph/union-find'
import { toCellPoint, toWorldPoint } from '../level/grid'
import type { Place } from '../level/types'
import { floorIndexOf, graphOf, type World } from '../world/world'
import { cornerOf } from './locate'
import type { NavMesh, Polygon } from './types'

/** Calls `visit` with the index of each node that stands in the polygon. */
function forEachNodeIn(floor: FloorGraph, mesh: NavMesh, polygon: Polygon, visit: (index: number) => void): void {
  const { spacing, areas, walker } = floor
  const corners = polygon.vertices
    .map((_, at) => toCellPoint(walker.surface.grid, cornerOf(mesh, polygon, at)))
    .map(({ x, y }) => ({ x: x / spacing - 0.5, y: y / spacing - 0.5 }))
  const bottom = Math.max(...corners.map(({ y }) => y))
  for (let row = Math.ceil(Math.min(...corners.map(({ y }) => y))); row <= bottom; row++) {
    let [left, right] = [Infinity, -Infinity]
    corners.forEach((from, at) => {
      const to = corners[(at + 1) % corners.length]
      const share = (row - from.y) / (to.y - from.y)
      if (!(share >= 0 && share <= 1)) return
      const x = from.x + share * (to.x - from.x)
      ;[left, right] = [Math.min(left, x), Math.max(right, x)]
    })
    for (let column = Math.ceil(left); column <= right; column++) {
      const index = boxIndex(floor, column, row)
      if (areas[index] !== 0) visit(index)
    }
  }
}

/** For each piece of the mesh that is cut off, two places that the graph joins without a link and the mesh does not. */
export function findCuts(world: World, mesh: NavMesh): [Place, Place][] {
  const graph = graphOf(world, mesh.agent)
  const closed = new Set(mesh.doors.filter(({ open }) => !open).map(({ id }) => id))
  const isOpen = mesh.polygons.map(({ doors }) => !doors.some((id) => closed.has(id)))
  const pieces = createSets(mesh.polygons.length)
  mesh.polygons.forEach(({ neighbours }, index) => {
    for (const across of neighbours) if (across >= 0 && isOpen[index] && isOpen[across]) joinSets(pieces, index, across)
  })
  const firstInPart = new Map<number, { piece: number; place: Place }>()
  const cuts = new Map<number, [Place, Place]>()
  mesh.polygons.forEach((polygon, polygonIndex) => {
    if (!isOpen[polygonIndex]) return
    const piece = rootOf(pieces, polygonIndex)
    const floor = graph.floors[floorIndexOf(world, polygon.floor)]
    let lastPart = -1
    forEachNodeIn(floor, mesh, polygon, (index) => {
      const part = partOf(graph, floor.firstNode + index)
      if (part === lastPart) return
      lastPart = part
      const place = { ...toWorldPoint(world.grid, boxCentre(floor, index)), floor: polygon.floor }
      const first = firstInPart.get(part)
      if (!first) firstInPart.set(part, { piece, place })
      else if (first.piece !== piece && !cuts.has(piece)) cuts.set(piece, [first.place, place])
    })
  })
  return [...cuts.values()]
}
