/** Following the window's edits, and answering for the level that they make. */
import { parseJson } from '../../../shared/base/json'
import { parseWith } from '../../../shared/base/validation'
import { patchLevel } from '../../../shared/level/patch'
import { QUERY_SCHEMAS } from '../../../shared/protocol/queries'
import type { Answer, Payload } from '../../../shared/protocol/requests'
import type { Query } from '../../worker/queries/table'
import { snapshotOf } from '../../worker/snapshot'
import { documentOf, rememberDocument, type Editor } from '../editor'
import type { Task } from '../job-client'

export function edit({ document, recovery }: Editor, change: Payload<'edit'>): void {
  if (document?.id !== change.document) return
  document.level = patchLevel(document.level, change.patch)
  document.revision = change.revision
  document.dirty = change.dirty
  recovery.schedule()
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

export async function querySnapshot(editor: Editor, asked: Payload<'query'>, task: Task): Promise<Answer> {
  const document = documentOf(editor)
  const { revision } = document
  const result = await editor.runJob('querySnapshot', { ...snapshotOf(document), query: checked(asked) }, task)
  return { revision, result }
}
