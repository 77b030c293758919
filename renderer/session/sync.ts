/** Keeps the main process's copy of the level equal to the window's. */
import { diffLevels } from '../../shared/level/patch'
import type { OpenedDocument } from '../../shared/protocol/requests'
import { useCamera } from '../document/camera'
import { notify } from '../document/notice'
import { captureView, openDocument } from '../document/open'
import { isDirty, useDocument, type DocumentState } from '../document/store'
import { useView } from '../document/view'
import { request } from './bridge'
import { useFile } from './file'
import { decodeBackgrounds } from './images'
import { noResults, useResults } from './results'

/** Milliseconds of stillness before the view is remembered. */
const VIEW_DELAY = 300

let viewTimer: ReturnType<typeof setTimeout> | undefined

function sendEdit(state: DocumentState, previous: DocumentState): void {
  const { file } = useFile.getState()
  const isSame = state.revision === previous.revision && isDirty(state) === isDirty(previous)
  if (!file || isSame) return
  // The main process opened this level itself, and lacks only the window's number for it.
  const before = state.generation === previous.generation ? previous.level : state.level
  const patch = diffLevels(before, state.level)
  void request('edit', { document: file.document, revision: state.revision, patch, dirty: isDirty(state) })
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
  useFile.setState({ file }, true)
  openDocument(level, { heights: heightImages, backgrounds, dirty, view })
  const all = [...opened.warnings, ...warnings]
  if (all.length > 0) notify(all.join('\n'))
}
