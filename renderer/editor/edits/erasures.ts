/** Erasures are never selected: each goes wherever the shape that it erased goes. */
import { withId } from '../../../shared/level/edits/ids'
import { erasuresOf, isErasure } from '../../../shared/level/erasures'
import { gridOf } from '../../../shared/level/grid'
import type { Shape } from '../../../shared/level/shape-types'
import type { Layer, Level } from '../../../shared/level/types'
import { attachLooseErasures, eraseFrom } from '../../../shared/surface/erasing'
import type { Item, ShapeItem } from '../item'

export function layerOf(level: Level, { floor, layer }: Pick<ShapeItem, 'floor' | 'layer'>): Layer {
  return withId(withId(level.floors, floor).layers, layer)
}

/** Each shape is followed by its erasures. */
export function withErasures<Each extends Item>(level: Level, items: readonly Each[]): Each[] {
  return items.flatMap((item) => {
    if (item.kind !== 'shape') return item
    const erasures = erasuresOf(layerOf(level, item).shapes, item.index)
    return [item, ...erasures.map((_, offset) => ({ ...item, index: item.index + 1 + offset }))]
  })
}

/** What is selected, in a level in which it can be moved. */
export interface Grasp {
  level: Level
  items: readonly Item[]
  /** Makes a draft of the level that this came from like `level`. */
  prepare(draft: Level): void
}

const paintedIndexes = (shapes: readonly Shape[]): number[] =>
  shapes.flatMap((shape, index) => (isErasure(shape) ? [] : index))

/** A file may hold erasures that clear a whole layer. They are given to their shapes when one of those is first edited. */
export function grasp(level: Level, items: readonly Item[]): Grasp {
  const shapeItems = items.filter((item) => item.kind === 'shape')
  const changes = [...new Map(shapeItems.map((item) => [item.layer, item])).values()].flatMap((place) => {
    const before = layerOf(level, place).shapes
    const shapes = attachLooseErasures(gridOf(level), before)
    if (shapes === before) return []
    const after = paintedIndexes(shapes)
    return { place, shapes, indexes: new Map(paintedIndexes(before).map((index, rank) => [index, after[rank]])) }
  })
  const prepare = (draft: Level): void => {
    for (const { place, shapes } of changes) layerOf(draft, place).shapes = [...shapes]
  }
  if (changes.length === 0) return { level, items, prepare }
  const floors = level.floors.map((floor) => ({ ...floor, layers: floor.layers.map((layer) => ({ ...layer })) }))
  const prepared = { ...level, floors }
  prepare(prepared)
  const moved = (item: ShapeItem): number =>
    changes.find(({ place }) => place.layer === item.layer)?.indexes.get(item.index) ?? item.index
  return {
    level: prepared,
    items: items.map((item) => (item.kind === 'shape' ? { ...item, index: moved(item) } : item)),
    prepare,
  }
}

/** Cuts an erasure from the shapes of these layers of one floor. */
export function erase(draft: Level, level: Level, floor: string, layers: readonly Layer[], erasure: Shape): void {
  for (const { id: layer, shapes } of layers) {
    const left = eraseFrom(gridOf(level), shapes, erasure)
    if (left !== shapes) layerOf(draft, { floor, layer }).shapes = [...left]
  }
}
