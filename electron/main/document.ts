/** The main process's copy of the open level, and what it knows of its file. */
import { existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import type { DiskChange, FileState } from '../../shared/protocol/requests'
import { fingerprintOf } from '../files/fingerprint'
import { readBytes } from '../files/read'
import type { LoadedLevel } from '../worker/jobs/open'
import type { LevelSettings } from './settings'

/** `folder` stays the same after Save As, so that the undo history keeps its images: names are rebased on writing. */
export interface Document extends LoadedLevel, LevelSettings {
  id: number
  /** The window's number for `level`. */
  revision: number
  dirty: boolean
  /** Without an extension. */
  name: string
  /** Where Save writes. An import, a sample and a new level have none. */
  path?: string
  /** The file that an untitled level was imported from. */
  importedFrom?: string
  /** Imported through the dialog, and so another level than any other import of that file. */
  hasOwnOptions?: boolean
}

export function fileStateOf({ id, name, path, exports }: Document): FileState {
  return { document: id, name: path ? basename(path) : name, path, exports }
}

/** What the level's view and exports are remembered under: its file, or its source and its name in that. */
export function homeOf(
  document: Pick<Document, 'path' | 'importedFrom' | 'hasOwnOptions' | 'level'>,
): string | undefined {
  const { path, importedFrom, hasOwnOptions, level } = document
  if (hasOwnOptions) return path
  const { source } = level.floors.find((floor) => floor.source) ?? {}
  const part = source?.levelId ?? source?.level
  return path ?? (importedFrom && part !== undefined ? `${importedFrom}#${part}` : importedFrom)
}

export function homeFolderOf(document: Document | undefined): string | undefined {
  const file = document?.path ?? document?.importedFrom
  return file && dirname(file)
}

/** How the file differs from what was last read or written here. */
export function changeOnDisk({ path, fingerprint }: Document): DiskChange | undefined {
  if (!path) return undefined
  try {
    return fingerprintOf(readBytes(path, 'level')) === fingerprint ? undefined : 'changed'
  } catch {
    return existsSync(path) ? 'changed' : 'removed'
  }
}
