import { renameActor } from '../../../shared/level/edits/actors'
import { renameDoor } from '../../../shared/level/edits/doors'
import { renameItem, setOptional } from '../../../shared/level/edits/ids'
import { renamePlace } from '../../../shared/level/edits/places'
import type { Level } from '../../../shared/level/types'
import { listOfItem, thingOf, type Item } from '../item'

/** Renames anything that can be selected, with all that refers to it. Returns the item as it is then. */
export function renameThing(draft: Level, item: Item, name: string): Item {
  if ('index' in item) {
    setOptional(thingOf(draft, item) ?? {}, 'name', name || undefined)
    return item
  }
  const rename = { actors: renameActor, doors: renameDoor, places: renamePlace }[item.kind as string]
  return { ...item, id: rename ? rename(draft, item.id, name) : renameItem(listOfItem(draft, item), item.id, name) }
}
