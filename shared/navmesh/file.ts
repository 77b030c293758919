/** The navmesh file: `*.navmesh.json`, in the level's own coordinates. docs/navmesh.md describes each field. */
import { joinLines } from '../pathmap/json-lines'
import type { NavMesh } from './types'

export const NAVMESH_FORMAT = 'navpaint-navmesh'
export const NAVMESH_VERSION = 1

function* linesOf<Item>(items: readonly Item[], pick: (item: Item) => unknown = (item) => item): Iterable<string> {
  for (const item of items) yield JSON.stringify(pick(item))
}

/** A piece at a time, with one vertex, polygon, link or door to a line. */
export function* navmeshChunks(mesh: NavMesh): Iterable<string> {
  yield JSON.stringify({ format: NAVMESH_FORMAT, version: NAVMESH_VERSION, agent: mesh.agent }).slice(0, -1)
  const lists = {
    vertices: linesOf(mesh.vertices),
    polygons: linesOf(mesh.polygons, (polygon) => ({ ...polygon, triangles: undefined })),
    links: linesOf(mesh.links),
    doors: linesOf(mesh.doors),
  }
  for (const [name, lines] of Object.entries(lists)) {
    yield `,\n"${name}":[`
    yield* joinLines([lines])
    yield ']'
  }
  yield '}\n'
}
