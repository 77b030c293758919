import type { Progress } from '../../../shared/protocol/bridge'
import { exportLevel } from './export'
import { readImage } from './image'
import { openFile, openRecovered } from './open'
import { querySnapshot } from './query'

/** Tells the designer how far a job is. It throws once the job is cancelled, which lets the job tidy up. */
export type Report = (progress: Progress) => void

export const JOBS = { openFile, openRecovered, readImage, exportLevel, querySnapshot }

export type JobName = keyof typeof JOBS
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0]
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>
