/** What a Godot file holds, whichever version writes it. */
import { AXES_PRESETS, engineFrame, LEVEL_AXES, type Vector } from '../../../level/axes'
import type { Axes } from '../../../level/types'
import { heightOn, nearestOnMesh } from '../../../navmesh/locate'
import { turn } from '../../../navmesh/plane'
import type { MeshLink, NavMesh, Polygon, Vertex } from '../../../navmesh/types'
import type { World } from '../../../world/world'
import { floorLifts, overlappingFloors } from '../floors'
import type { ExportRequest } from '../format'
import { regionsOf, type MeshRegion } from '../mesh'
import { noteIf, noteNaming } from '../notes'
import { engineSpace, type EngineSpace } from '../space'

export type Dimensions = '2D' | '3D'

export interface GodotRegion extends MeshRegion {
  isEnabled: boolean
  /** By the mesh's vertices, clockwise from above. */
  faces: number[][]
}

/** In the engine's coordinates, with its ends on the mesh. */
export interface GodotLink extends MeshLink {
  isEnabled: boolean
}

export interface GodotLayout {
  dimensions: Dimensions
  space: EngineSpace
  regions: GodotRegion[]
  links: GodotLink[]
  notes: string[]
}

/** Cells this large are measured in pixels. Godot's 2D rounds to whole units, which would ruin a level in metres. */
const LEAST_PIXEL_CELL = 4

/** A level that names no axes is 2D if it is one flat floor in pixels. */
function axesOf({ level, world }: ExportRequest): Axes {
  const isFlat = world.surfaces.length === 1 && !world.surfaces[0].heights
  return (
    level.axes ??
    (isFlat && level.cellSize >= LEAST_PIXEL_CELL ? LEVEL_AXES : { ...AXES_PRESETS['Godot 3D'], scale: 1 })
  )
}

/** Godot cuts a polygon into a fan from its first corner, and a flat triangle in that fan misleads it. */
function flatFaces(mesh: NavMesh, space: EngineSpace, polygon: Polygon): number[][] {
  const pointOf = (vertex: number): { x: number; y: number } => {
    const [x, y] = space.place(mesh.vertices[vertex])
    return { x, y }
  }
  const clockwise = (face: number[]): number[] => {
    const points = face.map(pointOf)
    const area = points.reduce((sum, point, at) => sum + turn(points[0], point, points[(at + 1) % points.length]), 0)
    return area > 0 ? face : face.toReversed()
  }
  const corners = clockwise(polygon.vertices)
  const points = corners.map(pointOf)
  const isStraight = points.map((point, at) => {
    const [before, after] = [points[(at + points.length - 1) % points.length], points[(at + 1) % points.length]]
    return turn(before, point, after) < 1e-6 * ((after.x - before.x) ** 2 + (after.y - before.y) ** 2)
  })
  const first = isStraight.findIndex((_, at) => !isStraight.at(at - 1) && !isStraight[(at + 1) % points.length])
  if (first < 0) return space.triangles(polygon, 'up').map(clockwise)
  return [[...corners.slice(first), ...corners.slice(0, first)]]
}

function trianglesOf({ vertices }: NavMesh, { triangles }: Polygon): Vector[][] {
  const corners = triangles.map((vertex) => vertices[vertex]).map(([x, y, z]) => ({ x, y, z }))
  return Array.from({ length: corners.length / 3 }, (_, at) => corners.slice(3 * at, 3 * at + 3))
}

/** With its floors raised where Godot could take one for another. */
export function withLifts(world: World, mesh: NavMesh): NavMesh {
  const lifts = floorLifts(world, mesh)
  const vertices = [...mesh.vertices]
  for (const polygon of mesh.polygons.filter(({ floor }) => lifts.has(floor))) {
    for (const vertex of polygon.vertices) {
      const [x, y, z] = mesh.vertices[vertex]
      vertices[vertex] = [x, y, z + (lifts.get(polygon.floor) ?? 0)]
    }
  }
  return { ...mesh, vertices }
}

function showsMirrored(axes: Axes, dimensions: Dimensions): boolean {
  const { mirrors } = engineFrame(axes)
  return dimensions === '2D' ? mirrors === (axes.z === 'up') : !mirrors
}

export function layOut(request: ExportRequest, mesh: NavMesh): GodotLayout {
  const axes = axesOf(request)
  const space = engineSpace(axes)
  const { vertical, mirrors } = engineFrame(axes)
  const isSceneOnItsSide = axes.z === 'up' && mirrors && request.world.surfaces.some(({ scene }) => scene)
  const dimensions = vertical === 'z' && !isSceneOnItsSide ? '2D' : '3D'
  const isFlat = dimensions === '2D'
  const hidden = isFlat ? overlappingFloors(mesh) : new Set<string>()
  const regions = regionsOf(mesh).map((region) => ({
    ...region,
    isEnabled: region.isOpen && !hidden.has(region.floor),
    faces: region.polygons.flatMap((each) => (isFlat ? flatFaces(mesh, space, each) : space.triangles(each, 'down'))),
  }))
  // Godot takes the nearest polygon for a link's end, of whatever floor, and looks only a short way.
  const onMesh = (polygon: number, [x, y]: Vertex): Vertex => {
    const nearest = nearestOnMesh(mesh, [polygon], { x, y }, () => true) ?? { x, y }
    return space.place([
      nearest.x,
      nearest.y,
      isFlat ? 0 : heightOn(trianglesOf(mesh, mesh.polygons[polygon]), nearest),
    ])
  }
  const links = mesh.links.map((link) => ({
    ...link,
    from: onMesh(link.fromPolygon, link.from),
    to: onMesh(link.toPolygon, link.to),
    cost: link.cost * axes.scale,
    isEnabled: [link.fromPolygon, link.toPolygon].every((polygon) => !hidden.has(mesh.polygons[polygon].floor)),
  }))
  const hasHeights = request.world.surfaces.some(({ heights }) => heights)
  const isAskew = showsMirrored(axes, dimensions) || (!isFlat && axes.y !== 'up')
  const notes = [
    ...noteIf(isFlat && hasHeights, "The level's axes are 2D, so heights are left out; Godot 3D axes keep them."),
    ...noteNaming(
      'In 2D, floors that lie over another are switched off in a scene and left out of a resource',
      [...hidden].map((id) => ({ id })),
    ),
    ...noteIf(
      isSceneOnItsSide,
      'It has z up, as the scene has. Turn both by -90° about x, or export with Godot 3D axes.',
    ),
    ...noteIf(
      isAskew && !isSceneOnItsSide,
      `The level's axes are not Godot's, so it will be mirrored or turned over there.`,
    ),
  ]
  return { dimensions, space, regions, links, notes }
}
