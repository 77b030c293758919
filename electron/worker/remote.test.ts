import { Worker } from 'node:worker_threads'
import { buildSync } from 'esbuild'
import { expect, test } from 'vitest'
import { connect, WorkerStopped } from './remote'

function workerOf(contents: string, workerData?: unknown) {
  const stdin = { contents, resolveDir: import.meta.dirname }
  const resolveExtensions = ['.ts', '.mjs', '.js']
  const [{ text }] = buildSync({
    stdin,
    resolveExtensions,
    bundle: true,
    format: 'esm',
    platform: 'node',
    write: false,
  }).outputFiles
  return connect<{ spin(): void }>(
    new Worker(new URL(`data:text/javascript,${encodeURIComponent(text)}`), { workerData }),
  )
}

test('a worker is not ended until its modules have run, and then in the middle of any call', async () => {
  const ran = new Int32Array(new SharedArrayBuffer(4))
  const worker = workerOf(
    `import { workerData } from 'node:worker_threads'
     import { serve } from './remote'
     await new Promise((resolve) => setTimeout(resolve, 100))
     workerData[0] = 1
     serve({ spin() { for (;;); } })`,
    ran,
  )
  const call = worker.call((api) => api.spin()).catch((error) => error)
  await worker.stop()
  expect([ran[0], await call]).toEqual([1, expect.any(WorkerStopped)])
})

test('one that fails as it starts can be ended too', async () => {
  const worker = workerOf('throw new Error("no")')
  await worker.stop()
  await expect.poll(worker.hasStopped).toBe(true)
})
