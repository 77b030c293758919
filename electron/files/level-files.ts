import { readdirSync, statSync } from 'node:fs'
import { basename, join, relative, resolve } from 'node:path'
import { InputError } from '../../shared/base/input-error'
import { extensionOf } from '../../shared/formats/source-file'
import { fileError } from './file-error'

export interface LevelFile {
  path: string
  /** From the folder that was given, or the bare name of a file that was. */
  name: string
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory()
  } catch {
    return false
  }
}

/** In the order of their names. Hidden folders, packages and links to folders are left out, so there is no cycle. */
function levelsUnder(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))
    return entries.flatMap((entry) => {
      const path = join(folder, entry.name)
      if (entry.name.startsWith('.') || entry.name === 'node_modules') return []
      if (entry.isDirectory()) return levelsUnder(path)
      return extensionOf(entry.name) === 'navlevel' ? path : []
    })
  } catch (error) {
    throw fileError(folder, error)
  }
}

/** Each file that is given, and every level under each folder, once. */
export function listLevelFiles(paths: readonly string[]): LevelFile[] {
  const files = paths.flatMap((given) => {
    if (!isFolder(given)) return { path: given, name: basename(given) }
    const levels = levelsUnder(given)
    if (levels.length === 0) throw new InputError(`${given}: the folder holds no .navlevel file`)
    return levels.map((path) => ({ path, name: relative(given, path) }))
  })
  return [...new Map(files.map((file) => [resolve(file.path), file])).values()]
}
