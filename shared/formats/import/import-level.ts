import type { Box } from '../../base/geometry'
import { InputError, quote } from '../../base/input-error'
import { createLevel, startingLayers } from '../../level/create'
import {
  BARRIER,
  DEFAULT_FLOOR,
  defaultAgent,
  defaultAreas,
  defaultLayout,
  ERASE,
  NEW_SMOOTH_MODE,
} from '../../level/defaults'
import { checkGridSize, gridOf } from '../../level/grid'
import type { ImportSource } from '../../level/source-types'
import type { Area, Floor, Level } from '../../level/types'
import type { FloorSearch } from '../../scene/find-floors'
import { suggestSlopeSmoothing } from '../image/heights'
import { layersAround } from './imported-layers'
import { isGuessing, resolveMapping } from './mapping'
import { placeBox, placeMarks, placement } from './place'
import { reportOf, type ImportReport } from './report'
import { importScene } from './scene/scene-level'
import type { ImportOptions, LoadedSource, Mapping } from './source'
import { tidy } from './transform'

/** The first agent of a tile map, in tiles. */
const TILE_AGENT = { radius: 0.4, speed: 3 }

const SCENE_OPTIONS = ['agentHeight', 'step', 'maxSlope', 'up', 'scale'] as const

export interface Imported {
  /** Its file names are relative to the source's folder. */
  level: Level
  report: ImportReport
}

/** `areas`, and those of `offered` that the mapping paints. */
export function areasFor(mapping: Mapping, areas: readonly Area[], offered: readonly Area[] = []): Area[] {
  const paints = new Set(mapping.rules.map((rule) => rule.paint))
  const known = new Set(areas.map((area) => area.id))
  return [...areas, ...offered.filter(({ id }) => paints.has(id) && !known.has(id) && known.add(id))]
}

function checkPaints(mapping: Mapping, areas: readonly Area[]): void {
  const paints = [BARRIER, ERASE, ...areas.map((area) => area.id)]
  const unknown = mapping.rules.find(({ paint }) => paint !== null && !paints.includes(paint))?.paint
  if (!unknown) return
  throw new InputError(`unknown area ${quote(unknown)} (the paints are ${paints.join(', ')}; --area ID=COST adds one)`)
}

/** A tenth of the longer side gives hills that can be seen and mostly walked. */
function heightmapFloor(
  { file, raw, source }: LoadedSource,
  box: Box,
  cellSize: number,
  options: ImportOptions,
): Partial<Floor> {
  const { min, max } = options.height ?? { min: 0, max: Number((Math.max(box.width, box.height) / 10).toPrecision(1)) }
  const slopeSmoothing =
    options.slopeSmoothing ?? (source.heights && suggestSlopeSmoothing(source.heights, max - min, box.width, cellSize))
  return {
    heightmap: { file, min, max, slopeSmoothing: slopeSmoothing || undefined, flipY: options.flipY, raw },
    layers: startingLayers(),
  }
}

/** Makes a level from a source. It reads no file, so a preview can call it for each change of an option. */
export function importLevel(
  loaded: LoadedSource,
  options: ImportOptions = {},
  report?: FloorSearch['report'],
): Imported {
  const { source, file, format } = loaded
  const mapping = resolveMapping(source, options)
  const usual = new Map([...defaultAreas(), ...(options.areas ?? [])].map((area) => [area.id, area]))
  const areas = areasFor(mapping, [...usual.values()], source.areas)
  checkPaints(mapping, areas)

  if (source.scene) {
    const { level, notes } = importScene(loaded, source.scene, mapping, areas, options, report)
    return { level, report: { ...reportOf(source, mapping, []), hasBarrier: true, notes } }
  }
  if (SCENE_OPTIONS.some((name) => options[name] !== undefined))
    throw new InputError('is no 3D scene, so it takes no agent height, step, slope, up axis or scale')
  const drawing = source.draw(mapping, options)
  const matrix = placement(source.units, drawing.box, options)
  const box = placeBox(matrix, drawing.box)
  const unit = Math.min(matrix[0], Math.abs(matrix[3]))
  const { x, y, width, height } = box
  const layout = { origin: { x, y }, width, height, cellSize: options.cellSize ?? tidy(drawing.cellSize * unit) }
  checkGridSize(gridOf({ ...defaultLayout(), ...layout }))

  const agent = {
    ...defaultAgent(),
    smooth: source.smooth ?? NEW_SMOOTH_MODE,
    forbidden: (source.forbidden ?? []).filter((id) => areas.some((a) => a.id === id)),
  }
  if (drawing.tileSize !== undefined) {
    agent.radius = tidy(TILE_AGENT.radius * drawing.tileSize * unit)
    agent.speed = tidy(TILE_AGENT.speed * drawing.tileSize * unit)
  }
  agent.radius = options.radius ?? agent.radius

  const { threshold, size, origin, flipY } = options
  const remembered: ImportSource = {
    ...{ file, format, level: source.level, levelId: source.levelId, threshold, size, origin, flipY },
    ...{ frame: drawing.box, box, guess: isGuessing(options), mapping: mapping.rules },
  }
  const shapes = placeMarks(drawing.marks, matrix)
  const background = source.role === 'background' ? { file, box } : undefined
  const floor =
    source.role === 'heightmap'
      ? heightmapFloor(loaded, box, layout.cellSize, options)
      : { background, source: remembered, layers: layersAround(shapes) }
  const name = source.level ?? file.replace(/\.[^.]*$/, '')
  const level = createLevel({ name, ...layout, areas, agents: [agent], floors: [{ id: DEFAULT_FLOOR, ...floor }] })
  return { level, report: reportOf(source, mapping, shapes.barriers) }
}
