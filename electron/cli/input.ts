import { within } from '../../shared/base/input-error'
import { buildWorld, type LevelWorld } from '../../shared/world/level-world'
import type { FilesRead } from '../files/folder'
import { openLevelFile, type OpenedLevel } from '../files/open'
import { warn } from './output'

/** Opens a command's FILE, tells its warnings, and fills its cells. */
export function openWorld(file: string, read?: FilesRead): OpenedLevel & { world: LevelWorld } {
  const opened = openLevelFile(file, {}, read)
  opened.warnings.forEach(warn)
  const { report, level, heightImages } = opened
  if (report?.hasBarrier === false && !level.floors[0].heightmap) {
    warn(`${file}: nothing became a barrier; navpaint import shows what it holds, and --map chooses`)
  }
  for (const note of report?.notes ?? []) warn(`${file}: ${note}`)
  return { ...opened, world: within(file, () => buildWorld(level, heightImages)) }
}
