/** Single things that the designer has put out of sight. Like a hidden layer, they still count for routes and exports. */
import type { PenaltyShape, Shape } from '../../shared/level/shape-types'
import type { Level } from '../../shared/level/types'
import type { Editor } from './editor'
import { itemKey, thingOf, type Item } from './item'
import { isHidden, setView } from './view'
import type { ViewState } from './view-state'

/** A shape has no id, and its place shifts, so it is known by itself. Nothing can change it while it is hidden. */
function markOf(level: Level, item: Item): string | object | undefined {
  return 'index' in item ? thingOf(level, item) : itemKey(item)
}

export function isItemHidden({ hiddenItems, hiddenShapes }: ViewState, level: Level, item: Item): boolean {
  if (hiddenItems.length + hiddenShapes.size === 0) return false
  const mark = markOf(level, item)
  return typeof mark === 'string' ? hiddenItems.includes(mark) : mark !== undefined && hiddenShapes.has(mark)
}

export function setItemHidden(editor: Editor, item: Item, hides: boolean): void {
  const { hiddenItems, hiddenShapes } = editor.view.getState()
  const mark = markOf(editor.level, item)
  const toggled = <Mark>(marks: Iterable<Mark>, one: Mark): Mark[] => [
    ...[...marks].filter((each) => each !== one),
    ...(hides ? [one] : []),
  ]
  if (typeof mark === 'string') setView(editor, { hiddenItems: toggled(hiddenItems, mark) })
  else if (mark) setView(editor, { hiddenShapes: new Set(toggled(hiddenShapes, mark)) })
  editor.document.setState(({ selection }) => ({
    selection: selection.filter((each) => itemKey(each) !== itemKey(item)),
  }))
}

/** The level as the canvas paints it. */
export function withoutHidden(view: ViewState, level: Level): Level {
  const { hidden, hiddenItems, hiddenShapes } = view
  if (hidden.length + hiddenItems.length + hiddenShapes.size === 0) return level
  const shownOf = <Holder extends { shapes: (Shape | PenaltyShape)[] }>(holder: Holder): Holder => {
    let isShown = true
    // An attached erasure goes with the shape before it.
    const shapes = holder.shapes.filter(
      (shape) => (isShown = 'erasesPrevious' in shape && shape.erasesPrevious ? isShown : !hiddenShapes.has(shape)),
    )
    return shapes.length === holder.shapes.length ? holder : { ...holder, shapes }
  }
  const floors = level.floors.map((floor) => ({
    ...floor,
    layers: floor.layers.filter((layer) => !isHidden(view, floor.id, layer.id)).map(shownOf),
    penalties: floor.penalties?.map(shownOf),
    currents: floor.currents?.filter(({ id }) => !isItemHidden(view, level, { kind: 'currents', floor: floor.id, id })),
  }))
  return { ...level, floors }
}
