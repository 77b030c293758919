/** Keeps imported layers, heights and terrain images like their files, so that another editor can stay open beside. */
import { inPlainWords } from '../../shared/level/field-words'
import { patchLevel, type Patch } from '../../shared/level/patch'
import type { Remap } from '../../shared/protocol/importing'
import { fromJsonText } from '../../shared/protocol/json-text'
import { addBackground, addHeightImage } from '../document/images'
import { notify } from '../document/notice'
import { currentLevel, edit, markSaved, rewriteHistory, useDocument } from '../document/store'
import { onMainEvent } from '../session/bridge'
import { useFile } from '../session/file'
import { decodeBackgrounds } from '../session/images'
import { runTask } from '../session/tasks'
import { carryImports, haveSameImports } from './carry-imports'

function gestureEnded(): Promise<void> {
  return new Promise((resolve) => {
    if (!useDocument.getState().gesture) return resolve()
    const stop = useDocument.subscribe(({ gesture }) => gesture || resolve(stop()))
  })
}

/** Set while a refresh changes the level, which needs no refresh in its turn. */
let isApplying = false

/** A new mapping is the designer's edit. What the source did is not, and no undo takes it back. */
function applyLayers(patch: Patch, remap: Remap | undefined): void {
  const before = currentLevel()
  const after = patchLevel(before, patch)
  isApplying = true
  if (remap) edit('Change mapping', (draft) => void Object.assign(draft, after))
  else {
    // The file still holds the old layers, so the level counts as edited.
    const { saved } = useDocument.getState()
    rewriteHistory((step) => carryImports(step, before, after))
    markSaved(saved)
  }
  isApplying = false
}

async function refreshOnce(remap: Remap | undefined): Promise<'done' | 'again' | 'dropped'> {
  await gestureEnded()
  const { generation } = useDocument.getState()
  const refreshed = await runTask('refreshSources', remap, { label: 'Refreshing the import' })
  if (!refreshed) return 'dropped'
  const { patch, revision, problems, heightImages } = refreshed
  const { backgrounds, warnings } = await decodeBackgrounds(refreshed.backgrounds)
  await gestureEnded()
  if (useDocument.getState().generation !== generation) return 'dropped'

  // After an edit meanwhile, the patch no longer fits.
  const fits = !patch || revision === useDocument.getState().revision
  for (const [file, image] of backgrounds) addBackground(file, image)
  for (const [file, image] of heightImages) addHeightImage(file, image)
  if (patch && fits) applyLayers(fromJsonText(patch), remap)
  // Heights are no part of the level, so only a new revision has the routes found again.
  if (heightImages.size > 0) rewriteHistory((level) => ({ ...level, floors: [...level.floors] }))
  if (!fits) return 'again'
  const known = useFile.getState().problems.map(({ message }) => message)
  const fresh = problems.filter(({ message }) => !known.includes(message))
  useFile.setState({ problems })
  const news = [
    ...fresh.map(({ message }) => inPlainWords(message, currentLevel())),
    ...refreshed.warnings,
    ...warnings,
  ]
  if (news.length > 0) notify(news.join('\n'))
  else if (patch && problems.length === 0) notify('The imported layers now match their source.')
  return 'done'
}

let queue: Promise<unknown> = Promise.resolve()

/** One at a time, and never inside a gesture. Gives whether it was done. */
export function refreshSources(remap?: Remap): Promise<boolean> {
  const refreshed = queue.then(async () => {
    try {
      let outcome = await refreshOnce(remap)
      while (outcome === 'again') outcome = await refreshOnce(remap)
      return outcome === 'done'
    } catch (error) {
      notify(`${(error as Error).message}; the level stays as it was`)
      return false
    }
  })
  queue = refreshed
  return refreshed
}

export const sourcesRefreshed = (): Promise<unknown> => queue

export function followSources(): void {
  onMainEvent('sourcesChanged', () => refreshSources())
  // Undo can bring back a mapping, a floor or a file's name from before the source last changed.
  useDocument.subscribe(({ level, generation }, previous) => {
    const isEdited = level !== previous.level && generation === previous.generation && !isApplying
    if (isEdited && !haveSameImports(level, previous.level)) void refreshSources()
  })
}
