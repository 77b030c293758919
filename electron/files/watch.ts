import { existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { watch } from 'chokidar'
import type { FilesRead } from './folder'

/** Polling also follows network drives, and the files are few. */
const POLL_INTERVAL = 100
/** A program may save in several writes, or save several files in a row. */
const SETTLING_TIME = 150

export interface Watcher {
  close(): void
}

function withAncestors(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...withAncestors(dirname(path))]
}

/** The two nearest folders that exist, so that a file is found again after a change of branch took its folder away. */
const foldersAbove = (file: string): string[] => withAncestors(dirname(file)).filter(existsSync).slice(0, 2)

/**
 * Calls `onChange` when any of the files is changed, made or removed, once they have been still for a moment.
 * `since` is when reading them began, so that a save between then and now is not missed.
 */
export function watchFiles(files: readonly string[], onChange: () => void, since = Date.now()): Watcher {
  const paths = files.map((file) => resolve(file))
  const onTheWay = new Set(paths.flatMap(withAncestors))
  const watcher = watch([...new Set(paths.flatMap(foldersAbove))], {
    ignored: (path) => !onTheWay.has(resolve(path)),
    usePolling: true,
    interval: POLL_INTERVAL,
    binaryInterval: POLL_INTERVAL,
    alwaysStat: true,
    ignorePermissionErrors: true,
  })
  let isReady = false
  let timer: NodeJS.Timeout | undefined
  const noteChange = (): void => {
    clearTimeout(timer)
    timer = setTimeout(onChange, SETTLING_TIME)
  }
  watcher
    .on('ready', () => (isReady = true))
    .on('add', (_path, stats) => (isReady || (stats && stats.ctimeMs >= since)) && noteChange())
    .on('change', noteChange)
    .on('unlink', noteChange)
  return {
    close() {
      clearTimeout(timer)
      void watcher.close()
    },
  }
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
