import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { within } from '../../shared/base/input-error'
import { decodeHeights } from '../../shared/formats/image/heights'
import { importLevel } from '../../shared/formats/import/import-level'
import { refreshImports } from '../../shared/formats/import/refresh'
import { importFormatOf, readSource } from '../../shared/formats/import/registry'
import type { ImportReport } from '../../shared/formats/import/report'
import type { ImportOptions } from '../../shared/formats/import/source'
import { extensionOf, type SourceFile } from '../../shared/formats/source-file'
import { decodeText, textStart } from '../../shared/formats/text'
import { readLevel } from '../../shared/level/read'
import type { Level } from '../../shared/level/types'
import type { HeightImage, HeightImages } from '../../shared/surface/heights'
import { folderAt, openFile, type FilesRead } from './folder'
import { isRemote, resolveName } from './names'

export interface OpenedLevel {
  level: Level
  /** What the level's file names are relative to; for an import, the source's folder. */
  folder: string
  heightImages: HeightImages
  /** Made from another kind of file, which Save must never write over. */
  imported: boolean
  report?: ImportReport
  warnings: string[]
  /** Every file that was read or looked for, the opened one first: what to watch, and never to write over. */
  files: string[]
}

function withImages(level: Level, folder: string, warnings: string[], read: FilesRead): OpenedLevel {
  const heightImages = new Map<string, HeightImage>()
  level.floors.forEach(({ heightmap, background }, index) => {
    if (heightmap && !heightImages.has(heightmap.file)) {
      within(`floors[${index}].heightmap`, () => {
        const file = folderAt(folder, read).open(heightmap.file, 'image')
        const image = within(heightmap.file, () => decodeHeights(file, heightmap.raw))
        heightImages.set(heightmap.file, image)
      })
    }
    if (!background) return
    const path = isRemote(background.file) ? undefined : resolveName(folder, background.file)
    if (path && !read.has(path)) read.set(path, undefined)
    if (path && existsSync(path)) return
    const cause = path ? 'no such file' : 'a URL or network path is never read'
    warnings.push(`floors[${index}].background: ${background.file}: ${cause}; the terrain image is not shown`)
  })
  return { level, folder, heightImages, imported: false, warnings, files: [...read.keys()] }
}

/** Brings a level's imported layers up to date and decodes its heightmaps. `level` stays the same if nothing changed. */
export function loadLevel(saved: Level, folder: string, read: FilesRead = new Map()): OpenedLevel {
  const { level, warnings } = refreshImports(saved, folderAt(folder, read))
  return withImages(level, folder, warnings, read)
}

/** A level may have any name, and JSON that no format claims is best explained by the level's reader. */
function isLevel(file: SourceFile, options: ImportOptions): boolean {
  const extension = extensionOf(file.name)
  if (extension === 'navlevel') return true
  return !importFormatOf(file, options) && (extension === 'json' || textStart(file.bytes).startsWith('{'))
}

/**
 * Opens a level, or imports anything that can be. `read` collects the files even when opening fails, for a caller
 * that waits for them to be mended.
 */
export function openLevelFile(path: string, options: ImportOptions = {}, read: FilesRead = new Map()): OpenedLevel {
  const file = openFile(path, 'level', read)
  const folder = dirname(file.path)
  const opened = within(path, (): OpenedLevel => {
    if (isLevel(file, options)) return loadLevel(readLevel(decodeText(file.bytes)), folder, read)
    const loaded = readSource(file, options)
    const { level, report } = importLevel(loaded, options)
    return { ...withImages(level, folder, [...(loaded.source.warnings ?? [])], read), imported: true, report }
  })
  return { ...opened, warnings: opened.warnings.map((warning) => `${path}: ${warning}`) }
}
