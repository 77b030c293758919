import type { Box } from '../../../shared/base/geometry'
import { indexOfId, InputError, within } from '../../../shared/base/input-error'
import type { Picture } from '../../../shared/formats/image/image'
import { importLevel } from '../../../shared/formats/import/import-level'
import { isMatched, resolveMapping } from '../../../shared/formats/import/mapping'
import { IMPORT_FORMATS, readSource } from '../../../shared/formats/import/registry'
import { mapScene } from '../../../shared/formats/import/scene/scene-level'
import type { ImportOptions, LoadedSource } from '../../../shared/formats/import/source'
import { whyNothingToWalk } from '../../../shared/formats/import/walkable'
import { BARRIER, defaultAreas } from '../../../shared/level/defaults'
import { gridOf } from '../../../shared/level/grid'
import { ROLES } from '../../../shared/level/source-types'
import type { Area } from '../../../shared/level/types'
import { areaColour } from '../../../shared/picture/palette'
import type { ImportPreview, TileChart } from '../../../shared/protocol/importing'
import { BARRIER_CELL, readCells } from '../../../shared/surface/surface'
import { buildWorld, type LevelWorld } from '../../../shared/world/level-world'
import { openFile } from '../../files/folder'
import type { Report } from './report'
import { sceneOutcome } from './scene-preview'
import { chartTiles } from './tile-chart'

const PREVIEW_SIDE = 1024
/** Brighter than on the canvas, since finding the barriers is what the preview is for. */
const BARRIER_COLOUR = '#f0484f'
/** Milliseconds that a source stays in memory for the next change of an option. */
const KEEP_FOR = 60_000

interface Kept {
  key: string
  loaded: LoadedSource
  art?: { key: string; picture?: Picture; chart?: TileChart; relief?: [number, number]; warnings: string[] }
}

let kept: Kept | undefined
let forgetting: NodeJS.Timeout | undefined

export interface ChosenSource {
  path: string
  /** When it was chosen: choosing a file again reads it again. */
  time: number
}

function sourceFor({ path, time }: ChosenSource, options: ImportOptions): Kept {
  const key = JSON.stringify([path, time, options.as, options.level, options.raw, options.preset, options.edition])
  clearTimeout(forgetting)
  forgetting = setTimeout(() => (kept = undefined), KEEP_FOR)
  if (kept?.key === key) return kept
  const file = openFile(path, 'scene', new Map())
  return (kept = { key, loaded: within(file.name, () => readSource(file, options)) })
}

/** Real ground often uses few of the greys, and would look flat. Gives the darkest and the lightest that it had. */
function stretchGreys({ samples }: Picture): [number, number] {
  let [darkest, lightest] = [255, 0]
  for (let at = 0; at < samples.length; at += 4) {
    darkest = Math.min(darkest, samples[at])
    lightest = Math.max(lightest, samples[at])
  }
  for (let at = 0; lightest > darkest && at < samples.length; at += 4)
    samples.fill((255 * (samples[at] - darkest)) / (lightest - darkest), at, at + 3)
  return [darkest / 255, lightest / 255]
}

function artFor(source: Kept, box: Box): NonNullable<Kept['art']> {
  const key = JSON.stringify(box)
  if (source.art?.key === key) return source.art
  const warnings: string[] = []
  const picture = source.loaded.source.art?.({
    box,
    mostPixels: PREVIEW_SIDE ** 2,
    warn: (text) => warnings.push(text),
  })
  const relief = picture && source.loaded.source.role === 'heightmap' ? stretchGreys(picture) : undefined
  // Every other format lists all of its values.
  const chart = source.loaded.format === 'tiled' ? chartTiles(source.loaded.source, box) : undefined
  return (source.art = { key, picture, relief, chart, warnings })
}

