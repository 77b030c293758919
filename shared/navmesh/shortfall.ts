/** Where the mesh holds less than the graph: a gap that the agent only just fits has no room for a polygon. */
import { componentOf, connectivityOf } from '../graph/connectivity'
import { boxIndex, nodePosition, type FloorGraph } from '../graph/floor-graph'
import type { Graph } from '../graph/graph'
import { isSeam } from '../graph/links'
import { createSets, joinSets, rootOf } from '../graph/union-find'
import { toCellPoint, toWorldPoint } from '../level/grid'
import type { Place } from '../level/shape-types'
import { lowestBit } from '../surface/mask'
import { twinsAt } from '../surface/scene-ground'
import { floorIndexOf, graphOf, type World } from '../world/world'
import { cornerOf } from './locate'
import type { NavMesh, Polygon } from './types'

export interface Shortfall {
  /** For each piece of the mesh that is cut off, two places that the graph joins without a link and the mesh does not. */
  cuts: [Place, Place][]
  /** The nodes that are more than `NEAR` edges from the mesh, if there are any. */
  strays?: { count: number; first: Place }
}

/** Nodes along a wall may lie off the mesh, since outlines are simplified inward. */
const NEAR = 3

function placeOf(floor: FloorGraph, index: number): Place {
  const { grid, id } = floor.walker.surface
  return { ...toWorldPoint(grid, nodePosition(floor, index)), floor: id }
}

/** `rounds` is 1 for each node on the mesh and 0 for the others, and is used up. */
function findStrays(floors: readonly FloorGraph[], rounds: Uint8Array): Shortfall['strays'] {
  let strays: Shortfall['strays']
  for (const floor of floors) {
    const { areas, edges, offsets, firstNode } = floor
    for (let round = 1; round <= NEAR; round++) {
      for (let index = 0, node = firstNode; index < areas.length; index++, node++) {
        for (let left = edges[index]; left !== 0 && rounds[node] === 0; left &= left - 1) {
          if (rounds[node + offsets[lowestBit(left)]] === round) rounds[node] = round + 1
        }
      }
    }
    for (let index = 0; index < areas.length; index++) {
      if (edges[index] === 0 || rounds[firstNode + index] !== 0) continue
      // Shared ground is meshed on one of its floors.
      if (twinsAt(floor.walker.surface, nodePosition(floor, index)).length > 0) continue
      strays ??= { count: 0, first: placeOf(floor, index) }
      strays.count++
    }
  }
  return strays
}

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

/** The graph's components, as sets that seams have joined. */
function walkedParts(graph: Graph): Int32Array {
  const { linkEdges, islandOfComponent } = connectivityOf(graph)
  const parts = createSets(islandOfComponent.length)
  for (const { entry, exit } of linkEdges.filter(isSeam))
    joinSets(parts, componentOf(graph, entry.node), componentOf(graph, exit.node))
  return parts
}

export function findShortfall(world: World, mesh: NavMesh): Shortfall {
  const graph = graphOf(world, mesh.agent)
  const closed = new Set(mesh.doors.filter(({ open }) => !open).map(({ id }) => id))
  const isOpen = mesh.polygons.map(({ doors }) => !doors.some((id) => closed.has(id)))
  const pieces = createSets(mesh.polygons.length)
  mesh.polygons.forEach(({ neighbours }, index) => {
    for (const across of neighbours) if (across >= 0 && isOpen[index] && isOpen[across]) joinSets(pieces, index, across)
  })
  const parts = walkedParts(graph)
  const isOnMesh = new Uint8Array(graph.size)
  const firstInPart = new Map<number, { piece: number; place: Place }>()
  const cuts = new Map<number, [Place, Place]>()
  mesh.polygons.forEach((polygon, polygonIndex) => {
    if (!isOpen[polygonIndex]) return
    const piece = rootOf(pieces, polygonIndex)
    const floor = graph.floors[floorIndexOf(world, polygon.floor)]
    let lastPart = -1
    forEachNodeIn(floor, mesh, polygon, (index) => {
      isOnMesh[floor.firstNode + index] = 1
      const part = rootOf(parts, componentOf(graph, floor.firstNode + index))
      if (part === lastPart) return
      lastPart = part
      const place = placeOf(floor, index)
      const first = firstInPart.get(part)
      if (!first) firstInPart.set(part, { piece, place })
      else if (first.piece !== piece && !cuts.has(piece)) cuts.set(piece, [first.place, place])
    })
  })
  return { cuts: [...cuts.values()], strays: findStrays(graph.floors, isOnMesh) }
}
