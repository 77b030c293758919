import type { Paint } from '../../../shared/level/shape-types'
import type { Editor } from '../../editor/editor'
import { offeredPenalties } from '../../editor/edits/ink'
import { repaintSelection } from '../../editor/edits/selection-edits'
import { setView } from '../../editor/view'
import { activeTool } from '../../tools/active-tool'
import { selectTool } from '../../tools/select'

/** In cells. */
export const BRUSH_SIZES = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64, 96, 128, 192, 256, 512, 1024]

/** With the select tool, the selected shapes take it too. */
export function choosePaint(editor: Editor, paint: Paint): void {
  setView(editor, { paint, penalty: undefined })
  if (activeTool(editor) === selectTool) repaintSelection(editor, paint)
}

export function stepBrushSize(editor: Editor, direction: 1 | -1): void {
  const { brushSize } = editor.view.getState()
  const next =
    direction > 0 ? BRUSH_SIZES.find((size) => size > brushSize) : BRUSH_SIZES.findLast((size) => size < brushSize)
  if (next) setView(editor, { brushSize: next })
}

export function chooseNextPenalty(editor: Editor): void {
  const ids = offeredPenalties(editor.level).map(({ id }) => id)
  setView(editor, { penalty: ids[(ids.indexOf(editor.view.getState().penalty ?? '') + 1) % ids.length] })
}
