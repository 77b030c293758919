import { InputError, quote, within } from '../../base/input-error'
import type { SourceFile } from '../source-file'
import { importLevel, type Imported } from './import-level'
import { isGuessing, namesIn, resolveMapping } from './mapping'
import { readSource } from './registry'
import type { ImportOptions } from './source'

/** Each map of a world as a level of its own, all with the same areas and agents. */
export function importEachLevel(file: SourceFile, options: ImportOptions): (Imported & { warnings: string[] })[] {
  const { levels, level: chosen } = readSource(file, { level: options.level }).source
  if (!levels) throw new InputError('holds one level only, so the output must be a file')
  const isOne = options.level !== undefined && levels.includes(chosen ?? '')
  const sources = (isOne ? [options.level] : levels).map((level) => readSource(file, { level }))
  const typed = sources.map(({ source }) => namesIn(source, options.map))
  const unknown = options.map?.filter((each) => !typed.some((names) => names?.includes(each)))
  // This throws, with the names that there are.
  if (unknown?.length) resolveMapping(sources[0].source, { map: unknown })
  const made = sources.map((loaded, at) =>
    within(`level ${quote(loaded.source.level ?? '')}`, () =>
      importLevel(loaded, { ...options, guess: isGuessing(options), map: typed[at] }),
    ),
  )
  const all = made.map(({ level }) => level)
  const areas = [...new Map(all.flatMap((level) => level.areas.map((area) => [area.id, area] as const))).values()]
  const { agents } = all.reduce((least, level) => (level.agents[0].radius < least.agents[0].radius ? level : least))
  return made.map(({ level, report }, at) => ({
    level: { ...level, areas, agents },
    report,
    warnings: sources[at].source.warnings ?? [],
  }))
}
