import { join } from 'node:path'
import type { BrowserWindow } from 'electron'
import { CHANNELS, type MainEvent } from '../../shared/protocol/bridge'
import { watchFiles, type Watcher } from '../files/watch'
import startJobWorker from '../worker/job-thread?nodeWorker'
import type { ChosenSource } from '../worker/jobs/import-preview'
import startWorldWorker from '../worker/world-thread?nodeWorker'
import { changeOnDisk, homeOf, type Document } from './document'
import { createJobClient, type RunJob } from './job-client'
import { createRecovery, type Recovery, type RecoveryCopy } from './recovery'
import { rememberLevel, type SettingsStore } from './settings'
import { createWorldClient, type WorldClient } from './world-client'

/** All that the main process keeps for its window. */
export interface Editor {
  window: BrowserWindow
  settings: SettingsStore
  recovery: Recovery
  world: WorldClient
  runJob: RunJob
  /** The running requests that can be cancelled, by the window's number for each. */
  tasks: Map<number, { cancel(): Promise<unknown> }>
  document?: Document
  watcher?: Watcher
  sourceWatcher?: Watcher
  /** The file that the import dialog shows. */
  importing?: ChosenSource
  /** A file that the user handed over, until the window opens it. */
  offered?: string
}

function unsavedWork(document: Document | undefined): RecoveryCopy | undefined {
  if (!document?.dirty) return undefined
  const { name, path, folder, files, fingerprint, level } = document
  return { name, path, folder, files, fingerprint, level }
}

export function createEditor(window: BrowserWindow, settings: SettingsStore, dataFolder: string): Editor {
  const editor: Editor = {
    window,
    settings,
    recovery: createRecovery(
      join(dataFolder, 'recovery'),
      () => unsavedWork(editor.document),
      (error) => tellWindow(editor, { type: 'notice', text: `No recovery copy is being kept: ${error.message}` }),
    ),
    runJob: createJobClient(() => startJobWorker({})),
    world: createWorldClient(() => startWorldWorker({})),
    tasks: new Map(),
  }
  return editor
}

export function tellWindow({ window }: Editor, event: MainEvent): void {
  if (!window.isDestroyed()) window.webContents.send(CHANNELS.event, event)
}

export function offerFile(editor: Editor, path: string): void {
  editor.offered = path
  tellWindow(editor, { type: 'fileOffered' })
}

export function documentOf({ document }: Editor): Document {
  if (!document) throw new Error('no level is open')
  return document
}

export function rememberDocument({ settings }: Editor, document: Document): void {
  const home = homeOf(document)
  if (home) rememberLevel(settings, home, document)
}

/** Tells the window when something else changes the open level's file. */
export function watchDocument(editor: Editor): void {
  const document = documentOf(editor)
  const onChange = (): void => tellWindow(editor, { type: 'changedOnDisk', change: changeOnDisk(document) })
  editor.watcher?.close()
  editor.watcher = document.path ? watchFiles([document.path], onChange) : undefined
}

/** Tells the window when a file that the level names has changed, also since the time `since`. */
export function watchSources(editor: Editor, since?: number): void {
  const { files, path } = documentOf(editor)
  const named = files.filter((file) => file !== path && !/\.navlevel$/i.test(file))
  editor.sourceWatcher?.close()
  editor.sourceWatcher = watchFiles(named, () => tellWindow(editor, { type: 'sourcesChanged' }), since)
}
