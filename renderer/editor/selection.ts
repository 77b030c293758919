import type { Actor, Pickup } from '../../shared/level/actor-types'
import { floorIdOf } from '../../shared/level/edits/floors'
import type { Door, Floor, Layer, Level } from '../../shared/level/types'
import type { Editor } from './editor'
import type { Item } from './item'
import { floorOr, isHidden } from './view'

/** Why paint on this layer would be unwanted or unseen. */
export function whyClosed(editor: Editor, floor: Floor, layer: Layer): 'locked' | 'hidden' | 'disabled' | undefined {
  if (layer.locked || layer.imported) return 'locked'
  if (isHidden(editor.view.getState(), floor.id, layer.id)) return 'hidden'
  return layer.enabled === false ? 'disabled' : undefined
}

/** What cannot be seen or changed is never selected. */
export function isWithinReach(editor: Editor, level: Level, item: Item): boolean {
  if (item.kind !== 'shape') return level[item.kind].some(({ id }) => id === item.id)
  const floor = floorOr(level, editor.view.getState().floor)
  const layer = floor.layers.find(({ id }) => id === item.layer)
  return floor.id === item.floor && layer?.shapes[item.index] !== undefined && !whyClosed(editor, floor, layer)
}

/** Routes and links can lead from any floor to any other, and stay selected across them. */
export function isOnChosenFloor(editor: Editor, level: Level, item: Item): boolean {
  if (item.kind === 'routes' || item.kind === 'links') return true
  const { id } = floorOr(level, editor.view.getState().floor)
  if (item.kind === 'shape') return item.floor === id
  const things: (Door | Actor | Pickup)[] = level[item.kind]
  return things.some((thing) => thing.id === item.id && floorIdOf(level, 'at' in thing ? thing.at : thing) === id)
}
