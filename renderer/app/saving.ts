import { inPlainWords } from '../../shared/level/field-words'
import type { Level } from '../../shared/level/types'
import type { DiskChange, Result } from '../../shared/protocol/requests'
import { finishTyping } from '../controls/typing'
import { currentLevel, interruptGesture, isDirty, markSaved, useDocument } from '../document/store'
import { sourcesRefreshed } from '../import/follow-sources'
import { request } from '../session/bridge'
import { useFile } from '../session/file'
import { rememberView, untilInStep } from '../session/sync'
import { ask } from './dialogs'
import { exportOnSave, exportsFinished } from './exporting'
import { refreshLibrary } from './library'

const SAVE_AS = { id: 'saveAs', label: 'Save as…' } as const
const CANCEL = { id: 'cancel', label: 'Cancel' } as const

const fileName = (): string => useFile.getState().file?.name ?? 'Untitled'

let lastSave: Promise<unknown> = Promise.resolve()

async function afterChangeOnDisk(): Promise<boolean> {
  const choice = await ask({
    title: `${fileName()} has changed on disk`,
    message: 'Another program changed the file after it was opened here. Saving over it drops those changes.',
    choices: [{ id: 'overwrite', label: 'Overwrite', variant: 'danger' }, SAVE_AS, CANCEL],
  })
  return (choice === 'overwrite' || choice === 'saveAs') && write(choice === 'saveAs', true)
}

async function afterFailure(error: Error): Promise<boolean> {
  const choice = await ask({
    title: `${fileName()} could not be saved`,
    message: `${inPlainWords(error.message, currentLevel())}\n\nYour work is still open, and the file is as it was.`,
    choices: [SAVE_AS, { id: 'ok', label: 'OK', variant: 'primary' }],
  })
  return choice === 'saveAs' && write(true)
}

async function write(as: boolean, overwrite = false): Promise<boolean> {
  interruptGesture()
  let level = currentLevel()
  const send = (): Promise<Result<'save'>> => {
    level = currentLevel()
    return request('save', { as, overwrite })
  }
  const file = await sourcesRefreshed()
    .then(untilInStep)
    .then(send)
    .catch((error: Error) => error)
  if (file === undefined) return false
  if (file instanceof Error) return afterFailure(file)
  if (file === 'changedOnDisk') return afterChangeOnDisk()
  if (file.document !== useFile.getState().file?.document) return true
  useFile.setState({ file, diskChange: undefined })
  markSaved(level)
  void refreshLibrary()
  await exportOnSave()
  return true
}

/** Gives whether the level was written. Saves take turns, or one would take the other for a change on disk. */
export function saveLevel({ as = false } = {}): Promise<boolean> {
  const saved = lastSave.then(() => write(as))
  lastSave = saved.catch(() => undefined)
  return saved
}

/** True if nothing is unsaved, or once the designer has saved it or chosen to drop it. */
export async function mayDropWork(): Promise<boolean> {
  finishTyping()
  await lastSave
  interruptGesture()
  const isRemoved = (await request('changeOnDisk', undefined)) === 'removed'
  if (!isRemoved && !isDirty(useDocument.getState())) return true
  const choice = await ask({
    title: isRemoved ? `Save ${fileName()} again?` : `Save the changes to ${fileName()}?`,
    message: isRemoved ? 'Its file was moved or deleted. If not, the level may be lost.' : 'If not, they will be lost.',
    choices: [
      { id: 'drop', label: "Don't save", variant: 'danger' },
      CANCEL,
      { id: 'save', label: 'Save', variant: 'primary' },
    ],
  })
  return choice === 'drop' || (choice === 'save' && saveLevel())
}

/** The level as its file had it before that was removed. */
let savedBefore: { level?: Level; generation: number } | undefined

/** A level whose file is gone counts as unsaved, and so has a recovery copy, until the file is back as it was. */
export function noteChangeOnDisk(change: DiskChange | undefined): void {
  const { saved, generation } = useDocument.getState()
  useFile.setState({ diskChange: change })
  if (change === 'removed' && saved) {
    savedBefore = { level: saved, generation }
    markSaved(undefined)
  }
  if (change === undefined && !saved && savedBefore?.generation === generation) markSaved(savedBefore.level)
}

let isClosing = false

export async function closeWindow(): Promise<void> {
  if (isClosing) return
  isClosing = true
  try {
    rememberView()
    await exportsFinished()
    if (await mayDropWork()) await request('close', undefined)
  } finally {
    isClosing = false
  }
}
