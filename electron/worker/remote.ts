/** Calls between the main process and its worker threads. */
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

export function connect<Api>(worker: Worker): RemoteWorker<Api> {
  const api = wrap<Api>(nodeEndpoint(worker))
  const waiting = new Set<(error: Error) => void>()
  let cause = ''
  let hasStopped = false
  worker.on('error', (error) => (cause = `: ${error.message}`))
  worker.on('exit', () => {
    hasStopped = true
    for (const fail of waiting) fail(new WorkerStopped(`the worker stopped${cause}`))
  })
  return {
    call: (use) =>
      new Promise((resolve, reject) => {
        waiting.add(reject)
        void use(api)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject))
      }),
    hasStopped: () => hasStopped,
    stop: () => worker.terminate(),
  }
}

export function serve(api: object): void {
  if (parentPort) expose(api, nodeEndpoint(parentPort))
}
