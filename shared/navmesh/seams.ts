/** Ground that several floors hold is meshed on one of them, and the floors' polygons are then sewn together. */
import type { Point } from '../base/geometry'
import { addToList } from '../base/lists'
import { clearanceAt } from '../checks/clearance'
import { createSets, joinSets, numberSets } from '../graph/union-find'
import { forEachBorrowed, twinFloors } from '../surface/scene-ground'
import { BARRIER_CELL, cellIndex } from '../surface/surface'
import type { Walker } from '../surface/walker'
import type { NavMesh, Polygon } from './types'

/** A side of a polygon along which another floor's polygons go on. It is upright or level, in the mesh's whole numbers. */
export interface SeamSide {
  polygon: number
  floor: number
  ends: [Point, Point]
  vertices: [number, number]
}

/** The cell value of ground that is meshed on another floor. */
export const elsewhere = ({ costs }: Walker): number => costs.length - 1

/** Measured at the corners: on a narrow ramp the centre is as near to the side on one floor as on another. */
function roomIn({ blocked, radius }: Walker, column: number, row: number): number {
  let room = 0
  for (let corner = 0; corner < 4; corner++)
    room += clearanceAt(blocked, column + (corner & 1), row + (corner >> 1), radius + 1)
  return room
}

/** The walker with one more area, for the shared cells in which the agent has more room on another floor. */
export function withoutSharedGround(walkers: readonly Walker[], floor: number): Walker {
  const walker = walkers[floor]
  const { surface } = walker
  const cells = surface.scene ? surface.cells.slice() : surface.cells
  const marked = { ...walker, costs: Float64Array.of(...walker.costs, Infinity), surface: { ...surface, cells } }
  for (const other of surface.scene ? walkers : []) {
    forEachBorrowed(other.surface, surface.extent, (_cell, owner, _at, column, row) => {
      const twins = twinFloors(other.surface, column, row)
      if (other !== walker && !twins.includes(floor)) return
      const holders = walkers.filter((each, at) => each === other || twins.includes(at))
      const ranks = holders.map((each) => roomIn(each, column, row) + 1e-6 * +(each.surface.scene === owner.scene))
      const cell = cellIndex(surface, column, row)
      if (cells[cell] !== BARRIER_CELL && holders[ranks.indexOf(Math.max(...ranks))] !== walker)
        cells[cell] = elsewhere(marked)
    })
  }
  return marked
}

/** Puts a vertex into the side from one vertex to the next, and into the triangle on that side. */
function splitSide(polygon: Polygon, from: number, to: number, vertex: number): void {
  const { vertices, neighbours, triangles } = polygon
  vertices.splice(vertices.indexOf(from) + 1, 0, vertex)
  neighbours.splice(vertices.indexOf(from) + 1, 0, -1)
  const cornerAfter = (at: number): number => at - (at % 3) + ((at + 1) % 3)
  const at = triangles.findIndex((corner, each) => corner === from && triangles[cornerAfter(each)] === to)
  triangles.push(vertex, to, triangles[cornerAfter(cornerAfter(at))])
  triangles[cornerAfter(at)] = vertex
}

/** A side along its line, with the vertices that it has by now, in order. */
interface Run extends SeamSide {
  stops: { along: number; vertex: number }[]
}

function heightAlong(mesh: NavMesh, { stops }: Run, along: number): number {
  const [first, last] = [stops[0], stops[stops.length - 1]]
  const [from, to] = [first, last].map(({ vertex }) => mesh.vertices[vertex][2])
  return from + ((to - from) * (along - first.along)) / (last.along - first.along)
}

/** The run's vertex at a place where it or the other run ends. */
function vertexAt(mesh: NavMesh, run: Run, other: Run, along: number): number {
  const { stops } = run
  const own = stops.find((stop) => stop.along === along)
  if (own) return own.vertex
  const { vertex } = other.stops.find((stop) => stop.along === along) as Run['stops'][0]
  const after = stops.findIndex((stop) => stop.along > along !== stops[0].along > along)
  splitSide(mesh.polygons[run.polygon], stops[after - 1].vertex, stops[after].vertex, vertex)
  stops.splice(after, 0, { along, vertex })
  return vertex
}

/** Sides of two floors that face each other, no further apart in height than `tolerance`, come to share their vertices. */
export function sewSeams(mesh: NavMesh, sides: readonly SeamSide[], tolerance: number): void {
  if (sides.length === 0) return
  const lines = new Map<string, Run[]>()
  for (const side of sides) {
    const [a, b] = side.ends
    const axis = a.x === b.x ? 'y' : 'x'
    const stops = side.ends.map((end, at) => ({ along: end[axis], vertex: side.vertices[at] }))
    addToList(lines, `${axis} ${axis === 'y' ? a.x : a.y}`, { ...side, stops })
  }
  const welds = createSets(mesh.vertices.length)
  for (const runs of lines.values()) {
    const rises = ({ stops }: Run): boolean => stops[0].along < stops[1].along
    const falling = runs.filter((run) => !rises(run))
    for (const up of runs.filter(rises)) {
      for (const down of falling) {
        const low = Math.max(up.stops[0].along, down.stops[down.stops.length - 1].along)
        const high = Math.min(up.stops[up.stops.length - 1].along, down.stops[0].along)
        if (low >= high || up.floor === down.floor) continue
        if (Math.abs(heightAlong(mesh, up, (low + high) / 2) - heightAlong(mesh, down, (low + high) / 2)) > tolerance)
          continue
        const [[upLow, downLow], [upHigh, downHigh]] = [low, high].map((along) => [
          vertexAt(mesh, up, down, along),
          vertexAt(mesh, down, up, along),
        ])
        joinSets(welds, upLow, downLow)
        joinSets(welds, upHigh, downHigh)
        const [a, b] = [mesh.polygons[up.polygon], mesh.polygons[down.polygon]]
        a.neighbours[a.vertices.indexOf(upLow)] = down.polygon
        b.neighbours[b.vertices.indexOf(downHigh)] = up.polygon
      }
    }
  }
  mesh.vertices = mesh.vertices.filter((_, vertex) => welds[vertex] === vertex)
  numberSets(welds)
  for (const polygon of mesh.polygons)
    for (const list of ['vertices', 'triangles'] as const) polygon[list] = polygon[list].map((vertex) => welds[vertex])
}
