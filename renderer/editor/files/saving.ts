import { inPlainWords } from '../../../shared/level/field-words'
import type { Level } from '../../../shared/level/types'
import type { DiskChange, Result } from '../../../shared/protocol/requests'
import { ask } from '../../controls/dialogs'
import { finishTyping } from '../../controls/typing'
import { perEditor, type Editor } from '../editor'
import { interruptGesture, isDirty, markSaved } from '../history'
import { request } from '../main-process/bridge'
import { untilInStep } from '../main-process/sync'
import { refreshLibrary } from './library'
import { rememberView } from './remembered-view'
import { sourcesRefreshed } from './sources'

const SAVE_AS = { id: 'saveAs', label: 'Save as…' } as const
const CANCEL = { id: 'cancel', label: 'Cancel' } as const

const fileName = (editor: Editor): string => editor.file.getState().file.name

interface Saving {
  last: Promise<unknown>
  /** What follows each save, such as exports. */
  afterwards: (() => Promise<unknown>)[]
  /** The level as its file had it before that was removed. */
  beforeRemoval?: Level
}

const savingOf = perEditor<Saving>(() => ({ last: Promise.resolve(), afterwards: [] }))

export function afterEachSave(editor: Editor, work: () => Promise<unknown>): void {
  savingOf(editor).afterwards.push(work)
}

/** Has closing wait for a file that is being written. */
export function waitFor(editor: Editor, writing: Promise<unknown>): void {
  writingOf(editor).push(writing)
}

const writingOf = perEditor<Promise<unknown>[]>(() => [])

async function afterChangeOnDisk(editor: Editor): Promise<boolean> {
  const choice = await ask({
    title: `${fileName(editor)} has changed on disk`,
    message: 'Another program changed the file after it was opened here. Saving over it drops those changes.',
    choices: [{ id: 'overwrite', label: 'Overwrite', variant: 'danger' }, SAVE_AS, CANCEL],
  })
  return (choice === 'overwrite' || choice === 'saveAs') && write(editor, choice === 'saveAs', true)
}

async function afterFailure(editor: Editor, error: Error): Promise<boolean> {
  const choice = await ask({
    title: `${fileName(editor)} could not be saved`,
    message: `${inPlainWords(error.message, editor.level)}\n\nYour work is still open, and the file is as it was.`,
    choices: [SAVE_AS, { id: 'ok', label: 'OK', variant: 'primary' }],
  })
  return choice === 'saveAs' && write(editor, true)
}

async function write(editor: Editor, as: boolean, overwrite = false): Promise<boolean> {
  interruptGesture(editor)
  let level = editor.level
  const send = (): Promise<Result<'save'>> => {
    level = editor.level
    return request('save', { as, overwrite })
  }
  const file = await sourcesRefreshed(editor)
    .then(() => untilInStep(editor))
    .then(send)
    .catch((error: Error) => error)
  if (file === undefined) return false
  if (file instanceof Error) return afterFailure(editor, file)
  if (file === 'changedOnDisk') return afterChangeOnDisk(editor)
  editor.file.setState({ file, diskChange: undefined })
  markSaved(editor, level)
  void refreshLibrary()
  for (const work of savingOf(editor).afterwards) await work()
  return true
}

/** Gives whether the level was written. Saves take turns, or one would take the other for a change on disk. */
export function saveLevel(editor: Editor, { as = false } = {}): Promise<boolean> {
  const saved = savingOf(editor).last.then(() => write(editor, as))
  savingOf(editor).last = saved.catch(() => undefined)
  return saved
}

/** True if nothing is unsaved, or once the designer has saved it or chosen to drop it. */
export async function mayDropWork(editor: Editor): Promise<boolean> {
  finishTyping()
  await savingOf(editor).last
  interruptGesture(editor)
  const isRemoved = (await request('changeOnDisk', undefined)) === 'removed'
  if (!isRemoved && !isDirty(editor.document.getState())) return true
  const choice = await ask({
    title: isRemoved ? `Save ${fileName(editor)} again?` : `Save the changes to ${fileName(editor)}?`,
    message: isRemoved ? 'Its file was moved or deleted. If not, the level may be lost.' : 'If not, they will be lost.',
    choices: [
      { id: 'drop', label: "Don't save", variant: 'danger' },
      CANCEL,
      { id: 'save', label: 'Save', variant: 'primary' },
    ],
  })
  return choice === 'drop' || (choice === 'save' && saveLevel(editor))
}

/** A level whose file is gone counts as unsaved, and so has a recovery copy, until the file is back as it was. */
export function noteChangeOnDisk(editor: Editor, change: DiskChange | undefined): void {
  const saving = savingOf(editor)
  const { saved } = editor.document.getState()
  editor.file.setState({ diskChange: change })
  if (change === 'removed' && saved) {
    saving.beforeRemoval = saved
    markSaved(editor, undefined)
  }
  if (change === undefined && !saved) markSaved(editor, saving.beforeRemoval)
}

let isClosing = false

export async function closeWindow(editor: Editor): Promise<void> {
  if (isClosing) return
  isClosing = true
  try {
    rememberView(editor)
    await Promise.all(writingOf(editor))
    if (await mayDropWork(editor)) await request('close', undefined)
  } finally {
    isClosing = false
  }
}
