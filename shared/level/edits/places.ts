import { tiablePlaces } from '../ties'
import type { Level } from '../types'
import { renameItem } from './ids'

export function renamePlace(level: Level, from: string, name: string): string {
  const to = renameItem(level.places, from, name)
  for (const [, end] of tiablePlaces(level)) if (end.place === from) end.place = to
  return to
}

/** What was tied to these places stays where it is. */
export function untiePlaces(level: Level, ids: ReadonlySet<string>): void {
  for (const [, end] of tiablePlaces(level)) if (end.place !== undefined && ids.has(end.place)) delete end.place
}
