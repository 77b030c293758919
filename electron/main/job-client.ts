import type { Worker } from 'node:worker_threads'
import { proxy } from 'comlink'
import type { Progress } from '../../shared/protocol/bridge'
import type { JobThread } from '../worker/job-thread'
import type { JobInput, JobName, JobOutput } from '../worker/jobs/table'
import { connect, type RemoteWorker } from '../worker/remote'

/** A request's tie to the window: where its progress goes, and how it is cancelled. */
export interface JobControl {
  signal: AbortSignal
  report(progress: Progress): void
}

export type RunJob = <Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  job: JobControl,
) => Promise<JobOutput<Name>>

/**
 * Each running job has a worker to itself, and is cancelled by ending it. One worker is kept started, since starting
 * takes longer than a small job.
 */
export function createJobClient(startWorker: () => Worker): RunJob {
  const start = (): RemoteWorker<JobThread> => connect(startWorker())
  let spare: RemoteWorker<JobThread> | undefined = start()

  return async (name, input, { signal, report }) => {
    signal.throwIfAborted()
    const worker = spare && !spare.hasStopped() ? spare : start()
    spare = undefined
    signal.addEventListener('abort', worker.stop)
    try {
      const onProgress = proxy((progress: Progress) => report(progress))
      const output = await worker.call((thread) => thread.run(name, input, onProgress))
      signal.throwIfAborted()
      return output as JobOutput<typeof name>
    } finally {
      signal.removeEventListener('abort', worker.stop)
      if (spare) void worker.stop()
      else spare = signal.aborted || worker.hasStopped() ? start() : worker
    }
  }
}
