import { inPlainWords } from '../../shared/level/field-words'
import type { ExportTarget, Payload } from '../../shared/protocol/requests'
import { notify } from '../document/notice'
import { currentLevel, interruptGesture } from '../document/store'
import { sourcesRefreshed } from '../import/follow-sources'
import { request } from '../session/bridge'
import { setFile, useFile } from '../session/file'
import { untilInStep } from '../session/sync'
import { runTask } from '../session/tasks'
import { tell } from './dialogs'

let lastExport: Promise<unknown> = Promise.resolve()

export const listedExports = (): ExportTarget[] => useFile.getState().file?.exports ?? []
export const baseName = (path: string): string => path.replace(/.*[\\/]/, '')

/** Gives whether the file was written. */
async function write(wanted: Payload<'export'>): Promise<boolean> {
  interruptGesture()
  try {
    await sourcesRefreshed()
    await untilInStep()
    const exported = await runTask('export', wanted, { label: 'Exporting' })
    if (!exported || exported.file.document !== useFile.getState().file?.document) return false
    const { file, path, notes } = exported
    setFile(file)
    const title = `Exported ${baseName(path)}`
    const stale = useFile.getState().problems.flatMap(({ part, message }) => (part === 'source' ? message : []))
    // What a format leaves out is said aloud when it is chosen, and only in passing after that.
    if (wanted.choice && notes.length > 0) await tell(title, [...notes, ...stale].join('\n\n'))
    else notify([`${title}.`, ...notes, ...stale].join('\n'))
    return true
  } catch (error) {
    const title = wanted.path ? `${baseName(wanted.path)} could not be exported` : 'The level could not be exported'
    await tell(title, inPlainWords((error as Error).message, currentLevel()))
    return false
  }
}

/** With nothing named, repeats the last export. Exports take turns, so that an older one never lands on a newer. */
export function exportLevel(wanted: Payload<'export'> = {}): Promise<boolean> {
  const written = lastExport.then(() => write(wanted))
  lastExport = written
  return written
}

export async function exportOnSave(): Promise<void> {
  await Promise.all(listedExports().map(({ path, onSave }) => onSave && exportLevel({ path })))
}

export async function setExportOnSave(path: string, onSave: boolean): Promise<void> {
  setFile(await request('exportOnSave', { path, onSave }))
}

/** Turns every export's switch off, or else the last one's on. With no export yet, asks where the path map is to go. */
export async function toggleExportOnSave(): Promise<void> {
  if (listedExports().length === 0) await exportLevel()
  const on = listedExports().filter(({ onSave }) => onSave)
  for (const { path } of on.length > 0 ? on : listedExports().slice(0, 1)) await setExportOnSave(path, on.length === 0)
}

export const exportsFinished = (): Promise<unknown> => lastExport
