/** Deleting an agent or a floor reaches further than its row, so the designer is told how far. */
import { formatCount } from '../../shared/base/format-count'
import { quote } from '../../shared/base/input-error'
import type { ExportTarget } from '../../shared/protocol/requests'
import { ask } from '../controls/dialogs'
import type { Editor } from '../editor/editor'
import { edit, type Recipe } from '../editor/history'

export type Counted = [count: number, kind: string]

const listed = (counts: Counted[]): string =>
  new Intl.ListFormat('en').format(counts.flatMap(([count, kind]) => (count > 0 ? formatCount(count, kind) : [])))

/** `sentence` about the things that are counted, if there are any. */
export const about = (counts: Counted[], sentence: (things: string) => string): string[] =>
  listed(counts) ? [sentence(listed(counts))] : []

export function aboutExports(editor: Editor, key: keyof ExportTarget, id: string): string[] {
  const count = editor.file.getState().file.exports.filter((target) => target[key] === id).length
  return about([[count, 'export']], (things) => `${things} of it will fail.`)
}

export async function deleteAfterAsking(
  editor: Editor,
  kind: string,
  name: string,
  consequences: string[],
  recipe: Recipe,
): Promise<void> {
  const choices = [
    { id: 'cancel', label: 'Cancel' },
    { id: 'delete', label: 'Delete', variant: 'danger' },
  ] as const
  const question = { title: `Delete the ${kind} ${quote(name)}?`, message: consequences.join('\n'), choices }
  if (consequences.length === 0 || (await ask(question)) === 'delete') edit(editor, `Delete ${kind}`, recipe)
}
