import { exportLevel } from './export'
import { readImage } from './image'
import { previewImport } from './import-preview'
import { openFile, openRecovered } from './open'
import { querySnapshot } from './query'
import { refreshSources } from './refresh'
import { readScene } from './scene'

export const JOBS = {
  openFile,
  openRecovered,
  readImage,
  readScene,
  previewImport,
  refreshSources,
  exportLevel,
  querySnapshot,
}

export type JobName = keyof typeof JOBS
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0]
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>
