import { existsSync } from 'node:fs'
import { extname, join } from 'node:path'
import { app, dialog, type FileFilter } from 'electron'
import { extensionOf } from '../../shared/formats/source-file'
import { homeFolderOf } from './document'
import type { Editor } from './editor'

export const LEVEL_FILTER = { name: 'Navpaint level', extensions: ['navlevel'] }

export function usualFolder({ document }: Editor): string {
  return homeFolderOf(document) ?? app.getPath('documents')
}

export async function chooseFileToOpen(
  editor: Editor,
  title: string,
  kinds: FileFilter[],
): Promise<string | undefined> {
  // Linux matches extensions by their letter case.
  const filters = kinds.map(({ name, extensions }) => ({
    name,
    extensions: extensions.flatMap((each) => [each, each.toUpperCase()]),
  }))
  const { canceled, filePaths } = await dialog.showOpenDialog(editor.window, {
    title,
    defaultPath: usualFolder(editor),
    filters: [...filters, { name: 'All files', extensions: ['*'] }],
    properties: ['openFile'],
  })
  return canceled ? undefined : filePaths[0]
}

interface SaveQuestion {
  title: string
  kind: string
  /** Without the first dot. */
  extension: string
  /** What else the designer may end the name with. */
  otherExtensions?: string[]
  /** The path to suggest; else `name` in the usual folder. */
  path?: string
  name: string
}

export async function chooseFileToWrite(editor: Editor, question: SaveQuestion): Promise<string | undefined> {
  const { title, kind, extension, otherExtensions = [], path, name } = question
  const { canceled, filePath } = await dialog.showSaveDialog(editor.window, {
    title,
    defaultPath: path ?? join(usualFolder(editor), `${name.replace(/[\\/:*?"<>|]/g, '-')}.${extension}`),
    filters: [{ name: kind, extensions: [extension.replace(/.*\./, '')] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  if (canceled || !filePath) return undefined
  const endings = [extension, ...otherExtensions].map((each) => extensionOf(`.${each}`))
  if (endings.includes(extensionOf(filePath)) || (extname(filePath) && existsSync(filePath))) return filePath
  // Linux adds no extension, and so has not asked about replacing the file that has one.
  const completed = `${filePath}.${extension}`
  return existsSync(completed) ? chooseFileToWrite(editor, { ...question, path: completed }) : completed
}
