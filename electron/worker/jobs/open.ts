import { InputError } from '../../../shared/base/input-error'
import type { ImportOptions } from '../../../shared/formats/import/source'
import { whyNothingToWalk } from '../../../shared/formats/import/walkable'
import { backgroundKey } from '../../../shared/level/defaults'
import { parseLevel } from '../../../shared/level/read'
import { buildWorld } from '../../../shared/world/level-world'
import { backgroundReader } from '../../files/background'
import { fingerprintOf } from '../../files/fingerprint'
import type { FilesRead } from '../../files/folder'
import { loadLevel, openLevelFile, type OpenedLevel } from '../../files/open'
import type { Report } from './report'

export interface LoadedLevel extends OpenedLevel {
  backgrounds: ReadonlyMap<string, Uint8Array>
  /** Of the opened file's bytes. */
  fingerprint?: string
}

/** A level is still of use without its terrain image, so a bad one is only a warning. */
export function withBackgrounds(opened: OpenedLevel, report: Report): LoadedLevel {
  const backgrounds = new Map<string, Uint8Array>()
  const warnings = [...opened.warnings]
  const { floors } = opened.level
  const read = backgroundReader(opened.folder, opened.level)
  floors.forEach((floor, index) => {
    const file = backgroundKey(floor)
    if (file === undefined || backgrounds.has(file)) return
    report({ text: 'Reading terrain images', fraction: index / floors.length })
    try {
      backgrounds.set(
        file,
        read(floor, (warning) => warnings.push(warning)),
      )
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      const isKnown = opened.problems.some(
        (problem) =>
          (problem.floor === floor.id && problem.part === 'background') || problem.message.includes(error.message),
      )
      if (!isKnown) warnings.push(`${error.message}; the terrain image is not shown`)
    }
  })
  return { ...opened, backgrounds, warnings }
}

/** What the import dialog would have shown, for a file that was opened without it. */
function importHints({ report, level, heightImages }: OpenedLevel): string[] {
  if (!report) return []
  const hasNoBarrier = !report.hasBarrier && !report.heights
  const trouble = whyNothingToWalk(buildWorld(level, heightImages), report)
  return [
    ...(hasNoBarrier ? ['Nothing became a barrier. Choose what does with File > Change Import Mapping.'] : []),
    ...(report.otherLevels.length > 0
      ? ['This is the first of several levels. Choose another, or all, with File > Import.']
      : []),
    ...report.notes,
    ...(trouble ? [trouble] : []),
  ]
}

export function openFile({ path, options }: { path: string; options?: ImportOptions }, report: Report): LoadedLevel {
  report({ text: 'Reading the file' })
  const read: FilesRead = new Map()
  const opened = openLevelFile(path, options, read, report)
  const bytes = read.get(opened.files[0])
  if (!options) opened.warnings.push(...importHints(opened))
  return { ...withBackgrounds(opened, report), fingerprint: bytes && fingerprintOf(bytes) }
}

export function openRecovered({ level, folder }: { level: unknown; folder: string }, report: Report): LoadedLevel {
  report({ text: 'Reading the recovery copy' })
  return withBackgrounds(loadLevel(parseLevel(level), folder), report)
}
