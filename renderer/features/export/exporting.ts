import { inPlainWords } from '../../../shared/level/field-words'
import type { ExportTarget, Payload } from '../../../shared/protocol/requests'
import { tell } from '../../controls/dialogs'
import { perEditor, type Editor } from '../../editor/editor'
import { waitFor } from '../../editor/files/saving'
import { sourcesRefreshed } from '../../editor/files/sources'
import { interruptGesture } from '../../editor/history'
import { request } from '../../editor/main-process/bridge'
import { untilInStep } from '../../editor/main-process/sync'
import { runTask } from '../../editor/main-process/tasks'
import { notify } from '../../editor/notice'

const queueOf = perEditor<{ last: Promise<unknown> }>(() => ({ last: Promise.resolve() }))

export const listedExports = (editor: Editor): ExportTarget[] => editor.file.getState().file.exports
export const baseName = (path: string): string => path.replace(/.*[\\/]/, '')

/** Gives whether the file was written. */
async function write(editor: Editor, wanted: Payload<'export'>): Promise<boolean> {
  interruptGesture(editor)
  try {
    await sourcesRefreshed(editor)
    await untilInStep(editor)
    const exported = await runTask('export', wanted, { label: 'Exporting' })
    if (!exported) return false
    const { file, path, notes } = exported
    editor.file.setState({ file: file })
    const title = `Exported ${baseName(path)}`
    const stale = editor.file.getState().problems.flatMap(({ part, message }) => (part === 'source' ? message : []))
    // What a format leaves out is said aloud when it is chosen, and only in passing after that.
    if (wanted.choice && notes.length > 0) await tell(title, [...notes, ...stale].join('\n\n'))
    else notify(editor, [`${title}.`, ...notes, ...stale].join('\n'))
    return true
  } catch (error) {
    const title = wanted.path ? `${baseName(wanted.path)} could not be exported` : 'The level could not be exported'
    await tell(title, inPlainWords((error as Error).message, editor.level))
    return false
  }
}

/** With nothing named, repeats the last export. Exports take turns, so that an older one never lands on a newer. */
export function exportLevel(editor: Editor, wanted: Payload<'export'> = {}): Promise<boolean> {
  const written = queueOf(editor).last.then(() => write(editor, wanted))
  queueOf(editor).last = written
  waitFor(editor, written)
  return written
}

export async function exportOnSave(editor: Editor): Promise<void> {
  await Promise.all(listedExports(editor).map(({ path, onSave }) => onSave && exportLevel(editor, { path })))
}

export async function setExportOnSave(editor: Editor, path: string, onSave: boolean): Promise<void> {
  editor.file.setState({ file: await request('exportOnSave', { path, onSave }) })
}

/** Turns every export's switch off, or else the last one's on. With no export yet, asks where the path map is to go. */
export async function toggleExportOnSave(editor: Editor): Promise<void> {
  if (listedExports(editor).length === 0) await exportLevel(editor)
  const on = listedExports(editor).filter(({ onSave }) => onSave)
  for (const { path } of on.length > 0 ? on : listedExports(editor).slice(0, 1))
    await setExportOnSave(editor, path, on.length === 0)
}
