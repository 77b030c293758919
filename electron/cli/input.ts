import { within } from '../../shared/base/input-error'
import { parseJson } from '../../shared/base/json'
import { allNotes } from '../../shared/formats/import/report'
import type { ImportOptions } from '../../shared/formats/import/source'
import { whyNothingToWalk } from '../../shared/formats/import/walkable'
import { decodeText, textStart } from '../../shared/formats/text'
import { findMisspeltFields } from '../../shared/level/misspelt-fields'
import { readPathMap } from '../../shared/pathmap/read'
import { buildWorld, type LevelWorld } from '../../shared/world/level-world'
import type { World } from '../../shared/world/world'
import { openFile, type FilesRead } from '../files/folder'
import { openLevelFile, requireHeights, type OpenedLevel } from '../files/open'
import { warn } from './output'

/** Opens a command's FILE and tells its warnings. */
export function openInput(file: string, options: ImportOptions = {}, read?: FilesRead): OpenedLevel {
  const opened = openLevelFile(file, options, read)
  within(file, () => requireHeights(opened))
  opened.warnings.forEach(warn)
  for (const { message } of [...opened.problems, ...findMisspeltFields(opened.level)]) warn(`${file}: ${message}`)
  return opened
}

/** The same, with its cells filled. `level` chooses among the levels of a file that holds several. */
export function openWorld(file: string, read?: FilesRead, level?: string): OpenedLevel & { world: LevelWorld } {
  const opened = openInput(file, { level }, read)
  const { report } = opened
  const place = level === undefined ? file : `${file} (${level})`
  if (report?.hasBarrier === false && !opened.level.floors[0].heightmap) {
    warn(`${place}: nothing became a barrier; navpaint import shows what it holds, and --map chooses`)
  }
  if (report && level === undefined) for (const note of allNotes(report, opened.level)) warn(`${file}: ${note}`)
  const world = within(place, () => buildWorld(opened.level, opened.heightImages))
  const trouble = report && whyNothingToWalk(world, report)
  if (trouble) warn(`${place}: ${trouble}`)
  return { ...opened, world }
}

/** The world of a level or of a path map. */
export function worldOf(file: string): World {
  const read: FilesRead = new Map()
  const { bytes } = openFile(file, 'level', read)
  const text = textStart(bytes).startsWith('{') ? within(file, () => decodeText(bytes)) : ''
  if (!/"format"\s*:\s*"navpaint-pathmap"/.test(text)) return openWorld(file, read).world
  return within(file, () => readPathMap(parseJson(text)))
}
