/** The main process's copy of the open level, and what it knows of its file. */
import { existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import type { DiskChange } from '../../shared/protocol/bridge'
import type { FileState } from '../../shared/protocol/requests'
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
}

export function fileStateOf({ id, name, path, lastExport }: Document): FileState {
  return { document: id, name: path ? basename(path) : name, path, lastExport }
}

/** The file that the level's view and export are remembered under. */
export function homeOf({ path, importedFrom }: Pick<Document, 'path' | 'importedFrom'>): string | undefined {
  return path ?? importedFrom
}

export function homeFolderOf(document: Document | undefined): string | undefined {
  const home = document && homeOf(document)
  return home && dirname(home)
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
