import { parentPort, workerData } from 'node:worker_threads'
import { limitHeapForFiles } from '../files/heap'
import { runLevelJob, type JobName, type LevelJobs } from './level-jobs'

limitHeapForFiles()

// Ending by itself, and not by force, lets the thread's warnings reach standard error.
parentPort?.on('message', async (input: LevelJobs[JobName]['input'] | null) => {
  if (input === null) parentPort?.close()
  else parentPort?.postMessage(await runLevelJob(workerData as JobName, input))
})
