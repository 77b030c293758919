import type { Worker } from 'node:worker_threads'
import { valueOf, type Progress, type Reply } from '../../shared/protocol/bridge'
import type { JobMessage, JobUpdate } from '../worker/job-thread'
import type { JobInput, JobName, JobOutput } from '../worker/jobs/table'

/** A request's tie to the window: where its progress goes, and how it is cancelled. */
export interface Task {
  signal: AbortSignal
  report(progress: Progress): void
}

export type RunJob = <Name extends JobName>(name: Name, input: JobInput<Name>, task: Task) => Promise<JobOutput<Name>>

/** Milliseconds that a cancelled export gets to remove a half-written file. Any other job is ended at once. */
const TIME_TO_TIDY = 2000

/** Each running job has a worker to itself. One is kept started, since starting takes longer than a small job. */
export function createJobClient(startWorker: () => Worker): RunJob {
  let spare: Worker | undefined = start()

  function start(): Worker {
    const worker = startWorker()
    // A running job hears of errors itself.
    worker.on('error', () => undefined)
    worker.on('exit', () => (spare = spare === worker ? undefined : spare))
    return worker
  }

  function release(worker: Worker): void {
    if (spare) void worker.terminate()
    else spare = worker
  }

  function run(message: JobMessage, { signal, report }: Task): Promise<Reply<unknown>> {
    const worker = spare ?? start()
    spare = undefined
    worker.postMessage(message)
    return new Promise((resolve) => {
      let ending: NodeJS.Timeout | undefined
      const cancel = (): void => {
        Atomics.store(message.cancelled, 0, 1)
        ending = setTimeout(() => worker.terminate(), message.name === 'exportLevel' ? TIME_TO_TIDY : 0)
        spare ??= start()
        resolve({ ok: false, message: 'cancelled' })
      }
      const finish = (reply: Reply<unknown>): void => {
        clearTimeout(ending)
        signal.removeEventListener('abort', cancel)
        worker.off('message', onUpdate).off('error', onDeath).off('exit', onDeath)
        resolve(reply)
      }
      const onUpdate = (update: JobUpdate): void => {
        if ('progress' in update) return report(update.progress)
        finish(update.reply)
        release(worker)
      }
      const onDeath = (cause: unknown): void =>
        finish({ ok: false, message: `the worker stopped${cause instanceof Error ? `: ${cause.message}` : ''}` })
      signal.addEventListener('abort', cancel)
      worker.on('message', onUpdate).on('error', onDeath).on('exit', onDeath)
    })
  }

  return async (name, input, task) => {
    task.signal.throwIfAborted()
    const cancelled = new Int32Array(new SharedArrayBuffer(4))
    return valueOf(await run({ name, input, cancelled }, task)) as JobOutput<typeof name>
  }
}
