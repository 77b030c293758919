/** Tiles that Detour loads as they are, and a JSON file with what its query filter needs. */
import { AXES_PRESETS } from '../../level/axes'
import type { Axes } from '../../level/types'
import type { NavMesh } from '../../navmesh/types'
import { filterOf, FLAGS, type Filter } from './detour/filter'
import { packTileSet } from './detour/pack'
import { buildTiles, type Tiled } from './detour/tiles'
import { MOST_IN_TILE } from './detour/tiling'
import { coincidentFloors } from './floors'
import type { Exported, ExportFormat, ExportRequest } from './format'
import { meshToExport } from './mesh'
import { noteIf, noteNaming } from './notes'
import { engineSpace, precisionNotes } from './space'

/** Detour does not join sides shorter than 0.02 across a tile's border. With cells this large, only slivers are. */
const LEAST_TILED_CELL = 0.2

function filterFile(mesh: NavMesh, axes: Axes, filter: Filter, { references, linkReferences }: Tiled): string {
  const doors = new Map(
    mesh.doors.map(({ id, open }) => [id, { id, open, flag: filter.doorFlags.get(id) ?? 0, polygons: [] as number[] }]),
  )
  mesh.polygons.forEach((polygon, at) => polygon.doors.forEach((id) => doors.get(id)?.polygons.push(...references[at])))
  const file = {
    format: 'navpaint-detour',
    version: 1,
    agent: mesh.agent,
    axes,
    costScale: filter.costScale,
    areas: filter.areas,
    flags: FLAGS,
    includeFlags: FLAGS.walk | FLAGS.link,
    excludeFlags: filter.excludeFlags,
    doors: [...doors.values()],
    links: mesh.links.flatMap((link, userId) => {
      const polygon = linkReferences.get(link)
      return polygon ? [{ id: link.id, userId, area: filter.linkAreas[userId], polygon }] : []
    }),
  }
  return `${JSON.stringify(file, undefined, 2)}\n`
}

export function writeDetour(request: ExportRequest, mostInTile = MOST_IN_TILE): Exported {
  const { level, world } = request
  const { mesh, notes } = meshToExport(request)
  const axes: Axes =
    level.axes?.y === 'up' ? level.axes : { scale: level.axes?.scale ?? 1, ...AXES_PRESETS['three.js 3D'] }
  const filter = filterOf(mesh, world.areas)
  const space = engineSpace(axes)
  const tiled = buildTiles(world, mesh, space, filter, mostInTile)
  const { tiles } = tiled.set
  const cell = world.grid.cellSize * axes.scale
  return {
    content: packTileSet(tiled.set),
    companion: filterFile(mesh, axes, filter, tiled),
    notes: [
      ...notes,
      ...noteIf(
        level.axes && level.axes !== axes,
        "Detour has y up and the level's axes do not, so it has x east, y up and z south.",
      ),
      ...filter.notes,
      ...noteNaming(
        'Detour finds a floor by its height alone, so give these an elevation of their own',
        [...coincidentFloors(world, mesh)].map((id) => ({ id })),
      ),
      ...noteNaming(
        `The mesh needs ${tiles.length} tiles, and a link reaches only the next one, so these are left out`,
        mesh.links.filter((link) => !tiled.linkReferences.has(link)),
      ),
      ...noteIf(
        tiles.length > 1 && cell < LEAST_TILED_CELL,
        'Detour does not join sides shorter than 0.02 between tiles, so narrow ways may be cut. ' +
          `Export at a scale of ${Math.ceil(LEAST_TILED_CELL / world.grid.cellSize)} or more.`,
      ),
      ...precisionNotes([
        { vertices: mesh.vertices.map(space.place), faces: mesh.polygons.map(({ vertices }) => vertices) },
      ]),
    ],
  }
}

export const detourFormat: ExportFormat = {
  id: 'detour',
  label: 'Detour',
  summary: 'Tiles for Recast and Detour, with costs and door flags in a JSON file beside them.',
  extension: 'detour',
  perAgent: true,
  hasAxes: true,
  // `x.navmesh.json` would be another format's file.
  companionPath: (path) => `${path}${/\.(navmesh|navgraph|pathmap)$/i.test(path) ? '.detour' : ''}.json`,
  write: (request) => writeDetour(request),
}
