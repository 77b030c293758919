import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { InputError, within } from '../../shared/base/input-error'
import { decodeHeights } from '../../shared/formats/image/heights'
import { importLevel } from '../../shared/formats/import/import-level'
import { refreshImports } from '../../shared/formats/import/refresh'
import { importFormatOf, readSource } from '../../shared/formats/import/registry'
import type { ImportReport } from '../../shared/formats/import/report'
import type { ImportOptions } from '../../shared/formats/import/source'
import { extensionOf, type SourceFile } from '../../shared/formats/source-file'
import { decodeText, textStart } from '../../shared/formats/text'
import { allSources } from '../../shared/level/edits/sources'
import { readLevel } from '../../shared/level/read'
import type { SourceProblem } from '../../shared/level/source-types'
import type { Level } from '../../shared/level/types'
import type { FloorSearch } from '../../shared/scene/find-floors'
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
  /** Said once, at the opening. */
  warnings: string[]
  /** These stand until they are mended. A floor whose heightmap cannot be read is flat. */
  problems: SourceProblem[]
  /** Every file that was read or looked for, the opened one first: what to watch, and never to write over. */
  files: string[]
}

const FLAT: HeightImage = { columns: 2, rows: 2, samples: new Uint8Array(4), white: 255 }

function withImages(level: Level, folder: string, read: FilesRead): OpenedLevel {
  const heightImages = new Map<string, HeightImage>()
  const problems: SourceProblem[] = []
  level.floors.forEach(({ id: floor, heightmap, background }, index) => {
    const report = (part: SourceProblem['part'], cause: string): number =>
      problems.push({ floor, part, cause: 'unreadable', message: `floors[${index}].${part}: ${cause}` })
    if (heightmap && (heightImages.get(heightmap.file) ?? FLAT) === FLAT) {
      try {
        const file = folderAt(folder, read).open(heightmap.file, 'image')
        heightImages.set(
          heightmap.file,
          within(heightmap.file, () => decodeHeights(file, heightmap.raw)),
        )
      } catch (error) {
        if (!(error instanceof InputError)) throw error
        heightImages.set(heightmap.file, FLAT)
        report('heightmap', error.message)
      }
    }
    if (!background) return
    const path = isRemote(background.file) ? undefined : resolveName(folder, background.file)
    if (path && !read.has(path)) read.set(path, undefined)
    // A source that is also the terrain image is reported as the source.
    if ((path && existsSync(path)) || allSources(level).some(({ source }) => source.file === background.file)) return
    const cause = path ? 'no such file' : 'a URL or network path is never read'
    report('background', `${background.file}: ${cause}; the terrain image is not shown`)
  })
  return { level, folder, heightImages, imported: false, warnings: [], problems, files: [...read.keys()] }
}

/** Brings a level's imported layers up to date and decodes its heightmaps. `level` stays the same if nothing changed. */
export function loadLevel(saved: Level, folder: string, read: FilesRead = new Map()): OpenedLevel {
  const { level, problems } = refreshImports(saved, folderAt(folder, read))
  const opened = withImages(level, folder, read)
  return { ...opened, problems: [...problems, ...opened.problems] }
}

/** Routes over flat ground would be wrong, so only the editor goes on without a heightmap. */
export function requireHeights({ problems }: Pick<OpenedLevel, 'problems'>): void {
  const lost = problems.find(({ part }) => part === 'heightmap')
  if (lost) throw new InputError(lost.message)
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
export function openLevelFile(
  path: string,
  options: ImportOptions = {},
  read: FilesRead = new Map(),
  onProgress?: FloorSearch['report'],
): OpenedLevel {
  const file = openFile(path, 'level', read)
  const folder = dirname(file.path)
  const opened = within(path, (): OpenedLevel => {
    if (isLevel(file, options)) return loadLevel(readLevel(decodeText(file.bytes)), folder, read)
    const loaded = readSource(file, options)
    const { level, report } = importLevel(loaded, options, onProgress)
    const { warnings = [] } = loaded.source
    const imported = { ...withImages(level, folder, read), imported: true, report, warnings }
    requireHeights(imported)
    return imported
  })
  return { ...opened, warnings: opened.warnings.map((warning) => `${path}: ${warning}`) }
}

/** The names of the levels in a file that holds several. None for any other, or for one that cannot be read. */
export function levelsInFile(path: string): string[] {
  try {
    const file = openFile(path, 'level', new Map())
    return (!isLevel(file, {}) && importFormatOf(file, {})?.listLevels?.(file)) || []
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    return []
  }
}
