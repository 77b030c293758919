import type { Actor, Pickup } from '../../shared/level/actor-types'
import { floorIdOf } from '../../shared/level/edits/floors'
import type { Shape } from '../../shared/level/shape-types'
import type { Door, Floor, Layer, Level, NamedPlace } from '../../shared/level/types'
import type { Editor } from './editor'
import { isItemHidden } from './hiding'
import { shapeOf, thingOf, type Item, type ShapeItem } from './item'
import { floorOr, isHidden } from './view'
import type { ViewState } from './view-state'

/** Why paint on this layer would be unwanted or unseen. */
export function reasonClosed(
  view: Pick<ViewState, 'hidden'>,
  floor: Floor,
  layer: Layer,
): 'locked' | 'hidden' | 'disabled' | undefined {
  if (layer.locked || layer.imported) return 'locked'
  if (isHidden(view, floor.id, layer.id)) return 'hidden'
  return layer.enabled === false ? 'disabled' : undefined
}

export const whyClosed = (editor: Editor, floor: Floor, layer: Layer): ReturnType<typeof reasonClosed> =>
  reasonClosed(editor.view.getState(), floor, layer)

/** What cannot be seen or changed is never selected. */
export function isWithinReach(editor: Editor, level: Level, item: Item): boolean {
  if (isItemHidden(editor.view.getState(), level, item)) return false
  if (item.kind !== 'shape') return thingOf(level, item) !== undefined
  const floor = floorOr(level, editor.view.getState().floor)
  const layer = floor.layers.find(({ id }) => id === item.layer)
  return floor.id === item.floor && layer?.shapes[item.index] !== undefined && !whyClosed(editor, floor, layer)
}

/** Routes and links can lead from any floor to any other, and stay selected across them. */
export function isOnChosenFloor(editor: Editor, level: Level, item: Item): boolean {
  if (item.kind === 'routes' || item.kind === 'links') return true
  const { id } = floorOr(level, editor.view.getState().floor)
  if ('floor' in item) return item.floor === id
  const things: (Door | NamedPlace | Actor | Pickup)[] = level[item.kind]
  return things.some((thing) => thing.id === item.id && floorIdOf(level, 'at' in thing ? thing.at : thing) === id)
}

/** Shapes are selected by their place in their layer, which an edit of the shapes before them shifts. */
export function selectionAfter(selection: readonly Item[], before: Level, after: Level): readonly Item[] {
  const shapesIn = (level: Level, item: ShapeItem): Shape[] =>
    level.floors.find(({ id }) => id === item.floor)?.layers.find(({ id }) => id === item.layer)?.shapes ?? []
  const hasShifted = (item: Item): item is ShapeItem =>
    item.kind === 'shape' && shapeOf(before, item) !== shapeOf(after, item)
  if (!selection.some(hasShifted)) return selection
  const places = new Map<Shape[], Map<Shape, number>>()
  return selection.flatMap((item): Item[] => {
    if (!hasShifted(item)) return [item]
    const [earlier, later] = [shapesIn(before, item), shapesIn(after, item)]
    const placeOf = places.get(later) ?? new Map(later.map((shape, index) => [shape, index]))
    places.set(later, placeOf)
    // One that is not found was changed where it stands, unless shapes came or went.
    const index = placeOf.get(earlier[item.index]) ?? (earlier.length === later.length ? item.index : undefined)
    return index === undefined ? [] : [{ ...item, index }]
  })
}
