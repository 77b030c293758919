import type { Point } from '../base/geometry'
import { isEmptyRegion } from '../base/region'
import { mayUseLink } from '../graph/links'
import { toCellPoint, toWorldPoint } from '../level/grid'
import type { Link } from '../level/types'
import { paintOfCell } from '../surface/surface'
import type { Walker } from '../surface/walker'
import { coversOf } from '../world/shared-ground'
import { agentOf, floorIndexOf, uncoveredWalkers, type World } from '../world/world'
import { penaltyBands, type Band } from './bands'
import { traceBorders } from './borders'
import { meshLinks } from './links'
import { mergeTriangles, type Merged } from './merge'
import { splitNeedles } from './needles'
import { inCells, turn, UNIT } from './plane'
import { followsGround, groundAt, refineTriangles, splitBorders } from './relief'
import { elsewhere, sewSeams, withoutSharedGround, type SeamSide } from './seams'
import { simplifyBorders } from './simplify'
import { triangulate } from './triangles'
import { triangleOf, type Triangulation } from './triangulation'
import type { NavMesh } from './types'
import { NO_ZONE } from './zones'

/** A polygon that leads nowhere and is smaller than this is a crumb where the agent only just fits. */
const LEAST_AREA = 0.01 * UNIT * UNIT

function isCrumb({ points, starts, twins, zones }: Triangulation, { sides }: Merged): boolean {
  if (sides.filter((side) => zones[triangleOf(twins[side])] !== NO_ZONE).length > 1) return false
  const corners = sides.map((side) => points[starts[side]])
  return (
    corners.reduce((sum, corner, at) => sum + turn(corners[0], corners.at(at - 1) as Point, corner), 0) < 2 * LEAST_AREA
  )
}

function addFloor(
  mesh: NavMesh,
  world: World,
  floor: number,
  walker: Walker,
  bands: readonly Band[],
  links: readonly Link[],
): SeamSide[] {
  const { surface } = walker
  if (isEmptyRegion(surface.extent)) return []
  const doors = world.doors
    .flatMap((door) => coversOf(world.surfaces, door.floor, door.cover).map((each) => ({ ...each, id: door.id })))
    .filter((door) => door.floor === floor && !isEmptyRegion(door.cover.region))
  const pins = links
    .flatMap(({ from, to }) => [from, to])
    .filter((place) => floorIndexOf(world, place.floor) === floor)
    .map((place) => toCellPoint(world.grid, place))
    .map(({ x, y }) => ({ x: x * UNIT, y: y * UNIT }))

  const borders = traceBorders(walker, bands, doors)
  splitBorders(walker, borders.joints)
  simplifyBorders(walker, borders, pins, (from, to) => followsGround(walker, from, to))
  const triangulation = triangulate(borders.joints, surface.extent)
  splitNeedles(walker, triangulation)
  const dips = refineTriangles(walker, triangulation)
  const { points, starts, twins, zones } = triangulation
  const isElsewhere = (triangle: number): boolean => borders.zones[zones[triangle]]?.cell === elsewhere(walker)
  const polygons = mergeTriangles(walker, triangulation, dips).filter(
    (polygon) => !isElsewhere(polygon.triangles[0]) && !isCrumb(triangulation, polygon),
  )
  const seams: SeamSide[] = []
  const polygonOf = new Int32Array(zones.length).fill(-1)
  polygons.forEach(({ triangles }, index) =>
    triangles.forEach((each) => (polygonOf[each] = mesh.polygons.length + index)),
  )
  const vertexOf = new Int32Array(points.length).fill(-1)
  const vertexAt = (side: number): number => {
    const start = starts[side]
    if (vertexOf[start] >= 0) return vertexOf[start]
    const { x, y } = toWorldPoint(world.grid, inCells(points[start]))
    return (vertexOf[start] = mesh.vertices.push([x, y, groundAt(walker, points[start].x, points[start].y)]) - 1)
  }
  for (const { sides, triangles } of polygons) {
    const zone = borders.zones[zones[triangles[0]]]
    const penalty = bands[zone.band].amount
    for (const side of sides.filter((each) => isElsewhere(triangleOf(twins[each])))) {
      const [from, to] = [side, twins[side]]
      seams.push({
        polygon: mesh.polygons.length,
        floor,
        ends: [points[starts[from]], points[starts[to]]],
        vertices: [vertexAt(from), vertexAt(to)],
      })
    }
    mesh.polygons.push({
      vertices: sides.map(vertexAt),
      neighbours: sides.map((side) => polygonOf[triangleOf(twins[side])]),
      floor: surface.id,
      area: paintOfCell(world.areas, zone.cell),
      cost: walker.costs[zone.cell] + penalty,
      ...(penalty > 0 && { penalty }),
      doors: zone.doors.map(({ id }) => id),
      triangles: triangles.flatMap((each) => [vertexAt(3 * each), vertexAt(3 * each + 1), vertexAt(3 * each + 2)]),
    })
  }
  return seams
}

/** The first agent's unless one is given. Every door has its polygons, open or not; obstacles are left out. */
export function buildNavMesh(world: World, agentId?: string): NavMesh {
  const agent = agentOf(world, agentId)
  const doors = world.doors.map(({ id, open }) => ({ id, open }))
  const mesh: NavMesh = { agent: agent.id, vertices: [], polygons: [], links: [], doors }
  const links = world.links.filter((link) => mayUseLink(link, agent.id))
  const walkers = uncoveredWalkers(world, agent)
  const bands = penaltyBands(walkers)
  const seams = walkers.flatMap((_, floor) =>
    addFloor(mesh, world, floor, withoutSharedGround(walkers, floor), bands, links),
  )
  sewSeams(
    mesh,
    seams,
    Math.max(...world.surfaces.map(({ scene }) => (scene ? (agent.height ?? scene.height) / 2 : 0))),
  )
  mesh.links = meshLinks(world, walkers, mesh, links)
  return mesh
}
