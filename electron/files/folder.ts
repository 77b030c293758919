import { readdirSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import { checkLimit } from '../../shared/base/limits'
import { SOURCE_LIMITS, type FileKind } from '../../shared/formats/limits'
import type { Folder, SourceFile } from '../../shared/formats/source-file'
import { decodeDraco } from './draco'
import { isRemote, resolveName } from './names'
import { readBytes } from './read'

/** Every path that was asked for, with its bytes where it could be read. Each file is read once. */
export type FilesRead = Map<string, Uint8Array | undefined>

export function openFile(path: string, kind: FileKind, read: FilesRead, shown = path): SourceFile {
  const full = resolve(path)
  const known = read.get(full)
  read.set(full, known)
  checkLimit(read.size, SOURCE_LIMITS.files, 'the number of files named')
  const bytes = known ?? readBytes(full, kind, shown)
  read.set(full, bytes)
  return { name: basename(full), path: full, bytes, ...folderAt(dirname(full), read) }
}

/** The file system, as formats see it. */
export function folderAt(folder: string, read: FilesRead = new Map()): Folder {
  return {
    open: (name, kind) => openFile(resolveName(folder, name), kind, read, name),
    decodeDraco,
    list(name) {
      try {
        return readdirSync(resolveName(folder, name)).sort()
      } catch {
        return []
      }
    },
    mention(name) {
      if (isRemote(name) || name.includes('\0')) return
      const path = resolveName(folder, name)
      read.set(path, read.get(path))
    },
  }
}
