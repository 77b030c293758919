import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { openLevelFile } from '../../electron/files/open'
import { buildWorld } from '../../shared/world/level-world'

export const SAMPLE_FOLDER = join(import.meta.dirname, '../../resources/samples')
export const SAMPLES = readdirSync(SAMPLE_FOLDER).filter((name) => name.endsWith('.navlevel'))

/** Those on which a path between two points of a floor keeps to that floor. */
export const LAYERED_SAMPLES = SAMPLES.filter((name) => name !== 'village.navlevel')

export function worldAt(...path: string[]) {
  const { level, heightImages } = openLevelFile(join(...path))
  return buildWorld(level, heightImages)
}
