import { centreOf } from '../../../shared/level/edits/transform'
import type { Editor } from '../../editor/editor'
import { grasp } from '../../editor/edits/erasures'
import { frameOf } from '../../editor/frame'
import { chosenFloor } from '../../editor/view'
import { wholeCells } from '../../tools/snap'
import { pasteClip, type Clip } from './clipboard'

let copied: Clip | undefined

function clipOfSelection(editor: Editor): Clip {
  const { level, items } = grasp(editor.level, editor.document.getState().selection)
  return { level, floor: chosenFloor(editor).id, items }
}

export function copySelection(editor: Editor): void {
  copied = clipOfSelection(editor)
}

export function duplicateSelection(editor: Editor): void {
  const { cellSize } = editor.level
  pasteClip(editor, 'Duplicate', clipOfSelection(editor), { x: 2 * cellSize, y: 2 * cellSize })
}

/** At the pointer, moved by whole cells, unless it is off the canvas or `inPlace` is set. False if nothing was copied. */
export function pasteCopy(editor: Editor, inPlace: boolean): boolean {
  if (!copied) return false
  const frame = frameOf(copied.level, copied.items, copied.floor)
  const from = frame && centreOf(frame)
  const to = editor.pointer.getState().input?.point
  const offset = from && to && !inPlace ? wholeCells(editor, { x: to.x - from.x, y: to.y - from.y }) : { x: 0, y: 0 }
  pasteClip(editor, 'Paste', copied, offset, editor.view.getState().layer)
  return true
}
