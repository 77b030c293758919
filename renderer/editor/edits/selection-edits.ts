/** What commands and panels do to the selection, each as one undo step. */
import type { Point } from '../../../shared/base/geometry'
import { fittingLayerId } from '../../../shared/level/edits/layers'
import { moving, type Transform } from '../../../shared/level/edits/transform'
import type { Paint } from '../../../shared/level/shape-types'
import type { Level } from '../../../shared/level/types'
import type { Editor } from '../editor'
import { edit, interruptGesture } from '../history'
import type { Item } from '../item'
import { chosenFloor } from '../view'
import { grasp } from './erasures'
import { leavesLayer, removeItems, reorderItems, repaintItems, transformItems } from './items'
import { openLayer } from './target-layer'

export function editSelection(
  editor: Editor,
  label: string,
  change: (draft: Level, level: Level, items: readonly Item[]) => readonly Item[] | undefined,
): void {
  interruptGesture(editor)
  const { level, items, prepare } = grasp(editor.level, editor.document.getState().selection)
  edit(editor, label, (draft) => {
    prepare(draft)
    return change(draft, level, items) ?? items
  })
}

export function deleteSelection(editor: Editor, label = 'Delete'): void {
  editSelection(editor, label, (draft, level, items) => {
    removeItems(draft, level, items)
    return []
  })
}

export function repaintSelection(editor: Editor, paint: Paint): void {
  const isLeaving = editor.document
    .getState()
    .selection.some((item) => item.kind === 'shape' && leavesLayer(editor.level, item, paint))
  if (isLeaving && !openLayer(editor, fittingLayerId(paint))) return
  editSelection(editor, 'Repaint', (draft, level, items) => repaintItems(draft, level, items, paint))
}

export function reorderSelection(editor: Editor, label: string, steps: number): void {
  editSelection(editor, label, (draft, level, items) => reorderItems(draft, level, items, steps))
}

export function transformSelection(editor: Editor, label: string, transform: Transform): void {
  editSelection(
    editor,
    label,
    (draft, level, items) => void transformItems(draft, level, { items, floor: chosenFloor(editor).id }, transform),
  )
}

export function nudgeSelection(editor: Editor, cells: Point): void {
  const { cellSize } = editor.level
  transformSelection(editor, 'Nudge', moving({ x: cells.x * cellSize, y: cells.y * cellSize }))
}
