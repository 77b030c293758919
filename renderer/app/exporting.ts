import type { ExportChoice } from '../../shared/protocol/requests'
import { notify } from '../document/notice'
import { commitGesture } from '../document/store'
import { useFile } from '../session/file'
import { runTask } from '../session/tasks'
import { showFailure } from './dialogs'

let lastExport = Promise.resolve()

async function write(choice: ExportChoice | undefined): Promise<void> {
  commitGesture()
  try {
    const exported = await runTask('export', choice, { label: 'Exporting' })
    if (!exported || exported.file.document !== useFile.getState().file?.document) return
    const { file, notes } = exported
    useFile.setState({ file })
    notify([`Exported ${file.lastExport?.path.replace(/.*[\\/]/, '')}.`, ...notes].join('\n'))
  } catch (error) {
    await showFailure('The level could not be exported', error)
  }
}

/** With no choice, repeats the last export. Exports take turns, so that an older one never lands on a newer. */
export function exportLevel(choice?: ExportChoice): Promise<void> {
  return (lastExport = lastExport.then(() => write(choice)))
}
