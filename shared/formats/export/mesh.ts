/** The navmesh as every format starts from it. */
import { quote } from '../../base/input-error'
import { mayUseLink } from '../../graph/links'
import type { Place } from '../../level/shape-types'
import { buildNavMesh } from '../../navmesh/build'
import { LEAST_DIP } from '../../navmesh/relief'
import { findShortfall } from '../../navmesh/shortfall'
import type { NavMesh, Polygon } from '../../navmesh/types'
import { walkerOf, type World } from '../../world/world'
import type { ExportRequest } from './format'
import { figure, noteIf, noteNaming, placeNotes, speedNotes } from './notes'

/** The polygons of one floor, area and cost that lie under the same doors. */
export interface MeshRegion extends Pick<Polygon, 'floor' | 'area' | 'cost' | 'penalty' | 'doors'> {
  /** All its doors are open in the level. */
  isOpen: boolean
  polygons: Polygon[]
}

export function regionsOf(mesh: NavMesh): MeshRegion[] {
  const closed = new Set(mesh.doors.filter(({ open }) => !open).map(({ id }) => id))
  const regions = new Map<string, MeshRegion>()
  for (const polygon of mesh.polygons) {
    const { floor, area, cost, penalty, doors } = polygon
    const key = JSON.stringify([floor, area, cost, doors])
    if (regions.get(key)?.polygons.push(polygon)) continue
    regions.set(key, {
      floor,
      area,
      cost,
      penalty,
      doors,
      isOpen: !doors.some((id) => closed.has(id)),
      polygons: [polygon],
    })
  }
  return [...regions.values()]
}

/** Gives names that are safe as identifiers in any file, and differ from one another. */
export function createNamer(): (...parts: string[]) => string {
  const counts = new Map<string, number>()
  return (...parts) => {
    const name = parts.map((part) => part.replace(/[^\p{L}\p{N}_]+/gu, '_')).join('_')
    const count = (counts.get(name) ?? 0) + 1
    counts.set(name, count)
    return count === 1 ? name : `${name}-${count}`
  }
}

export function costNotes(regions: readonly MeshRegion[], sentence: string): string[] {
  return noteIf(new Set(regions.map(({ cost }) => cost)).size > 1, sentence)
}

/** For a file that is one piece of ground. */
export function fixedDoorNotes({ doors }: NavMesh): string[] {
  return noteNaming('This file cannot switch doors, so open ones are ground and closed ones are left out', doors)
}

function penaltyNotes({ polygons }: NavMesh): string[] {
  const amounts = [...new Set(polygons.flatMap(({ penalty }) => penalty ?? []))].sort((a, b) => a - b)
  return noteIf(amounts.length > 0, `Penalties are rounded to bands, which add these costs: ${amounts.join(', ')}.`)
}

function shortfallNotes(world: World, mesh: NavMesh): string[] {
  const { cuts, strays } = findShortfall(world, mesh)
  const point = ({ x, y }: Place): string => `${figure(x)}, ${figure(y)}`
  const place = (at: Place): string => `${point(at)} on ${quote(String(at.floor))}`
  const others = cuts.length > 1 ? `, and ${cuts.length - 1} more of its pieces are cut off` : ''
  const notes = cuts
    .slice(0, 1)
    .map(
      ([from, to]) =>
        `The mesh is cut where the graph is joined: it has no way from ${point(from)} to ${place(to)}${others}. ` +
        'A gap with less than about a hundredth of a cell to spare has no polygon: widen it, or make the radius smaller.',
    )
  if (!strays) return notes
  return [
    ...notes,
    `Some nodes of the graph lie off the mesh (${strays.count} in all), such as at ${place(strays.first)}: ` +
      'it can leave out nooks in which the agent has less than a cell to spare on either side.',
  ]
}

/** With notes on where the mesh itself falls short of the level. */
export function meshToExport({ level, world, agent }: ExportRequest): { mesh: NavMesh; notes: string[] } {
  const mesh = buildNavMesh(world, agent)
  const held = new Set(mesh.links.map(({ id }) => id))
  const lacking = world.links.filter((link) => mayUseLink(link, mesh.agent) && !held.has(link.id))
  const isTooFine = world.surfaces.some(({ heights }) => heights) && walkerOf(world, agent, 0).maxDip < LEAST_DIP
  const leastDip = figure(LEAST_DIP * world.grid.cellSize)
  const notes = [
    ...noteIf(mesh.polygons.length === 0, `The mesh is empty: ${quote(mesh.agent)} fits nowhere with room to spare.`),
    ...noteNaming(`Links with an end where ${quote(mesh.agent)} has no polygon are left out`, lacking),
    ...penaltyNotes(mesh),
    ...noteNaming(
      'A navmesh has no directions, so these currents, one-way or not, are left out',
      level.floors.flatMap(({ currents = [] }) => currents),
    ),
    ...speedNotes(walkerOf(world, agent, 0), 'A navmesh'),
    ...placeNotes(level, 'A navmesh'),
    ...shortfallNotes(world, mesh),
    ...noteIf(isTooFine, `The mesh follows the ground to within ${leastDip}, the finest it can, not within maxDip.`),
  ]
  return { mesh, notes }
}
