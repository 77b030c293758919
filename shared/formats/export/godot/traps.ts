/** Where Godot 4, as it is set up, gives a wrong path on a sound mesh and says nothing. */
import { quote } from '../../../base/input-error'
import { addToList } from '../../../base/lists'
import { toCellPoint } from '../../../level/grid'
import type { Place } from '../../../level/shape-types'
import type { NavMesh } from '../../../navmesh/types'
import { isSweepClear } from '../../../surface/trace'
import { createWalker, LEAST_RADIUS } from '../../../surface/walker'
import { coversOf } from '../../../world/shared-ground'
import { agentOf, floorIndexOf, type World } from '../../../world/world'
import { figure, noteIf } from '../notes'
import type { GodotLayout } from './layout'

const MOST_SEARCHED = 4096
/** Shares of the map's cell in which corners are merged: the default before 4.6, the default since, and finer ones. */
const MERGE_SCALES = [1, 0.1, 0.01, 0.001]

export function searchLimitNotes({ dimensions }: GodotLayout, polygons: number): string[] {
  return noteIf(
    polygons > MOST_SEARCHED,
    `Godot 4 gives up a search after ${MOST_SEARCHED} polygons and returns a path that ends elsewhere, and this file ` +
      `has ${polygons}. Set path_search_max_polygons to 0 (no limit) on each NavigationAgent${dimensions} or ` +
      `NavigationPathQueryParameters${dimensions}; map_get_path has no such setting.`,
  )
}

/** The middles of sides that are not the same side, and whose ends Godot rounds to the same two cells. */
function mergedSides(mesh: NavMesh, { regions, space, dimensions }: GodotLayout, cell: number): Required<Place>[][] {
  const cells = mesh.vertices.map((vertex) =>
    space
      .place(vertex)
      .slice(0, parseInt(dimensions))
      .map((value) => Math.floor(Math.fround(Math.fround(value) / Math.fround(cell))))
      .join(),
  )
  const sides = new Map<string, Required<Place>[]>()
  for (const { floor, faces } of regions.filter(({ isEnabled, doors }) => isEnabled && doors.length === 0)) {
    for (const face of faces) {
      face.forEach((from, at) => {
        const to = face[(at + 1) % face.length]
        const [x, y] = [0, 1].map((axis) => (mesh.vertices[from][axis] + mesh.vertices[to][axis]) / 2)
        addToList(sides, [cells[from], cells[to]].sort().join(' '), { x, y, floor })
      })
    }
  }
  return [...sides.values()].filter(([first, ...rest]) => rest.some(({ x, y }) => x !== first.x || y !== first.y))
}

/** Where sides on the two faces of a wall, or of a shut door, would be taken for one. */
function findLeaks(world: World, mesh: NavMesh, layout: GodotLayout, cell: number): Required<Place>[] {
  const merged = mergedSides(mesh, layout, cell)
  if (merged.length === 0) return []
  const doors = world.doors.flatMap((door) => coversOf(world.surfaces, door.floor, door.cover))
  const walls = world.surfaces.map((surface, index) => {
    const covers = new Set(doors.filter(({ floor }) => floor === index).map(({ cover }) => cover))
    return createWalker({ ...surface, covers }, agentOf(world, mesh.agent), world.areas).blocked
  })
  return merged.flatMap(([first, ...rest]) => {
    const other = rest.find((place) => {
      const [a, b] = [first, place].map((each) => toCellPoint(world.grid, each))
      // Half the least radius, since the mesh itself comes that near to a wall.
      return ![first, place].some(({ floor }) =>
        isSweepClear(walls[floorIndexOf(world, floor)], LEAST_RADIUS / 2, a.x, a.y, b.x, b.y),
      )
    })
    return other ? [{ x: (first.x + other.x) / 2, y: (first.y + other.y) / 2, floor: first.floor }] : []
  })
}

export function thinWallNotes(world: World, mesh: NavMesh, layout: GodotLayout, mapCell: number): string[] {
  const leaks = findLeaks(world, mesh, layout, mapCell)
  if (leaks.length === 0) return []
  const [{ x, y, floor }] = leaks
  const safe = MERGE_SCALES.slice(1).find((scale) => findLeaks(world, mesh, layout, mapCell * scale).length === 0)
  const others = leaks.length > 1 ? ` (${leaks.length} such places in all)` : ''
  const cure = safe
    ? `Set the project's navigation/${layout.dimensions.toLowerCase()}/merge_rasterizer_cell_scale to ${safe}, or export at a scale of ${figure(layout.space.axes.scale / safe)}.`
    : 'Export at a much larger scale, or make the wall thicker.'
  return [
    `${safe === MERGE_SCALES[1] ? 'Godot before 4.6' : 'Godot 4'} can lead a path through the thin wall at ` +
      `${figure(x)}, ${figure(y)} on ${quote(floor)}${others}, since it takes the sides on its two faces for one. ${cure}`,
  ]
}
