import type { OpenSource } from '../../../shared/protocol/requests'
import { ask, showFailure } from '../../controls/dialogs'
import { showOpened, useCurrentEditor } from '../current'
import type { Editor } from '../editor'
import { isDirty } from '../history'
import { runTask } from '../main-process/tasks'
import { refreshLibrary, showWelcome } from './library'
import { rememberView } from './remembered-view'
import { mayDropWork } from './saving'

/** Replaces the open level without asking. Gives false if that was cancelled, and throws if it failed. */
export async function replaceLevel(source: OpenSource): Promise<boolean> {
  const { editor } = useCurrentEditor.getState()
  if (editor) rememberView(editor)
  const opened = await runTask('open', source, { label: 'Opening', blocks: true })
  if (!opened) return false
  await showOpened(opened)
  showWelcome(false)
  void refreshLibrary()
  return true
}

export const showOpenFailure = (error: unknown): Promise<void> => showFailure('The file could not be opened', error)

/** Asks about unsaved work first. If anything fails it says why, and the open level stays as it is. */
export async function openLevel(editor: Editor, source: OpenSource): Promise<boolean> {
  return (await mayDropWork(editor)) && tryToOpen(source)
}

/** Reads the level's file again. Saving first is not offered, since that would write over what is to be read. */
export async function revertLevel(editor: Editor): Promise<void> {
  const question = {
    title: `Reload ${editor.file.getState().file.name}?`,
    message: 'Your unsaved changes will be lost.',
    choices: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'reload', label: 'Reload', variant: 'danger' },
    ],
  } as const
  if (!isDirty(editor.document.getState()) || (await ask(question)) === 'reload') await tryToOpen({ from: 'disk' })
}

async function tryToOpen(source: OpenSource): Promise<boolean> {
  try {
    return await replaceLevel(source)
  } catch (error) {
    await showOpenFailure(error)
    return false
  }
}

export type NewLevel = Extract<OpenSource, { from: 'new' }>

export const BLANK_LEVEL: NewLevel = { from: 'new', width: 128, height: 80, cellSize: 1 }
