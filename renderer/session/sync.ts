/** Keeps the main process's copy of the level equal to the window's. */
import { diffLevels, type Patch } from '../../shared/level/patch'
import { fromJsonText, toJsonText } from '../../shared/protocol/json-text'
import type { OpenedDocument } from '../../shared/protocol/requests'
import { useCamera } from '../document/camera'
import { notify } from '../document/notice'
import { captureView, openDocument } from '../document/open'
import { currentLevel, isDirty, useDocument, type DocumentState } from '../document/store'
import { useView } from '../document/view'
import { request } from './bridge'
import { setFile, useFile } from './file'
import { decodeBackgrounds } from './images'
import { noResults, useResults } from './results'

/** Milliseconds of stillness before the view is remembered. */
const VIEW_DELAY = 300

let viewTimer: ReturnType<typeof setTimeout> | undefined

/** Settles when the main process has had all edits so far: with false if one failed and its copy is unknown. */
let sent = Promise.resolve(true)

async function send(patch: Patch): Promise<boolean> {
  const state = useDocument.getState()
  const document = useFile.getState().file?.document ?? 0
  try {
    setFile(
      await request('edit', { document, revision: state.revision, patch: toJsonText(patch), dirty: isDirty(state) }),
    )
    return true
  } catch {
    return false
  }
}

/** After a patch that failed, the next ones would not fit. */
const sendWhole = (): Promise<boolean> => send({ kind: 'value', value: currentLevel() })

/** Waits until the main process has the window's very level, and throws if it cannot be brought to. */
export async function untilInStep(): Promise<void> {
  if (await (sent = sent.then((isInStep) => isInStep || sendWhole()))) return
  throw new Error('the level could not be handed to the main process')
}

function sendEdit(state: DocumentState, previous: DocumentState): void {
  const { file } = useFile.getState()
  const isSame = state.revision === previous.revision && isDirty(state) === isDirty(previous)
  if (!file || isSame) return
  // The main process opened this level itself, and lacks only the window's number for it.
  const before = state.generation === previous.generation ? previous.level : state.level
  const all = Promise.all([sent, send(diffLevels(before, state.level))])
  sent = all.then((results) => results.every(Boolean) || sendWhole())
}

export function rememberView(): void {
  clearTimeout(viewTimer)
  const { file } = useFile.getState()
  if (file) void request('rememberView', { document: file.document, view: JSON.stringify(captureView()) })
}

function rememberViewSoon(): void {
  clearTimeout(viewTimer)
  viewTimer = setTimeout(rememberView, VIEW_DELAY)
}

/** Must be the document's first subscriber, so that an edit is sent before any query about it. */
export function syncDocument(): void {
  useDocument.subscribe(sendEdit)
  useView.subscribe(rememberViewSoon)
  useCamera.subscribe(rememberViewSoon)
}

/** Shows the level that the main process has just opened. */
export async function showOpened(opened: OpenedDocument): Promise<void> {
  const { file, level, heightImages, dirty, view } = opened
  const { backgrounds, warnings } = await decodeBackgrounds(opened.backgrounds)
  useResults.setState(noResults(), true)
  useFile.setState({ file, problems: opened.problems }, true)
  openDocument(fromJsonText(level), { heights: heightImages, backgrounds, dirty, view })
  const all = [...opened.warnings, ...warnings]
  if (all.length > 0) notify(all.join('\n'))
}
