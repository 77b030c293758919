import { once } from 'node:events'
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import { runLevelJob, type JobName, type LevelJobs, type Outcome } from './level-jobs'

/** Runs a job for each input, on a thread for each core. The outcomes are in the inputs' order. */
export async function runOnAllCores<Name extends JobName>(
  name: Name,
  inputs: readonly LevelJobs[Name]['input'][],
): Promise<Outcome<Name>[]> {
  if (inputs.length === 1) return [await runLevelJob(name, inputs[0])]
  const outcomes: Outcome<Name>[] = []
  const waiting = inputs.entries()
  const work = async (): Promise<void> => {
    const thread = new Worker(new URL('level-thread.js', import.meta.url), { workerData: name })
    try {
      for (const [index, input] of waiting) {
        thread.postMessage(input)
        outcomes[index] = (await once(thread, 'message'))[0]
      }
    } finally {
      thread.postMessage(null)
    }
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), inputs.length) }, work))
  return outcomes
}
