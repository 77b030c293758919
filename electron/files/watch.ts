import { statSync } from 'node:fs'
import type { FilesRead } from './folder'

/** Polling also follows saves by rename, missing folders and network drives, and the files are few. */
const POLL_INTERVAL = 150

export interface Watcher {
  close(): void
}

function stampOf(path: string): { text: string; changedAt: number } {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path)
    return { text: `${ino} ${size} ${mtimeMs} ${ctimeMs}`, changedAt: ctimeMs }
  } catch {
    return { text: 'missing', changedAt: 0 }
  }
}

/**
 * Calls `onChange` when any of the files is changed, made or removed, once they have been still for a moment.
 * `since` is when reading them began, so that a save between then and now is not missed.
 */
export function watchFiles(files: readonly string[], onChange: () => void, since = Infinity): Watcher {
  const look = (): string => files.map((file) => stampOf(file).text).join()
  let last = look()
  const now = Date.now() + 1
  let isPending = files.map(stampOf).some(({ changedAt }) => changedAt >= since && changedAt <= now)
  const timer = setInterval(() => {
    const current = look()
    const hasSettled = isPending && current === last
    isPending = current !== last
    last = current
    if (hasSettled) onChange()
  }, POLL_INTERVAL)
  return { close: () => clearInterval(timer) }
}

/** Runs `job` now, and again after each change to a file that it read or looked for, until it throws. */
export async function rerunOnChange(job: (read: FilesRead) => Promise<void>): Promise<never> {
  for (;;) {
    const read: FilesRead = new Map()
    // A file's time comes from a coarser clock, and can lag a little.
    const since = Date.now() - 20
    await job(read)
    await new Promise<void>((resolve) => {
      const watcher = watchFiles([...read.keys()], () => resolve(watcher.close()), since)
    })
  }
}
