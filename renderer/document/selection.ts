import type { Actor, Pickup } from '../../shared/level/actor-types'
import { floorIdOf } from '../../shared/level/edits/floors'
import type { Door, Floor, Layer, Level, Shape } from '../../shared/level/types'
import { chosenFloor, isHidden } from './view'

/** Shapes have no id, so they are named by their place. */
export interface ShapeItem {
  kind: 'shape'
  floor: string
  layer: string
  index: number
}

export interface NamedItem {
  kind: 'routes' | 'links' | 'doors' | 'actors' | 'pickups'
  id: string
}

/** Something that can be selected. */
export type Item = ShapeItem | NamedItem

export function itemKey(item: Item): string {
  return JSON.stringify(item.kind === 'shape' ? [item.floor, item.layer, item.index] : [item.kind, item.id])
}

export function shapeOf(level: Level, { floor, layer, index }: ShapeItem): Shape | undefined {
  return level.floors.find(({ id }) => id === floor)?.layers.find(({ id }) => id === layer)?.shapes[index]
}

/** Why paint on this layer would be unwanted or unseen. */
export function whyClosed(floor: Floor, layer: Layer): 'locked' | 'hidden' | 'disabled' | undefined {
  if (layer.locked || layer.imported) return 'locked'
  if (isHidden(floor.id, layer.id)) return 'hidden'
  return layer.enabled === false ? 'disabled' : undefined
}

/** What cannot be seen or changed is never selected. */
export function isWithinReach(level: Level, item: Item): boolean {
  if (item.kind !== 'shape') return level[item.kind].some(({ id }) => id === item.id)
  const floor = chosenFloor(level)
  const layer = floor.layers.find(({ id }) => id === item.layer)
  return floor.id === item.floor && layer?.shapes[item.index] !== undefined && !whyClosed(floor, layer)
}

/** Routes and links can lead from any floor to any other, and stay selected across them. */
export function isOnChosenFloor(level: Level, item: Item): boolean {
  if (item.kind === 'routes' || item.kind === 'links') return true
  const { id } = chosenFloor(level)
  if (item.kind === 'shape') return item.floor === id
  const things: (Door | Actor | Pickup)[] = level[item.kind]
  return things.some((thing) => thing.id === item.id && floorIdOf(level, 'at' in thing ? thing.at : thing) === id)
}
