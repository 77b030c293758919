import { findSource, withSource } from '../../../shared/level/edits/sources'
import { diffLevels, type Patch } from '../../../shared/level/patch'
import type { Level } from '../../../shared/level/types'
import type { Remap } from '../../../shared/protocol/importing'
import { addFileTo, type Addition } from '../../files/add-source'
import { loadLevel } from '../../files/open'
import { withBackgrounds, type LoadedLevel } from './open'
import type { Report } from './report'

function remapped(level: Level, { floor, source: id, mapping, threshold }: Remap): Level {
  const source = findSource(level, floor, id)?.source
  return source ? { ...level, floors: withSource(level.floors, source, { ...source, mapping, threshold }) } : level
}

/** Reads all that the level names again. Only the change comes back, so that the window's level keeps its structure. */
export function refreshSources(
  { level, folder, remap, addition }: { level: Level; folder: string; remap?: Remap; addition?: Addition },
  report: Report,
): Omit<LoadedLevel, 'level'> & { patch?: Patch } {
  report({ text: 'Reading the source' })
  const opened = addition
    ? addFileTo(level, folder, addition)
    : loadLevel(remap ? remapped(level, remap) : level, folder)
  const { level: next, ...loaded } = withBackgrounds(opened, report)
  return { ...loaded, patch: next === level ? undefined : diffLevels(level, next) }
}