/** Where several cells share a pixel, a barrier shows, so that thin walls do not vanish. */
function pictureOfCells({ level, grid, surfaces: [surface] }: LevelWorld, paints: ImportPreview['paints']): Picture {
  const step = Math.ceil(Math.max(grid.columns, grid.rows) / PREVIEW_SIDE)
  const [columns, rows] = [Math.ceil(grid.columns / step), Math.ceil(grid.rows / step)]
  const colours = [BARRIER, ...level.areas.map(({ id }) => id)].map(
    (paint) => (parseInt(paints.find(({ id }) => id === paint)?.colour.slice(1) ?? '', 16) << 8) | 255,
  )
  const samples = new Uint8Array(columns * rows * 4)
  const view = new DataView(samples.buffer)
  const cells = new Uint8Array(grid.columns * grid.rows)
  const { left, top, right, bottom } = surface.extent
  for (let row = top; row < bottom; row++)
    cells.set(readCells(surface, { left, right, top: row, bottom: row + 1 }), row * grid.columns + left)
  const unpainted = 1
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === unpainted) continue
    const at = 4 * (Math.floor(index / grid.columns / step) * columns + Math.floor((index % grid.columns) / step))
    if (view.getInt32(at) !== colours[BARRIER_CELL]) view.setInt32(at, colours[cells[index]])
  }
  return { columns, rows, samples }
}

function paintsAmong(areas: readonly Area[]): ImportPreview['paints'] {
  const distinct = [...new Map(areas.map((area) => [area.id, area])).values()]
  const paints = distinct.map((area, index) => ({ id: area.id, colour: areaColour(area, index) }))
  return [{ id: BARRIER, colour: BARRIER_COLOUR }, ...paints]
}

export function previewImport(input: { chosen: ChosenSource; options: ImportOptions }, report: Report): ImportPreview {
  const { chosen, options } = input
  report({ text: 'Reading the file', fraction: 0 })
  const held = sourceFor(chosen, options)
  const { source, format } = held.loaded
  const mapping = resolveMapping(source, options)
  const listed = new Set(source.found.map(({ name }) => name))
  const unlisted = mapping.rules.flatMap(({ name }) => (listed.has(name) ? [] : (source.findUnlisted?.(name) ?? [])))
  const listing = {
    format: { id: format, label: IMPORT_FORMATS[indexOfId(IMPORT_FORMATS, format, 'format')].label },
    things: [...source.found, ...unlisted].map((found) => ({
      ...found,
      rule: mapping.ruleFor(found.kind, found.name),
    })),
    mapping: mapping.rules.filter((rule) => isMatched(source, rule)),
    paints: paintsAmong([...defaultAreas(), ...(source.areas ?? []), ...(options.areas ?? [])]),
    isScene: source.scene !== undefined,
    levels: source.levels,
    level: source.level,
  }
  try {
    report({ text: 'Filling cells', fraction: 0.4 })
    const { level, report: made } = importLevel(held.loaded, options, report)
    const { source: remembered, heightmap } = level.floors[0]
    if (source.scene && remembered?.scene)
      return {
        ...listing,
        outcome: sceneOutcome(
          level,
          mapScene(source.scene, mapping, remembered.scene),
          remembered.scene,
          listing.paints,
          made.notes,
        ),
      }
    const world = buildWorld(level, new Map(source.heights && [[held.loaded.file, source.heights]]))
    const cells = pictureOfCells(world, listing.paints)
    const notes = [whyNothingToWalk(world, made) ?? [], made.notes].flat()
    report({ text: 'Drawing the art', fraction: 0.7 })
    const art = artFor(held, remembered?.frame ?? { ...level.origin, width: level.width, height: level.height })
    const outcome = {
      ...{ grid: gridOf(level), radius: level.agents[0].radius, hasBarrier: made.hasBarrier, cells, art: art.picture },
      chart: art.chart,
      relief: art.relief,
      height: heightmap && { min: heightmap.min, max: heightmap.max },
      warnings: [...notes, ...(source.warnings ?? []), ...art.warnings],
      things: Object.fromEntries(ROLES.map((role) => [role, level[`${role}s`].length])),
    }
    return { ...listing, outcome }
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return { ...listing, problem: error.message }
  }
}
