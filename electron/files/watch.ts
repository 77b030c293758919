import { unwatchFile, watchFile, type Stats } from 'node:fs'

const POLL_INTERVAL = 200
/** A save often touches several files, or one twice. */
const SETTLE_TIME = 100

export interface Watcher {
  close(): void
}

/**
 * Calls `onChange` once things settle after any of the files is changed, made or removed. It polls, since that also
 * follows saves by rename, folders that do not exist yet and network drives, and the files are few.
 */
export function watchFiles(files: readonly string[], onChange: () => void): Watcher {
  let timer: NodeJS.Timeout | undefined
  const listener = (now: Stats, before: Stats): void => {
    // Node reports a missing file once at the start.
    if (now.mtimeMs === 0 && before.mtimeMs === 0) return
    clearTimeout(timer)
    timer = setTimeout(onChange, SETTLE_TIME)
  }
  for (const file of files) watchFile(file, { interval: POLL_INTERVAL }, listener)
  return {
    close() {
      clearTimeout(timer)
      for (const file of files) unwatchFile(file, listener)
    },
  }
}
