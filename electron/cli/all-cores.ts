import { once } from 'node:events'
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import { removeUnfinished } from '../files/write'
import { tidyOnInterrupt } from './interrupt'
import { runLevelJob, type JobName, type LevelJobs, type Outcome } from './level-jobs'

/** Runs a job for each input, on a thread for each core. The outcomes are in the inputs' order. The jobs write `outputs`. */
export async function runOnAllCores<Name extends JobName>(
  name: Name,
  inputs: readonly LevelJobs[Name]['input'][],
  outputs: readonly string[] = [],
): Promise<Outcome<Name>[]> {
  if (inputs.length === 1) return [await runLevelJob(name, inputs[0])]
  const outcomes: Outcome<Name>[] = []
  const waiting = inputs.entries()
  const threads = Array.from(
    { length: Math.min(availableParallelism(), inputs.length) },
    () => new Worker(new URL('level-thread.js', import.meta.url), { workerData: name }),
  )
  const work = async (thread: Worker): Promise<void> => {
    try {
      for (const [index, input] of waiting) {
        thread.postMessage(input)
        outcomes[index] = (await once(thread, 'message'))[0]
      }
    } finally {
      thread.postMessage(null)
    }
  }
  const tidy = async (): Promise<void> => {
    await Promise.all(threads.map((thread) => thread.terminate()))
    await removeUnfinished(outputs)
  }
  await tidyOnInterrupt(() => Promise.all(threads.map(work)), tidy)
  return outcomes
}
