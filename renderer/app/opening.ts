import type { OpenSource } from '../../shared/protocol/requests'
import { isDirty, useDocument } from '../document/store'
import { useFile } from '../session/file'
import { rememberView, showOpened } from '../session/sync'
import { runTask } from '../session/tasks'
import { ask, showFailure } from './dialogs'
import { refreshLibrary, showWelcome } from './library'
import { mayDropWork } from './saving'

/** Replaces the open level without asking. Gives false if that was cancelled, and throws if it failed. */
export async function replaceLevel(source: OpenSource): Promise<boolean> {
  rememberView()
  const opened = await runTask('open', source, { label: 'Opening', blocks: true })
  if (!opened) return false
  await showOpened(opened)
  showWelcome(false)
  void refreshLibrary()
  return true
}

export const showOpenFailure = (error: unknown): Promise<void> => showFailure('The file could not be opened', error)

/** Asks about unsaved work first. If anything fails it says why, and the open level stays as it is. */
export async function openLevel(source: OpenSource): Promise<boolean> {
  return (await mayDropWork()) && tryToOpen(source)
}

/** Reads the level's file again. Saving first is not offered, since that would write over what is to be read. */
export async function revertLevel(): Promise<void> {
  const question = {
    title: `Reload ${useFile.getState().file?.name}?`,
    message: 'Your unsaved changes will be lost.',
    choices: [
      { id: 'cancel', label: 'Cancel' },
      { id: 'reload', label: 'Reload', variant: 'danger' },
    ],
  } as const
  if (!isDirty(useDocument.getState()) || (await ask(question)) === 'reload') await tryToOpen({ from: 'disk' })
}

async function tryToOpen(source: OpenSource): Promise<boolean> {
  try {
    return await replaceLevel(source)
  } catch (error) {
    await showOpenFailure(error)
    return false
  }
}
