import type { Level } from '../../shared/level/types'
import type { HeightImages } from '../../shared/surface/heights'

/** All that a world is built from. */
export interface Snapshot {
  level: Level
  heightImages: HeightImages
}

/** Leaves behind whatever else `holder` has, which would be copied to the worker for nothing. */
export function snapshotOf({ level, heightImages }: Snapshot): Snapshot {
  return { level, heightImages }
}
