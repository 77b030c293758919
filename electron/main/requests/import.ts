import { basename } from 'node:path'
import { IMPORT_FORMATS } from '../../../shared/formats/import/registry'
import { extensionOf } from '../../../shared/formats/source-file'
import { fileOfProblem, findSource, namedFiles } from '../../../shared/level/edits/sources'
import { toJsonText } from '../../../shared/protocol/json-text'
import type { Payload, Result } from '../../../shared/protocol/requests'
import type { HeightImage } from '../../../shared/surface/heights'
import { isRemote, resolveName } from '../../files/names'
import { nameFrom } from '../../files/rebase'
import type { ChosenSource } from '../../worker/jobs/import-preview'
import type { Document } from '../document'
import { documentOf, watchSources, type Editor } from '../editor'
import { chooseFileToOpen } from '../file-dialogs'
import type { JobControl } from '../job-client'

/** The window can write any name into the level, so only files that the user has opened are read again. */
function checkOpened({ folder, files }: Document, name: string): void {
  if (isRemote(name) || files.includes(resolveName(folder, name))) return
  throw new Error(`${name}: was not opened with this level; save the level and open it again`)
}

function sourcePath(document: Document, floor: string, id?: string): string {
  const source = findSource(document.level, floor, id)?.source
  if (!source) throw new Error('the floor was not imported')
  checkOpened(document, source.file)
  return resolveName(document.folder, source.file)
}

export async function chooseImport(
  editor: Editor,
  { floor, source }: Payload<'chooseImport'>,
): Promise<Result<'chooseImport'>> {
  const kinds = IMPORT_FORMATS.map(({ label, extensions }) => ({ name: label, extensions }))
  const all = {
    name: 'Maps, scenes, images and tables',
    extensions: [...new Set(kinds.flatMap((kind) => kind.extensions))],
  }
  const path =
    floor === undefined
      ? await chooseFileToOpen(editor, 'Import', [all, ...kinds])
      : sourcePath(documentOf(editor), floor, source)
  editor.importing = path === undefined ? undefined : { path, time: Date.now() }
  return path && basename(path)
}

/** The file is read by the refresh that follows, once the level names it. */
export async function locateFile(editor: Editor, lost: Payload<'locateFile'>): Promise<Result<'locateFile'>> {
  const document = documentOf(editor)
  const name = basename(fileOfProblem(document.level, lost)?.replaceAll('\\', '/') ?? '')
  const path = await chooseFileToOpen(editor, `Locate ${name}`, [{ name, extensions: [extensionOf(name)] }])
  if (!path) return undefined
  document.files.push(path)
  watchSources(editor)
  return nameFrom(document.folder, path)
}

export function chosenSource({ importing }: Editor): ChosenSource {
  if (!importing) throw new Error('no file was chosen')
  return importing
}

export function previewImport(
  editor: Editor,
  options: Payload<'previewImport'>,
  job: JobControl,
): Promise<Result<'previewImport'>> {
  return editor.runJob('previewImport', { chosen: chosenSource(editor), options }, job)
}

export function sceneModel(editor: Editor, _: unknown, job: JobControl): Promise<Result<'sceneModel'>> {
  const document = documentOf(editor)
  const { level, folder } = document
  for (const { file } of namedFiles(level)) checkOpened(document, file)
  return editor.runJob('readScene', { level, folder }, job)
}

function sameBytes(a: ArrayBufferView, b: ArrayBufferView): boolean {
  const [first, second] = [a, b].map((view) => Buffer.from(view.buffer, view.byteOffset, view.byteLength))
  return first.equals(second)
}

const sameHeights = (a: HeightImage, b: HeightImage): boolean =>
  a.columns === b.columns && sameBytes(a.samples, b.samples)

function changesTo<Value>(
  before: ReadonlyMap<string, Value>,
  after: ReadonlyMap<string, Value>,
  isSame: (a: Value, b: Value) => boolean,
): Map<string, Value> {
  return new Map([...after].filter(([name, value]) => !before.has(name) || !isSame(before.get(name) as Value, value)))
}

export async function refreshSources(
  editor: Editor,
  change: Payload<'refreshSources'>,
  job: JobControl,
): Promise<Result<'refreshSources'>> {
  const document = documentOf(editor)
  const { level, folder, revision } = document
  for (const { file } of namedFiles(level)) checkOpened(document, file)
  const asked =
    change && 'add' in change
      ? { addition: { path: chosenSource(editor).path, options: change.add, floor: change.floor } }
      : { remap: change }
  const since = Date.now()
  const { patch, warnings, problems, ...loaded } = await editor.runJob(
    'refreshSources',
    { level, folder, ...asked },
    job,
  )
  const heightImages = changesTo(document.heightImages, loaded.heightImages, sameHeights)
  const backgrounds = changesTo(document.backgrounds, loaded.backgrounds, sameBytes)
  if (heightImages.size > 0) document.heightImages = new Map([...document.heightImages, ...heightImages])
  document.backgrounds = new Map([...document.backgrounds, ...backgrounds])
  document.problems = problems
  const added = loaded.files.filter((file) => !document.files.includes(file))
  document.files.push(...added)
  if (added.length > 0 && editor.document === document) watchSources(editor, since)
  return { revision, patch: patch && toJsonText(patch), heightImages, backgrounds, warnings, problems }
}
