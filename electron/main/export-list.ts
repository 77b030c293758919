/** Keeps a level's exports on their agent and floor through renames, whether or not those are ever saved. */
import { idAfter } from '../../shared/level/edits/ids'
import type { Level } from '../../shared/level/types'
import type { RememberedExport } from './settings'

const LISTS = [
  ['agent', 'agents'],
  ['floor', 'floors'],
] as const

/** The same list if nothing that it names was renamed between the two levels. */
export function withRenames(exports: RememberedExport[], before: Level, after: Level): RememberedExport[] {
  const renamed = exports.map((given) =>
    LISTS.reduce((target, [key, list]) => {
      const id = idAfter(target[key], before[list], after[list])
      if (id === undefined || id === target[key]) return target
      return { ...target, [key]: id, inFile: { [key]: target[key], ...target.inFile } }
    }, given),
  )
  return renamed.some((target, index) => target !== exports[index]) ? renamed : exports
}

/** For a level that has just been saved. */
export const asSaved = (exports: RememberedExport[]): RememberedExport[] =>
  exports.map((target) => ({ ...target, inFile: undefined }))

/** For a level that is read from its file, which lacks the renames since it was last saved. */
export const asInFile = (exports: RememberedExport[]): RememberedExport[] =>
  exports.map(({ inFile, ...target }) => ({ ...target, ...inFile }))
