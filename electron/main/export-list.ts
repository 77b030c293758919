/** Keeps a level's exports on their agent and floor through renames. */
import { idAfter } from '../../shared/level/edits/ids'
import type { Level } from '../../shared/level/types'
import type { RememberedExport } from './settings'

const LISTS = [
  ['agent', 'agents'],
  ['floor', 'floors'],
] as const
const MOST_FORMER_NAMES = 20

/** The same list if nothing that it names was renamed between the two levels. */
export function followRenames(exports: RememberedExport[], before: Level, after: Level): RememberedExport[] {
  const followed = exports.map((given) =>
    LISTS.reduce((target, [key, list]) => {
      const id = target[key]
      const renamed = idAfter(id, before[list], after[list])
      if (id === undefined || renamed === undefined || renamed === id) return target
      return { ...target, [key]: renamed, formerly: [id, ...(target.formerly ?? [])].slice(0, MOST_FORMER_NAMES) }
    }, given),
  )
  return followed.some((target, index) => target !== exports[index]) ? followed : exports
}

/** For a level that has just been opened, which may lack a rename that was never saved. */
export function fitExports(exports: RememberedExport[], level: Level): RememberedExport[] {
  return exports.map((given) =>
    LISTS.reduce((target, [key, list]) => {
      const id = target[key]
      if (id === undefined) return target
      const present = [id, ...(target.formerly ?? [])].find((name) => level[list].some((each) => each.id === name))
      return present === undefined || present === id ? target : { ...target, [key]: present, formerly: [id] }
    }, given),
  )
}
