import type { Level } from '../../level/types'
import { buildWorld } from '../../world/level-world'
import { importLevel } from '../import/import-level'
import { readSource } from '../import/registry'
import type { ImportOptions } from '../import/source'
import { fileIn, SAMPLE_FILES, type Files } from './sample-files'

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

/** As `--map` gives them. */
export const mapped = (paints: Record<string, string>): ImportOptions => ({
  map: Object.entries(paints).map(([name, paint]) => ({ name, paint })),
})
