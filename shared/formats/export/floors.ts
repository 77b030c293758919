/** Engines have no floors: they join a link to whatever polygon is nearest. */
import type { NavMesh } from '../../navmesh/types'
import { floorIndexOf, type World } from '../../world/world'

/** In cells. */
export const LIFT = 0.005

/** The floors whose box overlaps that of an earlier one which is kept: an engine could not tell them apart, if they `areLevel`. */
export function overlappingFloors(
  mesh: NavMesh,
  areLevel: (a: string, b: string) => boolean = () => true,
): Set<string> {
  const boxes = new Map<string, number[]>()
  for (const { floor, vertices } of mesh.polygons) {
    for (const [x, y] of vertices.map((vertex) => mesh.vertices[vertex])) {
      const [left, top, right, bottom] = boxes.get(floor) ?? [x, y, x, y]
      boxes.set(floor, [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)])
    }
  }
  const kept: [string, number[]][] = []
  const overlapping = new Set<string>()
  for (const [floor, box] of boxes) {
    const overlaps = kept.some(
      ([id, other]) =>
        areLevel(id, floor) && [0, 1].every((axis) => box[axis] < other[axis + 2] && other[axis] < box[axis + 2]),
    )
    if (overlaps) overlapping.add(floor)
    else kept.push([floor, box])
  }
  return overlapping
}

/** The flat floors that lie in the plane of an earlier one, and over it. */
export function coincidentFloors(world: World, mesh: NavMesh): Set<string> {
  return overlappingFloors(mesh, (...floors) => {
    const [a, b] = floors.map((id) => world.surfaces[floorIndexOf(world, id)])
    return !a.heights && !b.heights && a.elevation === b.elevation
  })
}

/** By floor, the hair by which it is raised where it could be taken for another, as a bridge for its bank. */
export function floorLifts(world: World, mesh: NavMesh): Map<string, number> {
  const lift = LIFT * world.grid.cellSize
  const lifted = coincidentFloors(world, mesh)
  for (const { from, to, fromPolygon, toPolygon } of mesh.links) {
    const [a, b] = [fromPolygon, toPolygon].map((polygon) => floorIndexOf(world, mesh.polygons[polygon].floor))
    const { id, scene } = world.surfaces[Math.max(a, b)]
    // Floors from a scene share their corners.
    if (a !== b && !scene && Math.abs(from[2] - to[2]) < lift) lifted.add(id)
  }
  return new Map([...lifted].map((id, at) => [id, (at + 1) * lift]))
}
