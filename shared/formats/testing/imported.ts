import type { Level } from '../../level/types'
import { findPath } from '../../world/find-path'
import { buildWorld } from '../../world/level-world'
import { importLevel } from '../import/import-level'
import { readSource } from '../import/registry'
import type { ImportOptions } from '../import/source'
import { fileIn, SAMPLE_FILES, type Files } from './sample-files'

type Spot = [x: number, y: number, floor?: string]

const KEYS: Record<string, string> = { ground: '.', water: '~', road: '=', mud: '%' }

/** The first floor as text; any other area shows its first letter. */
export function drawCells(level: Level) {
  const { grid, surfaces } = buildWorld(level)
  const keys = ['#', ...level.areas.map(({ id }) => KEYS[id] ?? id[0])]
  const text = Array.from(surfaces[0].cells, (value) => keys[value]).join('')
  return Array.from({ length: grid.rows }, (_, row) => text.slice(row * grid.columns, (row + 1) * grid.columns))
}

/** Imports one of the sample files, or of `files`, which lie over them. */
export function imported(name: string, files: Files = {}, options: ImportOptions = {}) {
  const loaded = readSource(fileIn({ ...SAMPLE_FILES, ...files }, name), options)
  const { level, report } = importLevel(loaded, options)
  return { level, report, source: loaded.source, cells: () => drawCells(level) }
}

export const folderOf = (files: Files) => ({ open: (name: string) => fileIn({ ...SAMPLE_FILES, ...files }, name) })

/** The length of the first agent's route between ends that are not moved; null if there is none. */
export function lengthOf(level: Level, [x, y, floor]: Spot, [toX, toY, toFloor]: Spot) {
  const query = { from: { x, y, floor }, to: { x: toX, y: toY, floor: toFloor }, maxSnap: 0 }
  const route = findPath(buildWorld(level), query)
  return route.status === 'found' ? route.length : null
}

/** As `--map` gives them. */
export const mapped = (paints: Record<string, string>): ImportOptions => ({
  map: Object.entries(paints).map(([name, paint]) => ({ name, paint })),
})
