import { isMainThread } from 'node:worker_threads'
import type { FileContent } from '../../shared/formats/export/format'
import { removeUnfinished, writeFilesAtomic } from '../files/write'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/**
 * If the command is interrupted during `work`, runs `tidy` and then ends by the same signal.
 * A handler waits for the thread to be free, so there is none during long sums: those end at once.
 */
export async function tidyOnInterrupt<Result>(work: () => Promise<Result>, tidy: () => Promise<void>): Promise<Result> {
  let ending: Promise<void> | undefined
  const stopListening = (): void => SIGNALS.forEach((signal) => process.off(signal, onSignal))
  const onSignal = (signal: NodeJS.Signals): void => {
    ending ??= tidy().then(() => {
      stopListening()
      process.kill(process.pid, signal)
    })
  }
  SIGNALS.forEach((signal) => process.on(signal, onSignal))
  try {
    return await work()
  } finally {
    await ending
    stopListening()
  }
}

/** How commands write files. Only the main thread hears signals, and it tidies up for the others. */
export function writeOutputs(paths: readonly string[], contents: readonly FileContent[]): Promise<void> {
  const write = (): Promise<void> => writeFilesAtomic(paths, contents)
  return isMainThread ? tidyOnInterrupt(write, () => removeUnfinished(paths)) : write()
}

export const writeOutput = (path: string, content: FileContent): Promise<void> => writeOutputs([path], [content])
