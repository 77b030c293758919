/** Keeps the main process's copy of the level equal to the window's. */
import { diffLevels, type Patch } from '../../../shared/level/patch'
import { toJsonText } from '../../../shared/protocol/json-text'
import { perEditor, type Editor } from '../editor'
import { isDirty } from '../history'
import { request } from './bridge'

/** What the main process was last sent. `arrived` settles after all of it: with false if its copy is unknown. */
const sentOf = perEditor((editor) => {
  const document = editor.document.getInitialState()
  return { level: document.level, revision: 0, dirty: isDirty(document), arrived: Promise.resolve(true) }
})

async function send(editor: Editor, patch: Patch): Promise<boolean> {
  const document = editor.document.getState()
  const { level, revision } = document
  const { dirty } = Object.assign(sentOf(editor), { level, revision, dirty: isDirty(document) })
  try {
    const file = await request('edit', { document: editor.id, revision, patch: toJsonText(patch), dirty })
    if (file) editor.file.setState({ file })
    return true
  } catch {
    return false
  }
}

/** After a patch that failed, the next ones would not fit. */
const sendWhole = (editor: Editor): Promise<boolean> => send(editor, { kind: 'value', value: editor.level })

/** Sends what has changed since the last call. Requests arrive in order, so the next one is about this very level. */
export function sendEdits(editor: Editor): void {
  const sent = sentOf(editor)
  const document = editor.document.getState()
  if (document.revision === sent.revision && isDirty(document) === sent.dirty) return
  const all = Promise.all([sent.arrived, send(editor, diffLevels(sent.level, document.level))])
  sent.arrived = all.then((results) => results.every(Boolean) || sendWhole(editor))
}

/** Waits until the main process has had every edit, and throws if it cannot be brought to. */
export async function untilInStep(editor: Editor): Promise<void> {
  sendEdits(editor)
  const sent = sentOf(editor)
  sent.arrived = sent.arrived.then((hasArrived) => hasArrived || sendWhole(editor))
  if (!(await sent.arrived)) throw new Error('the level could not be handed to the main process')
  if (editor.closed.aborted) throw new Error('another level was opened meanwhile')
  sendEdits(editor)
}
