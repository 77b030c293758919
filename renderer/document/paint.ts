import { BARRIER } from '../../shared/level/defaults'
import type { Level, Paint } from '../../shared/level/types'
import { repaintSelection } from './selection-edits'
import { setView, useView } from './view'

/** In cells. */
export const BRUSH_SIZES = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 48, 64, 96, 128, 192, 256, 512, 1024]

/** In the order of the cell values. */
export function paintsOfLevel({ areas }: Pick<Level, 'areas'>): Paint[] {
  return [BARRIER, ...areas.map(({ id }) => id)]
}

/** With the select tool, the selected shapes take it too. */
export function choosePaint(paint: Paint): void {
  setView({ paint })
  if (useView.getState().tool === 'select') repaintSelection(paint)
}

export function stepBrushSize(direction: 1 | -1): void {
  const { brushSize } = useView.getState()
  const next =
    direction > 0 ? BRUSH_SIZES.find((size) => size > brushSize) : BRUSH_SIZES.findLast((size) => size < brushSize)
  if (next) setView({ brushSize: next })
}
