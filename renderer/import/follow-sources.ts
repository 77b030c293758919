/** Keeps imported layers, heights and terrain images like their files, so that another editor can stay open beside. */
import { patchLevel } from '../../shared/level/patch'
import type { RefreshedSources, Remap } from '../../shared/protocol/importing'
import { addBackground, addHeightImage } from '../document/images'
import { notify } from '../document/notice'
import { currentLevel, edit, rewriteHistory, useDocument } from '../document/store'
import { onMainEvent } from '../session/bridge'
import { decodeBackgrounds } from '../session/images'
import { runTask } from '../session/tasks'

function gestureEnded(): Promise<void> {
  return new Promise((resolve) => {
    if (!useDocument.getState().gesture) return resolve()
    const stop = useDocument.subscribe(({ gesture }) => gesture || resolve(stop()))
  })
}

/** Gives false if the level was edited meanwhile, so that the patch no longer fits. */
function applyLayers({ patch, revision }: RefreshedSources, label: string): boolean {
  if (!patch) return true
  if (revision !== useDocument.getState().revision) return false
  const next = patchLevel(currentLevel(), patch)
  if (edit(label, (draft) => void Object.assign(draft, next))) notify('The imported layers now match their source.')
  return true
}

async function refreshOnce(remap: Remap | undefined): Promise<'again' | undefined> {
  await gestureEnded()
  const { generation } = useDocument.getState()
  const refreshed = await runTask('refreshSources', remap, { label: 'Refreshing the import' })
  if (!refreshed) return undefined
  const { backgrounds, warnings } = await decodeBackgrounds(refreshed.backgrounds)
  await gestureEnded()
  if (useDocument.getState().generation !== generation) return undefined

  const hasFitted = applyLayers(refreshed, remap ? 'Change Mapping' : 'Refresh Import')
  for (const [file, image] of backgrounds) addBackground(file, image)
  for (const [file, image] of refreshed.heightImages) addHeightImage(file, image)
  // Heights are no part of the level, so only a new revision has the routes found again.
  if (refreshed.heightImages.size > 0) rewriteHistory((draft) => void (draft.floors = [...draft.floors]))
  const all = [...refreshed.warnings, ...warnings]
  if (all.length > 0) notify(all.join('\n'))
  return hasFitted ? undefined : 'again'
}

let queue = Promise.resolve()

/** One at a time, and never inside a gesture. With `remap`, that mapping becomes part of the same undo step. */
export function refreshSources(remap?: Remap): Promise<void> {
  queue = queue.then(async () => {
    try {
      while ((await refreshOnce(remap)) === 'again');
    } catch (error) {
      notify(`${(error as Error).message}; the level stays as it was`)
    }
  })
  return queue
}

export function followSources(): void {
  onMainEvent('sourcesChanged', () => refreshSources())
}
