import { EXPORT_FORMATS, exportFormat } from '../../../shared/formats/export/registry'
import type { ExportChoice, ExportFormatInfo, FileState, LastExport, Result } from '../../../shared/protocol/requests'
import { refuseOverwrite } from '../../files/protect'
import { snapshotOf } from '../../worker/snapshot'
import { fileStateOf } from '../document'
import { documentOf, rememberDocument, type Editor } from '../editor'
import { chooseFileToWrite } from '../file-dialogs'
import type { Task } from '../job-client'

export function exportFormats(): ExportFormatInfo[] {
  return EXPORT_FORMATS.map(({ id, label, summary, extension, variants, perAgent, perFloor, hasAxes }) => ({
    id,
    label,
    summary,
    extension,
    variants,
    perAgent,
    perFloor,
    hasAxes,
  }))
}

async function chooseTarget(editor: Editor, choice: ExportChoice): Promise<LastExport | undefined> {
  const { name, lastExport } = documentOf(editor)
  const format = exportFormat(choice.format)
  const { extension } = format.variants?.find((variant) => variant.extension === choice.extension) ?? format
  const isAsBefore = (['format', 'agent', 'floor', 'extension'] as const).every(
    (key) => lastExport?.[key] === choice[key],
  )
  const suggested = isAsBefore ? lastExport?.path : undefined
  const path = await chooseFileToWrite(editor, {
    title: 'Export',
    kind: format.label,
    extension,
    name,
    path: suggested,
  })
  return path ? { ...choice, path } : undefined
}

/** With no choice, repeats the last export; the first time that is the default format. */
export async function exportLevel(
  editor: Editor,
  choice: ExportChoice | undefined,
  task: Task,
): Promise<Result<'export'>> {
  const document = documentOf(editor)
  const repeated = choice ? undefined : document.lastExport
  const target = repeated ?? (await chooseTarget(editor, choice ?? { format: exportFormat().id, onSave: false }))
  if (!target) return undefined
  refuseOverwrite(target.path, [...document.files, ...(document.path ? [document.path] : [])])
  const notes = await editor.runJob('exportLevel', { ...snapshotOf(document), target }, task)
  if (!repeated) document.lastExport = target
  rememberDocument(editor, document)
  return { file: fileStateOf(document), notes }
}

export function exportOnSave(editor: Editor, onSave: boolean): FileState {
  const document = documentOf(editor)
  document.lastExport &&= { ...document.lastExport, onSave }
  rememberDocument(editor, document)
  return fileStateOf(document)
}
