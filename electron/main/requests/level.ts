/** Following the window's edits, and answering for the level that they make. */
import { parseJson } from '../../../shared/base/json'
import { parseWith } from '../../../shared/base/validation'
import { patchLevel } from '../../../shared/level/patch'
import { fromJsonText } from '../../../shared/protocol/json-text'
import { QUERY_SCHEMAS } from '../../../shared/protocol/queries'
import { patchSchema, type Answer, type Payload, type Result } from '../../../shared/protocol/requests'
import type { Query } from '../../worker/queries/table'
import { snapshotOf } from '../../worker/snapshot'
import { fileStateOf } from '../document'
import { documentOf, rememberDocument, type Editor } from '../editor'
import { withRenames } from '../export-list'
import type { JobControl } from '../job-client'

export function edit(editor: Editor, change: Payload<'edit'>): Result<'edit'> {
  const { document } = editor
  if (document?.id !== change.document) return undefined
  const level = patchLevel(document.level, parseWith(patchSchema, fromJsonText(change.patch)))
  const exports = withRenames(document.exports, document.level, level)
  const hasFollowed = exports !== document.exports
  Object.assign(document, { level, exports, revision: change.revision, dirty: change.dirty })
  editor.recovery.schedule()
  if (!hasFollowed) return undefined
  rememberDocument(editor, document)
  return fileStateOf(document)
}

export function rememberView(editor: Editor, { document, view }: Payload<'rememberView'>): void {
  if (editor.document?.id !== document) return
  editor.document.view = parseJson(view)
  rememberDocument(editor, editor.document)
}

function checked({ name, params }: Payload<'query'>): Query {
  return { name, params: parseWith<Query['params']>(QUERY_SCHEMAS[name], params) }
}

export function query(editor: Editor, asked: Payload<'query'>): Promise<Answer> {
  return editor.world.ask(documentOf(editor), checked(asked))
}

export async function querySnapshot(editor: Editor, asked: Payload<'query'>, job: JobControl): Promise<Answer> {
  const document = documentOf(editor)
  const { revision } = document
  const result = await editor.runJob('querySnapshot', { ...snapshotOf(document), query: checked(asked) }, job)
  return { revision, result }
}
