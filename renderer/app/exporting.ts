import type { ExportChoice } from '../../shared/protocol/requests'
import { notify } from '../document/notice'
import { commitGesture } from '../document/store'
import { request } from '../session/bridge'
import { useFile } from '../session/file'
import { runTask } from '../session/tasks'
import { showFailure, tell } from './dialogs'

let lastExport = Promise.resolve()

export const exportedName = (): string | undefined => useFile.getState().file?.lastExport?.path.replace(/.*[\\/]/, '')

async function write(choice: ExportChoice | undefined): Promise<void> {
  commitGesture()
  try {
    const exported = await runTask('export', choice, { label: 'Exporting' })
    if (!exported || exported.file.document !== useFile.getState().file?.document) return
    const { file, notes } = exported
    useFile.setState({ file })
    const title = `Exported ${exportedName()}`
    // What a format leaves out is said aloud when it is chosen, and only in passing after that.
    if (choice && notes.length > 0) await tell(title, notes.join('\n\n'))
    else notify([`${title}.`, ...notes].join('\n'))
  } catch (error) {
    await showFailure('The level could not be exported', error)
  }
}

/** With no choice, repeats the last export. Exports take turns, so that an older one never lands on a newer. */
export function exportLevel(choice?: ExportChoice): Promise<void> {
  return (lastExport = lastExport.then(() => write(choice)))
}

/** With no export yet to repeat, asks where the path map is to go. */
export async function toggleExportOnSave(): Promise<void> {
  if (!exportedName()) await exportLevel()
  const last = useFile.getState().file?.lastExport
  if (last) useFile.setState({ file: await request('exportOnSave', !last.onSave) })
}

export const exportsFinished = (): Promise<void> => lastExport
