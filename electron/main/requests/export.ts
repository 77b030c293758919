import { EXPORT_FORMATS, exportFormat, extensionsOf, outputsOf } from '../../../shared/formats/export/registry'
import {
  isSameExport,
  type ExportChoice,
  type ExportFormatInfo,
  type ExportTarget,
  type FileState,
  type Payload,
  type Result,
} from '../../../shared/protocol/requests'
import { requireHeights } from '../../files/open'
import { refuseOverwrite } from '../../files/protect'
import { removeUnfinished } from '../../files/write'
import { snapshotOf } from '../../worker/snapshot'
import { fileStateOf, type Document } from '../document'
import { documentOf, rememberDocument, type Editor } from '../editor'
import { chooseFileToWrite } from '../file-dialogs'
import type { JobControl } from '../job-client'
import { releaseExports } from '../settings'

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

async function chooseTarget(editor: Editor, choice: ExportChoice): Promise<ExportTarget | undefined> {
  const { name, exports } = documentOf(editor)
  const format = exportFormat(choice.format)
  const { extension } = format.variants?.find((variant) => variant.extension === choice.extension) ?? format
  const alike = exports.find((target) => isSameExport(target, choice))
  const path = await chooseFileToWrite(editor, {
    title: 'Export',
    kind: format.label,
    extension,
    // Unity takes a file as an asset by the last two.
    otherExtensions: [...extensionsOf(format), 'txt', 'bytes'],
    name,
    path: alike?.path,
  })
  return path ? { ...choice, path } : undefined
}

/** The window names no path of its own choosing. */
function listedExport({ exports }: Document, path: string): ExportTarget {
  const target = exports.find((each) => each.path === path)
  if (!target) throw new Error('not one of the level’s exports')
  return target
}

function setExports(editor: Editor, document: Document, exports: ExportTarget[]): FileState {
  document.exports = exports
  rememberDocument(editor, document)
  return fileStateOf(document)
}

/** With nothing to repeat, asks where the default format is to go. */
export async function exportLevel(
  editor: Editor,
  { choice, path }: Payload<'export'>,
  job: JobControl,
): Promise<Result<'export'>> {
  const document = documentOf(editor)
  requireHeights(document)
  const repeated = choice ? undefined : path === undefined ? document.exports.at(0) : listedExport(document, path)
  const target = repeated ?? (await chooseTarget(editor, choice ?? { format: exportFormat().id, onSave: false }))
  if (!target) return undefined
  const outputs = outputsOf(target.format, target.path)
  for (const output of outputs) refuseOverwrite(output, [...document.files, ...(document.path ? [document.path] : [])])
  const notes = await editor.runJob('exportLevel', { ...snapshotOf(document), target }, job).catch(async (error) => {
    await removeUnfinished(outputs)
    throw error
  })
  if (!repeated) {
    releaseExports(editor.settings, [target])
    setExports(editor, document, [target, ...document.exports.filter((each) => each.path !== target.path)])
  }
  return { file: fileStateOf(document), path: target.path, notes }
}

export function exportOnSave(editor: Editor, { path, onSave }: Payload<'exportOnSave'>): FileState {
  const document = documentOf(editor)
  const target = listedExport(document, path)
  return setExports(editor, document, document.exports.with(document.exports.indexOf(target), { ...target, onSave }))
}

export function forgetExport(editor: Editor, path: string): FileState {
  const document = documentOf(editor)
  return setExports(
    editor,
    document,
    document.exports.filter((target) => target.path !== path),
  )
}
