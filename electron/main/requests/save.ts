import { dirname, parse } from 'node:path'
import { parseLevel } from '../../../shared/level/read'
import type { Level } from '../../../shared/level/types'
import { writeLevel } from '../../../shared/level/write'
import type { Payload, Result } from '../../../shared/protocol/requests'
import { fingerprintOf } from '../../files/fingerprint'
import { refuseOverwriteByLevel } from '../../files/protect'
import { rebaseLevel } from '../../files/rebase'
import { writeFileAtomic } from '../../files/write'
import { changeOnDisk, fileStateOf, type Document } from '../document'
import { documentOf, rememberDocument, watchDocument, type Editor } from '../editor'
import { asSaved } from '../export-list'
import { chooseFileToWrite, LEVEL_FILTER } from '../file-dialogs'
import { SAMPLES } from '../resources'
import { withOwnImages } from '../sample-images'
import { addRecent, releaseExports } from '../settings'

async function choosePath(editor: Editor, { path, name, files }: Document): Promise<string | undefined> {
  const question = { title: 'Save as', kind: LEVEL_FILTER.name, extension: 'navlevel', path, name }
  const chosen = await chooseFileToWrite(editor, question)
  const isProtected = (file: string): boolean =>
    dirname(file) === SAMPLES || (file !== path && !/\.navlevel$/i.test(file))
  if (chosen) refuseOverwriteByLevel(chosen, files.filter(isProtected))
  return chosen
}

async function write(document: Document, level: Level, path: string): Promise<void> {
  // What could not be opened again must not replace a good file.
  parseLevel(level)
  const folder = dirname(path)
  const text = writeLevel(await withOwnImages(rebaseLevel(level, document.folder, folder), folder, SAMPLES))
  await writeFileAtomic(path, text)
  // A copy under another name must not go on exporting over the original's file.
  if (document.path && document.path !== path) document.exports = []
  Object.assign(document, { path, name: parse(path).name, fingerprint: fingerprintOf(text) })
}

/** Saves the level as it was when the window asked. */
export async function save(editor: Editor, { as, overwrite }: Payload<'save'>): Promise<Result<'save'>> {
  const document = documentOf(editor)
  const { level } = document
  const ownPath = as ? undefined : document.path
  if (ownPath && !overwrite && changeOnDisk(document) === 'changed') return 'changedOnDisk'
  const path = ownPath ?? (await choosePath(editor, document))
  if (!path) return undefined
  await write(document, level, path)
  document.dirty = document.level !== level
  document.exports = asSaved(document.exports)
  addRecent(editor.settings, path)
  // An import that has become a level takes its exports along.
  releaseExports(editor.settings, document.exports)
  rememberDocument(editor, document)
  watchDocument(editor)
  await editor.recovery.flush()
  return fileStateOf(document)
}
