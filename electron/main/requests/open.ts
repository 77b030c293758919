import { join, parse, resolve } from 'node:path'
import { IMPORT_FORMATS } from '../../../shared/formats/import/registry'
import type { ImportOptions } from '../../../shared/formats/import/source'
import { createLevel } from '../../../shared/level/create'
import { defaultAgent, NEW_SMOOTH_MODE } from '../../../shared/level/defaults'
import { toJsonText } from '../../../shared/protocol/json-text'
import type { OpenedDocument, OpenSource } from '../../../shared/protocol/requests'
import { fileStateOf, homeOf, type Document } from '../document'
import { documentOf, watchDocument, watchSources, type Editor } from '../editor'
import { asInFile } from '../export-list'
import { chooseFileToOpen, LEVEL_FILTER, usualFolder } from '../file-dialogs'
import type { JobControl } from '../job-client'
import { listSamples, SAMPLES } from '../resources'
import { addRecent, settingsOfLevel, type LevelSettings } from '../settings'
import { chosenSource } from './import'

type Loaded = Omit<Document, 'id' | 'revision' | keyof LevelSettings>

function openFilters(): Electron.FileFilter[] {
  const kinds = [LEVEL_FILTER, ...IMPORT_FORMATS.map(({ label, extensions }) => ({ name: label, extensions }))]
  const all = { name: 'Levels and maps', extensions: new Set(kinds.flatMap(({ extensions }) => extensions)) }
  return [all, ...kinds].map(({ name, extensions }) => ({ name, extensions: [...extensions] }))
}

async function loadFile(
  editor: Editor,
  given: string | undefined,
  job: JobControl,
  options?: ImportOptions,
): Promise<Loaded | undefined> {
  if (given === undefined) return undefined
  const path = resolve(given)
  const loaded = await editor.runJob('openFile', { path, options }, job)
  addRecent(editor.settings, path)
  return {
    ...loaded,
    name: parse(path).name,
    dirty: options !== undefined,
    ...(loaded.imported ? { importedFrom: path, hasOwnOptions: options !== undefined } : { path }),
  }
}

async function loadSample(editor: Editor, id: string, job: JobControl): Promise<Loaded> {
  const sample = listSamples().find((each) => each.id === id)
  if (!sample) throw new Error('no such sample')
  const loaded = await editor.runJob('openFile', { path: join(SAMPLES, id) }, job)
  return { ...loaded, name: sample.name, dirty: false }
}

async function loadRecovered(editor: Editor, id: string, job: JobControl): Promise<Loaded> {
  const { level, folder, name, path, files, fingerprint } = editor.recovery.read(id)
  const loaded = await editor.runJob('openRecovered', { level, folder }, job)
  return { ...loaded, files: [...new Set([...files, ...loaded.files])], name, path, fingerprint, dirty: true }
}

function newLevel(editor: Editor, { name, width, height, cellSize }: OpenSource & { from: 'new' }): Loaded {
  const level = createLevel({
    ...(name && { name }),
    width,
    height,
    cellSize,
    agents: [{ ...defaultAgent(), smooth: NEW_SMOOTH_MODE }],
  })
  const empty = { heightImages: new Map(), backgrounds: new Map(), files: [], warnings: [], problems: [] }
  return { ...empty, level, folder: usualFolder(editor), name: name ?? 'Untitled', imported: false, dirty: false }
}

async function load(editor: Editor, source: OpenSource, job: JobControl): Promise<Loaded | undefined> {
  switch (source.from) {
    case 'dialog':
      return loadFile(editor, await chooseFileToOpen(editor, 'Open', openFilters()), job)
    case 'offered': {
      const { offered } = editor
      editor.offered = undefined
      return loadFile(editor, offered, job)
    }
    case 'recent':
      if (!editor.settings.get().recent.includes(source.path)) throw new Error('not one of the recent files')
      return loadFile(editor, source.path, job)
    case 'disk':
      return loadFile(editor, documentOf(editor).path, job)
    case 'import':
      return loadFile(editor, chosenSource(editor).path, job, source.options)
    case 'sample':
      return loadSample(editor, source.id, job)
    case 'recovery':
      return loadRecovered(editor, source.id, job)
    case 'memory':
      return { ...documentOf(editor), warnings: [] }
    case 'new':
      return newLevel(editor, source)
  }
}

/** Nothing of the open level is touched until the new one has been read whole. */
export async function open(editor: Editor, source: OpenSource, job: JobControl): Promise<OpenedDocument | undefined> {
  const since = Date.now()
  const loaded = await load(editor, source, job)
  if (!loaded) return undefined
  const id = (editor.document?.id ?? 0) + 1
  const document = { ...settingsOfLevel(editor.settings, homeOf(loaded)), ...loaded, id, revision: 0 }
  if (source.from !== 'recovery' && source.from !== 'memory') document.exports = asInFile(document.exports)
  editor.document = document
  editor.world.abandon()
  watchDocument(editor)
  watchSources(editor, since)
  void (source.from === 'recovery' ? editor.recovery.adopt(source.id) : editor.recovery.flush())
  const { level, heightImages, backgrounds, dirty, view, warnings, problems } = document
  return {
    file: fileStateOf(document),
    level: toJsonText(level),
    heightImages,
    backgrounds,
    dirty,
    view,
    warnings,
    problems,
  }
}
