/** What a query filter tells apart: areas, which have costs, and flags, which switch polygons off. */
import { InputError } from '../../../base/input-error'
import type { Area } from '../../../level/types'
import { groupByRatio } from '../../../navmesh/bands'
import type { MeshLink, NavMesh, Polygon } from '../../../navmesh/types'
import { figure, noteIf, noteNaming } from '../notes'

const MOST_AREAS = 64
export const FLAGS = { walk: 1, link: 2, shut: 0x8000 }
/** The bits between those. */
const DOOR_FLAGS = Array.from({ length: 13 }, (_, bit) => 4 << bit)

export interface FilterArea {
  id: number
  /** For the filter. The least is 1, which Detour's heuristic needs. */
  cost: number
  /** Of ground: the level's area, and the penalty over it. */
  area?: string
  penalty?: number | undefined
}

export interface Filter {
  areas: FilterArea[]
  /** The level's cost for each unit of the filter's. */
  costScale: number
  /** By door; 0 for those that no bit is left for. */
  doorFlags: Map<string, number>
  /** The doors that are closed in the level. */
  excludeFlags: number
  areaOf: (polygon: Polygon) => number
  flagsOf: (polygon: Polygon) => number
  /** By link. */
  linkAreas: number[]
  notes: string[]
}

const kindOf = ({ area, penalty }: Polygon): string => `${penalty} ${area}`

/** What a link costs for each unit of its length, which is how Detour charges for it. */
function rateOf({ from, to, cost }: MeshLink): number {
  const length = Math.hypot(...from.map((value, axis) => value - to[axis]))
  return length > 0 ? cost / length : 0
}

/** One polygon of each area and band of penalty, in the level's order. */
function groundKinds(mesh: NavMesh, levelAreas: readonly Area[]): Polygon[] {
  const rank = ({ area }: Polygon): number => levelAreas.findIndex(({ id }) => id === area)
  const kinds = [...new Map(mesh.polygons.map((polygon) => [kindOf(polygon), polygon])).values()]
  const needed = kinds.length + Math.sign(mesh.links.length)
  if (needed <= MOST_AREAS) return kinds.sort((a, b) => rank(a) - rank(b) || a.cost - b.cost)
  throw new InputError(
    `Detour has ${MOST_AREAS} areas, and this mesh needs ${needed}: one for each area, one for each band of penalty ` +
      'over it, and one for links; paint with fewer areas',
  )
}

export function filterOf(mesh: NavMesh, levelAreas: readonly Area[]): Filter {
  const kinds = groundKinds(mesh, levelAreas)
  const costScale = kinds.length > 0 ? Math.min(...kinds.map(({ cost }) => cost)) : 1
  const areas: FilterArea[] = kinds.map(({ area, penalty, cost }, id) => ({
    id,
    cost: figure(cost / costScale),
    area,
    penalty,
  }))
  const ids = new Map(kinds.map((polygon, id) => [kindOf(polygon), id]))

  const rates = mesh.links.map((link) => figure(rateOf(link) / costScale))
  const distinct = [...new Set(rates.map((rate) => Math.max(1, rate)))].sort((a, b) => a - b)
  const groups = groupByRatio(distinct, MOST_AREAS - kinds.length)
  for (const group of groups) areas.push({ id: areas.length, cost: group[group.length >> 1] })

  const used = new Set(mesh.polygons.flatMap(({ doors }) => doors))
  const doors = mesh.doors.filter(({ id }) => used.has(id))
  const doorFlags = new Map(doors.map(({ id }, at) => [id, DOOR_FLAGS.at(at) ?? 0]))
  const spare = doors.slice(DOOR_FLAGS.length)
  const shut = new Set(spare.filter(({ open }) => !open).map(({ id }) => id))
  const flagOf = (id: string): number => (shut.has(id) ? FLAGS.shut : (doorFlags.get(id) ?? 0))
  return {
    areas,
    costScale,
    doorFlags,
    excludeFlags: doors.reduce((flags, { id, open }) => (open ? flags : flags | flagOf(id)), FLAGS.shut),
    areaOf: (polygon) => ids.get(kindOf(polygon)) as number,
    flagsOf: (polygon) => polygon.doors.reduce((flags, id) => flags | flagOf(id), FLAGS.walk),
    linkAreas: rates.map((rate) => kinds.length + groups.findIndex((group) => rate <= group[group.length - 1])),
    notes: [
      ...noteNaming(
        `Detour's 16 flags leave a bit each for ${DOOR_FLAGS.length} doors, so switch these by their polygons' "shut" flag`,
        spare,
      ),
      ...noteNaming(
        'Detour charges a link no less than its length on the cheapest ground, so these cost more than in the level',
        mesh.links.filter((_, at) => rates[at] < 1),
      ),
      ...noteIf(
        groups.length < distinct.length,
        `Detour has ${MOST_AREAS} areas, so the links' ${distinct.length} costs are rounded to ${groups.length}.`,
      ),
    ],
  }
}
