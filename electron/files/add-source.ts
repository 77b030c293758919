import { dirname } from 'node:path'
import { indexOfId, InputError, within } from '../../shared/base/input-error'
import { addSource, optionsWithin } from '../../shared/formats/import/add-source'
import { importLevel } from '../../shared/formats/import/import-level'
import { readSource } from '../../shared/formats/import/registry'
import type { ImportOptions } from '../../shared/formats/import/source'
import type { Level } from '../../shared/level/types'
import { openFile, type FilesRead } from './folder'
import { loadLevel, type OpenedLevel } from './open'
import { rebaseLevel } from './rebase'

/** Reads a file into a level that exists. */
export interface Addition {
  path: string
  options: ImportOptions
  /** The first unless given. */
  floor?: string
}

/** `folder` is the level's. */
export function addFileTo(
  level: Level,
  folder: string,
  { path, options, floor }: Addition,
  read: FilesRead = new Map(),
): OpenedLevel {
  const file = openFile(path, 'scene', read)
  const target = level.floors[indexOfId(level.floors, floor, 'floor')]
  return within(path, () => {
    const loaded = readSource(file, options)
    const { level: made, report } = importLevel(loaded, optionsWithin(level, loaded, options))
    const added = addSource(level, target, rebaseLevel(made, dirname(file.path), folder))
    const opened = loadLevel(added, folder, read)
    const problem = opened.problems.find(({ message }) => message.includes(`${file.name}:`))
    if (problem) throw new InputError(problem.message)
    const { cellSize } = level
    const radius = made.floors[0].source?.scene?.radius
    const isCoarse = radius !== undefined && cellSize > radius
    const coarse = `the level’s cells of ${cellSize} are too coarse for doorways and stairs; make them about a third of the agent’s radius`
    return {
      ...opened,
      report,
      warnings: [...(loaded.source.warnings ?? []), ...(isCoarse ? [coarse] : [])].map((text) => `${path}: ${text}`),
    }
  })
}
