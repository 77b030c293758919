import type { Box } from '../../base/geometry'
import { InputError, quote } from '../../base/input-error'
import { AXES_PRESETS } from '../../level/axes'
import { checkBudget } from '../../level/budget'
import { BARRIERS_LAYER, createLevel, startingLayers } from '../../level/create'
import {
  BARRIER,
  DEFAULT_FLOOR,
  defaultAgent,
  defaultAreas,
  defaultLayout,
  ERASE,
  NEW_SMOOTH_MODE,
} from '../../level/defaults'
import { allSources } from '../../level/edits/sources'
import { checkGridSize, gridOf } from '../../level/grid'
import type { ImportSource } from '../../level/source-types'
import type { Agent, Area, Floor, Level } from '../../level/types'
import type { FloorSearch } from '../../scene/find-floors'
import { RAW_EXTENSIONS } from '../image/defaults'
import { suggestSlopeSmoothing } from '../image/heights'
import { extensionOf, stemOfFile } from '../source-file'
import { drawSource } from './draw-source'
import { cellSizesFor, fitCells, rimOf, TILE_RADIUS } from './fit-cells'
import { followDrawing } from './follow-drawing'
import { depthFloor } from './imported-layers'
import { isGuessing, resolveMapping } from './mapping'
import { reportOf, type ImportReport } from './report'
import { importScene } from './scene/scene-level'
import { EDITION, type ImportOptions, type LoadedSource, type Mapping, type Source } from './source'
import { tidy } from './transform'

/** The first agent of a tile map, in tiles. */
const TILE_AGENT = { radius: TILE_RADIUS, speed: 3 }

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
  if (mapping.base === ERASE) throw new InputError('the base must be barrier or an area')
  const paints = [BARRIER, ERASE, ...areas.map((area) => area.id)]
  const unknown = [mapping.base, ...mapping.rules.map(({ paint }) => paint)].find(
    (paint) => paint && !paints.includes(paint),
  )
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
    layers: startingLayers().map((layer) =>
      layer.id === BARRIERS_LAYER ? { ...layer, shapes: rimOf(box, cellSize) } : layer,
    ),
  }
}

/** A wall's stairs of cells take up to this many of them from a gap. */
const LOST_CELLS = 3

/** It is small enough to pass between two slanting tiles, or through a gap of one tile where the cells must be coarse. */
function tileAgent(
  tileSize: number,
  cellSize: number,
  isSlanted = false,
  isCoarse = false,
): Pick<Agent, 'radius' | 'speed'> {
  const [radius, speed] = [TILE_AGENT.radius * tileSize, TILE_AGENT.speed * tileSize]
  const narrowed = Math.min(radius, Math.max(tileSize / 4, tileSize / 2 - cellSize))
  if (!isSlanted) return { radius: tidy(isCoarse ? narrowed : radius), speed: tidy(speed) }
  const passing = Math.max(0, Math.min(radius, (tileSize - LOST_CELLS * cellSize) / 2))
  return { radius: Number(passing.toPrecision(3)), speed: Number(speed.toPrecision(3)) }
}

function firstAgent(source: Source, sized: Partial<Agent>, areas: readonly Area[], { radius }: ImportOptions): Agent {
  return {
    ...defaultAgent(),
    ...sized,
    ...(radius !== undefined && { radius }),
    smooth: source.smooth ?? NEW_SMOOTH_MODE,
    forbidden: (source.forbidden ?? []).filter((id) => areas.some((area) => area.id === id)),
  }
}

function inexactNote(cellSize: number, radius: number): string {
  const [side, open, needed] = [cellSize, 2 * radius + LOST_CELLS * cellSize, 2 * radius].map((width) =>
    Number(width.toPrecision(3)),
  )
  return `Some walls do not lie on the cells of ${side}, and take all that they touch. The agent needs ${needed}, but a gap under ${open} may be closed to it; a smaller cell size opens more.`
}

const UNITY_NOTE = 'A terrain from Unity starts with its south row, and needs the Unity preset.'

/** The size and the origin are the terrain's in Unity, on x and z. Unless given, they are those of a new one. */
function asUnityTerrain(options: ImportOptions): ImportOptions {
  const {
    size = { width: 1000, height: 1000 },
    origin = { x: 0, y: 0 },
    height = { min: 0, max: 600 },
    flipY,
  } = options
  return { ...options, size, height, origin: { x: origin.x, y: -origin.y - size.height }, flipY: !flipY }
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
  if (options.preset && source.role !== 'heightmap') throw new InputError('is no heightmap, so it takes no preset')
  const placed = options.preset ? asUnityTerrain(options) : options
  const drawn = drawSource(source, mapping, placed)
  const { box, tileSize } = drawn
  const base = drawn.hasOutside ? BARRIER : (options.base ?? areas[0].id)
  const walls = [...drawn.shapes.values()].flatMap(({ regions, barriers }) =>
    base === BARRIER ? [...regions, ...barriers] : barriers,
  )
  const sizes = options.cellSize ? [options.cellSize] : cellSizesFor(box, drawn.cellSize, tileSize ?? drawn.cellSize)
  const fit = tileSize ? fitCells(walls, box, sizes, tileSize) : undefined
  const cellSize = options.cellSize ?? fit?.cellSize ?? drawn.cellSize
  const layout = { origin: { x: box.x, y: box.y }, width: box.width, height: box.height, cellSize }
  checkGridSize(gridOf({ ...defaultLayout(), ...layout }))

  const isCoarse = fit?.isExact === false && options.cellSize === undefined
  const agent = firstAgent(
    source,
    tileSize ? tileAgent(tileSize, cellSize, drawn.isSlanted, isCoarse) : {},
    areas,
    options,
  )
  const name = source.level === undefined || source.depths ? stemOfFile(file) : source.level
  const blank = {
    name,
    ...layout,
    areas,
    agents: [agent],
    ...(options.preset && { axes: { scale: 1, ...AXES_PRESETS['Unity 3D'] } }),
  }
  const made = reportOf(source, mapping, walls)
  made.hasBarrier ||= base === BARRIER
  if (fit?.isExact === false && walls.length > 0) made.notes.push(inexactNote(cellSize, agent.radius))
  if (source.role === 'heightmap') {
    if (!options.preset && RAW_EXTENSIONS.includes(extensionOf(file))) made.notes.push(UNITY_NOTE)
    const floor = { id: DEFAULT_FLOOR, base, ...heightmapFloor(loaded, box, cellSize, placed) }
    return { level: createLevel({ ...blank, floors: [floor] }), report: { ...made, heights: floor.heightmap } }
  }

  const { threshold, size, origin, flipY } = options
  const [depth] = source.depths ?? [0]
  const remembered: ImportSource = {
    ...(source.depths && { id: 'world', depths: [depth] }),
    ...{ file, format, edition: EDITION, level: source.level, levelId: source.levelId, threshold, size, origin, flipY },
    ...{ base: options.base, frame: drawn.frame, box, guess: isGuessing(options), mapping: mapping.rules },
  }
  const hasArt = source.role === 'background'
  const level = createLevel({
    ...blank,
    floors: [{ ...depthFloor(remembered, depth, tileSize ?? cellSize, hasArt), base, source: remembered }],
  })
  const filled = followDrawing(level, allSources(level)[0], drawn, hasArt)
  checkBudget(filled)
  return { level: filled, report: made }
}
