import type { Level } from '../types'
import { renameItem, setEntry, withKeyReplaced } from './ids'

export function renameDoor(level: Level, from: string, name: string): string {
  const to = renameItem(level.doors, from, name)
  for (const route of level.routes) if (route.doors) route.doors = withKeyReplaced(route.doors, from, to)
  return to
}

/** After doors are removed, routes have no more to say of them. */
export function forgetMissingDoors(level: Level): void {
  const ids = new Set(level.doors.map(({ id }) => id))
  for (const route of level.routes) {
    for (const id of Object.keys(route.doors ?? {})) if (!ids.has(id)) setEntry(route, 'doors', id, undefined)
  }
}
