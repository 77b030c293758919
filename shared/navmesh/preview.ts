/** One floor of a mesh as flat arrays, which pass to the window at no cost, and a route over it. */
import type { RouteQuery } from '../route/types'
import { agentOf, type World } from '../world/world'
import { buildNavMesh } from './build'
import { routeOverMesh, type MeshRoute } from './route'

export interface MeshPreviewQuery {
  agent: string
  floor: string
  route?: Pick<RouteQuery, 'from' | 'to' | 'agent'>
}

export interface MeshPreview {
  agent: string
  floor: string
  /** On all floors. */
  polygonCount: number
  /** By polygon: where its corners end in `corners` and `across`, and 1 if it is a door's. */
  ends: Uint32Array
  isDoor: Uint8Array
  /** x and y of each corner. */
  corners: Float64Array
  /** By corner: what lies beyond the side that starts there. */
  across: Uint8Array
  route?: MeshRoute
  /** On all floors: x, y and z of both ends of each side. */
  sides: Float64Array
}

/** Of the two polygons at a side, only the earlier one needs to draw it. */
export const ACROSS = { nothing: 0, later: 1, earlier: 2 }

export function previewMesh(world: World, { agent, floor, route }: MeshPreviewQuery): MeshPreview {
  const mesh = buildNavMesh(world, agent)
  const polygons = mesh.polygons.filter((polygon) => polygon.floor === floor)
  const first = mesh.polygons.indexOf(polygons[0])
  const sides = polygons.flatMap(({ neighbours }, index) =>
    neighbours.map((other) =>
      other < 0 ? ACROSS.nothing : other > first + index || other < first ? ACROSS.later : ACROSS.earlier,
    ),
  )
  const meshOf = (id?: string): typeof mesh => (agentOf(world, id).id === agent ? mesh : buildNavMesh(world, id))
  let end = 0
  return {
    agent,
    floor,
    polygonCount: mesh.polygons.length,
    ends: Uint32Array.from(polygons, ({ vertices }) => (end += vertices.length)),
    isDoor: Uint8Array.from(polygons, ({ doors }) => Math.sign(doors.length)),
    corners: Float64Array.from(
      polygons.flatMap(({ vertices }) => vertices.flatMap((each) => mesh.vertices[each].slice(0, 2))),
    ),
    across: Uint8Array.from(sides),
    sides: Float64Array.from(
      mesh.polygons.flatMap(({ vertices, neighbours }, index) =>
        vertices.flatMap((vertex, at) =>
          neighbours[at] > index
            ? []
            : [...mesh.vertices[vertex], ...mesh.vertices[vertices[(at + 1) % vertices.length]]],
        ),
      ),
    ),
    route: route && routeOverMesh(world, meshOf(route.agent), route),
  }
}
