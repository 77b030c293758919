import type { Box } from '../../base/geometry'
import { InputError } from '../../base/input-error'
import { LIMITS } from '../../base/limits'
import { shapeBox } from '../../level/bounds'
import { BARRIERS_LAYER, REGIONS_LAYER } from '../../level/create'
import { freeId } from '../../level/edits/ids'
import { levelBox } from '../../level/edits/resize'
import { allSources } from '../../level/edits/sources'
import { parseLevel } from '../../level/read'
import type { ImportSource, SceneSource } from '../../level/source-types'
import type { Floor, Layer, Level, PlacedGround } from '../../level/types'
import { mapGrids } from '../../surface/scene-ground'
import { stemOfFile } from '../source-file'
import { importedLayer } from './imported-layers'
import type { ImportedShapes } from './place'
import type { ImportOptions, LoadedSource } from './source'

/** Adds a source to a level that exists. The refresh that follows fills its layers. */
const EMPTY: ImportedShapes = { regions: [], barriers: [] }

/** An image covers the level, unless it is given a place. All else keeps its own coordinates. */
export function optionsWithin(level: Level, { source }: LoadedSource, options: ImportOptions): ImportOptions {
  if (options.base !== undefined || options.cellSize !== undefined)
    throw new InputError('the level keeps its own base and cell size, so an added source takes neither')
  const [{ radius, height, step, maxSlope }] = level.agents
  const { origin, width, cellSize } = level
  // Footprints are mirrored in their frame, so one that is centred on 0 negates y.
  const reach = Math.max(Math.abs(origin.y), Math.abs(origin.y + level.height))
  const frames = {
    pixels: !options.preset && { size: { width, height: level.height }, origin },
    points: options.flipY && { size: { width, height: 2 * reach }, origin: { x: origin.x, y: -reach } },
    tiles: undefined,
  }
  const fitted = source.scene
    ? { radius: radius || undefined, agentHeight: height, step, maxSlope }
    : { ...frames[source.units], radius }
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined))
  return { ...fitted, ...given, cellSize, areas: [...level.areas, ...(options.areas ?? [])] }
}

/** Each lies over the other imported layers of its kind, and under the designer's own. */
function withLayers(layers: readonly Layer[], owner: Pick<Layer, 'importedFrom'>): Layer[] {
  const own = { regions: REGIONS_LAYER, barriers: BARRIERS_LAYER }
  return (['regions', 'barriers'] as const).reduce(
    (all, part) => {
      const layer = importedLayer(part, EMPTY, owner)
      const at = all.findIndex(({ id }) => id === own[part])
      return all.toSpliced(at < 0 ? all.length : at, 0, { ...layer, id: freeId(layer.id, all) })
    },
    [...layers],
  )
}

function idFor(level: Level, file: string): string {
  const stem = stemOfFile(file.slice(file.lastIndexOf('/') + 1)).slice(0, LIMITS.idLength / 2) || 'source'
  return freeId(
    stem,
    allSources(level).map(({ source }) => source),
  )
}

/** A scene is always its floor's first source, so the one that was there becomes an added one. */
function withScene(
  level: Level,
  floor: Floor,
  source: ImportSource & { scene: SceneSource },
  ground: PlacedGround,
): Floor {
  if (level.floors.some(({ sceneGround }) => sceneGround))
    throw new InputError('the level has a scene already, and can follow only one')
  const moved = floor.source && { ...floor.source, id: floor.source.id ?? idFor(level, floor.source.file) }
  const layers = floor.layers.map((layer) =>
    layer.imported ? { ...layer, importedFrom: layer.importedFrom ?? moved?.id } : layer,
  )
  return {
    ...floor,
    source: { ...source, scene: { ...source.scene, standsOnFloor: true, fingerprint: '', places: [] } },
    addedSources: moved ? [moved, ...(floor.addedSources ?? [])] : floor.addedSources,
    sceneGround: { ...ground, columns: 0, rows: 0, ...mapGrids(() => '') },
    layers: withLayers(layers, {}),
  }
}

function floorWith(level: Level, floor: Floor, made: Level): Floor {
  const [{ source, heightmap, background, sceneGround }] = made.floors
  if (source?.scene && sceneGround) return withScene(level, floor, { ...source, scene: source.scene }, sceneGround)
  if (!source) {
    const scene = floor.source?.scene && { ...floor.source.scene, standsOnFloor: true }
    return {
      ...floor,
      heightmap: heightmap && { ...heightmap, box: levelBox(made) },
      source: floor.source && { ...floor.source, scene },
    }
  }
  const id = idFor(level, source.file)
  // With a base, what is mapped to plain ground is painted too. A mask's white must not open the space between maps.
  const isOverMaps = source.format === 'mask' && floor.source !== undefined && floor.source.base === undefined
  const base = isOverMaps ? level.areas[0].id : floor.base
  const added = { ...source, id, base, depths: source.depths && [0], things: undefined }
  return {
    ...floor,
    background: floor.background ?? (source.format === 'mask' ? undefined : background),
    addedSources: [...(floor.addedSources ?? []), added],
    layers: withLayers(floor.layers, { importedFrom: id }),
  }
}

const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height

function checkOverlap(level: Level, made: Level): void {
  if (!overlaps(levelBox(level), levelBox(made))) {
    const [own, other] = [level, made].map(
      ({ origin, width, height }) => `${width} by ${height} from ${origin.x}, ${origin.y}`,
    )
    throw new InputError(`lies outside the level: it is ${other}, and the level ${own}; give it an origin and a size`)
  }
}

/** `made` is the source's own import, with `optionsWithin`, and its file names are relative to the level's folder. */
export function addSource(level: Level, floor: Floor, made: Level): Level {
  const [{ source: table, layers }] = made.floors
  const shapes = table?.format === 'footprints' ? layers.flatMap((layer) => layer.shapes) : []
  if (shapes.length > 0 && !shapes.some((shape) => overlaps(levelBox(level), shapeBox(shape))))
    throw new InputError('lies outside the level, with every footprint; if its y runs north, as Unity’s z does, flip y')
  if (shapes.length === 0) checkOverlap(level, made)
  const known = new Set(level.areas.map(({ id }) => id))
  const painted = new Set(allSources(made).flatMap(({ source }) => source.mapping.map(({ paint }) => paint)))
  const areas = made.areas.filter(({ id }) => !known.has(id) && painted.has(id))
  const forbidden = made.agents[0].forbidden.filter((id) => areas.some((area) => area.id === id))
  return parseLevel({
    ...level,
    areas: [...level.areas, ...areas],
    agents: level.agents.map((agent) => ({ ...agent, forbidden: [...agent.forbidden, ...forbidden] })),
    floors: level.floors.map((each) => (each === floor ? floorWith(level, floor, made) : each)),
  })
}
