/** Keeps imported layers, heights and terrain images like their files, so that another editor can stay open beside. */
import { inPlainWords } from '../../../shared/level/field-words'
import { patchLevel, type Patch } from '../../../shared/level/patch'
import type { SourceEdit } from '../../../shared/protocol/importing'
import { fromJsonText } from '../../../shared/protocol/json-text'
import { perEditor, type Editor } from '../editor'
import { edit, markSaved, rewriteHistory } from '../history'
import { addBackground, addHeightImage } from '../images'
import { onMainEvent } from '../main-process/bridge'
import { untilInStep } from '../main-process/sync'
import { runTask } from '../main-process/tasks'
import { notify } from '../notice'
import { carryImports, haveSameImports } from './carry-imports'
import { decodeBackgrounds } from './image-files'

function gestureEnded(editor: Editor): Promise<void> {
  return new Promise((resolve) => {
    if (!editor.document.getState().gesture) return resolve()
    const stop = editor.document.subscribe(({ gesture }) => gesture || resolve(stop()))
  })
}

/** `isApplying` while a refresh changes the level, which needs no refresh in its turn. */
const refreshingOf = perEditor<{ queue: Promise<unknown>; isApplying: boolean }>(() => ({
  queue: Promise.resolve(),
  isApplying: false,
}))

/** A new mapping or source is the designer's edit. What the source did is not, and no undo takes it back. */
function applyLayers(editor: Editor, patch: Patch, change: SourceEdit | undefined): void {
  const before = editor.level
  const after = patchLevel(before, patch)
  refreshingOf(editor).isApplying = true
  if (change)
    edit(editor, 'add' in change ? 'Add source' : 'Change mapping', (draft) => void Object.assign(draft, after))
  else {
    // The file still holds the old layers, so the level counts as edited.
    const { saved } = editor.document.getState()
    rewriteHistory(editor, (step) => carryImports(step, before, after))
    markSaved(editor, saved)
  }
  refreshingOf(editor).isApplying = false
}

async function refreshOnce(editor: Editor, change: SourceEdit | undefined): Promise<'done' | 'again' | 'dropped'> {
  await gestureEnded(editor)
  if (editor.closed.aborted) return 'dropped'
  await untilInStep(editor)
  const refreshed = await runTask('refreshSources', change, { label: 'Refreshing the import', signal: editor.closed })
  if (!refreshed) return 'dropped'
  const { patch, revision, problems, heightImages } = refreshed
  const { backgrounds, warnings } = await decodeBackgrounds(refreshed.backgrounds)
  await gestureEnded(editor)
  if (editor.closed.aborted) return 'dropped'

  // After an edit meanwhile, the patch no longer fits.
  const fits = !patch || revision === editor.document.getState().revision
  for (const [file, image] of backgrounds) addBackground(editor, file, image)
  for (const [file, image] of heightImages) addHeightImage(editor, file, image)
  if (patch && fits) applyLayers(editor, fromJsonText(patch), change)
  // Heights are no part of the level, so only a new revision has the routes found again.
  if (heightImages.size > 0) rewriteHistory(editor, (level) => ({ ...level, floors: [...level.floors] }))
  if (!fits) return 'again'
  const known = editor.file.getState().problems.map(({ message }) => message)
  const fresh = problems.filter(({ message }) => !known.includes(message))
  editor.file.setState({ problems })
  const news = [...fresh.map(({ message }) => inPlainWords(message, editor.level)), ...refreshed.warnings, ...warnings]
  if (news.length > 0) notify(editor, news.join('\n'))
  else if (patch && problems.length === 0) notify(editor, 'The imported layers now match their source.')
  return 'done'
}

/** One at a time, and never inside a gesture. Gives whether it was done. */
export function refreshSources(editor: Editor, change?: SourceEdit): Promise<boolean> {
  const refreshed = refreshingOf(editor).queue.then(async () => {
    try {
      let outcome = await refreshOnce(editor, change)
      while (outcome === 'again') outcome = await refreshOnce(editor, change)
      return outcome === 'done'
    } catch (error) {
      notify(editor, `${(error as Error).message}; the level stays as it was`)
      return false
    }
  })
  refreshingOf(editor).queue = refreshed
  return refreshed
}

export const sourcesRefreshed = (editor: Editor): Promise<unknown> => refreshingOf(editor).queue

export function keepSourcesRefreshed(editor: Editor): void {
  onMainEvent('sourcesChanged', () => refreshSources(editor), editor.closed)
  // Undo can bring back a mapping, a floor or a file's name from before the source last changed.
  editor.document.subscribe(({ level }, previous) => {
    const isEdited = level !== previous.level && !refreshingOf(editor).isApplying
    if (isEdited && !haveSameImports(level, previous.level)) void refreshSources(editor)
  })
}
