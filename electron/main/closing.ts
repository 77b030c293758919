import { app } from 'electron'
import { tellWindow, type Editor } from './editor'

/** Unsaved work stays in its recovery copy, and an export that is under way leaves nothing behind. */
async function exit({ recovery, settings, tasks }: Editor): Promise<void> {
  const running = [...tasks.values()]
  await Promise.all([recovery.flush(), settings.flush(), ...running.map((task) => task.cancel())])
  app.exit()
}

/** For when the designer has saved the work, or chosen to drop it. */
export function closeEditor(editor: Editor): Promise<void> {
  if (editor.document) editor.document.dirty = false
  return exit(editor)
}

/** The window gets to ask about unsaved work first, unless it cannot answer or the system is ending the app. */
export function guardClosing(editor: Editor): void {
  const { window } = editor
  let isResponsive = true
  window.on('unresponsive', () => (isResponsive = false)).on('responsive', () => (isResponsive = true))
  window.on('close', (event) => {
    event.preventDefault()
    if (editor.document && isResponsive) tellWindow(editor, { type: 'closeRequested' })
    else void exit(editor)
  })
  // The Quit command goes through the window. Only macOS has another way for the designer to quit.
  app.on('before-quit', (event) => {
    if (process.platform === 'darwin') return
    event.preventDefault()
    void exit(editor)
  })
  window.on('session-end', () => exit(editor))
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => exit(editor))
}
