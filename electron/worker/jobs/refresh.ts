import { diffLevels, type Patch } from '../../../shared/level/patch'
import type { Level } from '../../../shared/level/types'
import type { Remap } from '../../../shared/protocol/importing'
import { loadLevel } from '../../files/open'
import { withBackgrounds, type LoadedLevel } from './open'
import type { Report } from './report'

function remapped(level: Level, { floor: id, mapping, threshold }: Remap): Level {
  const floors = level.floors.map((floor) =>
    floor.id === id && floor.source ? { ...floor, source: { ...floor.source, mapping, threshold } } : floor,
  )
  return { ...level, floors }
}

/** Reads all that the level names again. Only the change comes back, so that the window's level keeps its structure. */
export function refreshSources(
  { level, folder, remap }: { level: Level; folder: string; remap?: Remap },
  report: Report,
): Omit<LoadedLevel, 'level'> & { patch?: Patch } {
  report({ text: 'Reading the source' })
  const { level: next, ...loaded } = withBackgrounds(loadLevel(remap ? remapped(level, remap) : level, folder), report)
  return { ...loaded, patch: next === level ? undefined : diffLevels(level, next) }
}
