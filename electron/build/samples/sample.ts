import type { Level } from '../../../shared/level/types'

export interface Sample {
  level: Level
  /** The images that the level names. */
  files: Record<string, Uint8Array>
}
