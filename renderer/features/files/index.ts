import type { Editor } from '../../editor/editor'
import { useLibrary } from '../../editor/files/library'
import { noteChangeOnDisk } from '../../editor/files/saving'
import { isDirty } from '../../editor/history'
import { onMainEvent } from '../../editor/main-process/bridge'
import type { Feature } from '../feature'
import { Banners } from './banners'
import { fileCommands } from './commands'
import { Welcome } from './welcome'
import './files.css'

function keepTitle(editor: Editor): void {
  const show = (): void => {
    const title = `${isDirty(editor.document.getState()) ? '● ' : ''}${editor.file.getState().file.name} – Navpaint`
    if (document.title !== title) document.title = title
  }
  editor.onChange(show)
  show()
}

export const files: Feature = {
  start(editor) {
    keepTitle(editor)
    onMainEvent('changedOnDisk', ({ change }) => noteChangeOnDisk(editor, change), editor.closed)
    // The recent files are commands.
    editor.closed.addEventListener('abort', useLibrary.subscribe(editor.announceChange))
  },
  commands: fileCommands,
  slots: { banners: Banners, overCanvas: Welcome },
}
