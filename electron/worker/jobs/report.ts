import type { Progress } from '../../../shared/protocol/bridge'

/** Tells the designer how far a job is. */
export type Report = (progress: Progress) => void
