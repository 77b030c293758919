/** Calls between the main process and its worker threads. */
import { once } from 'node:events'
import { parentPort, type Worker } from 'node:worker_threads'
import { expose, wrap, type Remote } from 'comlink'
import nodeEndpoint from 'comlink/dist/esm/node-adapter'

export class WorkerStopped extends Error {}

export interface RemoteWorker<Api> {
  /** Fails with `WorkerStopped` if the worker ends before it has answered. */
  call<Result>(use: (api: Remote<Api>) => Promise<Result>): Promise<Result>
  hasStopped(): boolean
  stop(): Promise<unknown>
}

interface Started {
  hasStarted: true
}

export function connect<Api>(worker: Worker): RemoteWorker<Api> {
  const api = wrap<Api & Started>(nodeEndpoint(worker))
  const waiting = new Set<(error: Error) => void>()
  let cause = ''
  let hasStopped = false
  worker.on('error', (error) => (cause = `: ${error.message}`))
  worker.on('exit', () => {
    hasStopped = true
    for (const fail of waiting) fail(new WorkerStopped(`the worker stopped${cause}`))
  })
  // Ending a worker while a module waits on a top-level await aborts the whole process, in V8.
  const started = Promise.race([(api as Remote<Started>).hasStarted, once(worker, 'exit').catch(() => undefined)])
  return {
    call: (use) =>
      new Promise((resolve, reject) => {
        waiting.add(reject)
        void use(api as Remote<Api>)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject))
      }),
    hasStopped: () => hasStopped,
    stop: () => started.then(() => worker.terminate()),
  }
}

export function serve(api: object): void {
  if (parentPort) expose({ ...api, hasStarted: true }, nodeEndpoint(parentPort))
}
