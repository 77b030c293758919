// The worker for long jobs: one at a time, each on its own snapshot.
import { parentPort } from 'node:worker_threads'
import { replyOf, type Progress, type Reply } from '../../shared/protocol/bridge'
import { JOBS, type JobInput, type JobName, type Report } from './jobs/table'
import { yieldToWindow } from './priority'

export interface JobMessage<Name extends JobName = JobName> {
  name: Name
  input: JobInput<Name>
  /** Shared memory, set to 1 when the job is cancelled. */
  cancelled: Int32Array
}

export type JobUpdate = { progress: Progress } | { reply: Reply<unknown> }

yieldToWindow(8)

const post = (update: JobUpdate): void => parentPort?.postMessage(update)

parentPort?.on('message', async ({ name, input, cancelled }: JobMessage) => {
  const report: Report = (progress) => {
    if (Atomics.load(cancelled, 0)) throw new Error('cancelled')
    post({ progress })
  }
  const job = JOBS[name] as (input: unknown, report: Report) => unknown
  post({ reply: await replyOf(() => job(input, report)) })
})
