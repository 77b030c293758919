import type { Shape } from '../../shared/level/shape-types'
import type { Level } from '../../shared/level/types'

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
