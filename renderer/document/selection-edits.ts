/** What commands and panels do to the selection, each as one undo step. */
import type { Point } from '../../shared/base/geometry'
import { fittingLayerId } from '../../shared/level/edits/layers'
import { centreOf, moving, type Transform } from '../../shared/level/edits/transform'
import type { Level, Paint } from '../../shared/level/types'
import { frameOf } from '../tools/handles'
import { wholeCells } from '../tools/snap'
import { pasteClip, type Clip } from './clipboard'
import { grasp } from './erasures'
import { leavesLayer, removeItems, reorderItems, repaintItems, transformItems } from './items'
import { usePointer } from './pointer'
import type { Item } from './selection'
import { currentLevel, edit, interruptGesture, useDocument } from './store'
import { openLayer } from './target-layer'
import { chosenFloor, useView } from './view'

let copied: Clip | undefined

export function editSelection(
  label: string,
  change: (draft: Level, level: Level, items: readonly Item[]) => readonly Item[] | undefined,
): void {
  interruptGesture()
  const { level, items, prepare } = grasp(currentLevel(), useDocument.getState().selection)
  edit(label, (draft) => {
    prepare(draft)
    return change(draft, level, items) ?? items
  })
}

export function deleteSelection(label = 'Delete'): void {
  editSelection(label, (draft, level, items) => {
    removeItems(draft, level, items)
    return []
  })
}

export function repaintSelection(paint: Paint): void {
  const isLeaving = useDocument.getState().selection.some((item) => item.kind === 'shape' && leavesLayer(item, paint))
  if (isLeaving && !openLayer(fittingLayerId(paint))) return
  editSelection('Repaint', (draft, level, items) => repaintItems(draft, level, items, paint))
}

export function reorderSelection(label: string, steps: number): void {
  editSelection(label, (draft, level, items) => reorderItems(draft, level, items, steps))
}

export function transformSelection(label: string, transform: Transform): void {
  editSelection(
    label,
    (draft, level, items) => void transformItems(draft, level, { items, floor: chosenFloor(level).id }, transform),
  )
}

export function nudgeSelection(cells: Point): void {
  const { cellSize } = currentLevel()
  transformSelection('Nudge', moving({ x: cells.x * cellSize, y: cells.y * cellSize }))
}

function clipOfSelection(): Clip {
  const { level, items } = grasp(currentLevel(), useDocument.getState().selection)
  return { level, floor: chosenFloor(level).id, items }
}

export function copySelection(): void {
  copied = clipOfSelection()
}

export function duplicateSelection(): void {
  const { cellSize } = currentLevel()
  pasteClip('Duplicate', clipOfSelection(), { x: 2 * cellSize, y: 2 * cellSize })
}

/** At the pointer, moved by whole cells, unless it is off the canvas or `inPlace` is set. False if nothing was copied. */
export function pasteCopy(inPlace: boolean): boolean {
  if (!copied) return false
  const frame = frameOf(copied.level, copied.items, copied.floor)
  const from = frame && centreOf(frame)
  const to = usePointer.getState().input?.point
  const offset = from && to && !inPlace ? wholeCells({ x: to.x - from.x, y: to.y - from.y }) : { x: 0, y: 0 }
  pasteClip('Paste', copied, offset, useView.getState().layer)
  return true
}
