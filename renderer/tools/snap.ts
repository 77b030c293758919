import type { Point } from '../../shared/base/geometry'
import { roundLength, tidy } from '../../shared/level/edits/tidy'
import type { Editor } from '../editor/editor'
import type { Pointer } from '../editor/state'

export function isSnapping(editor: Editor, input: Pointer): boolean {
  return editor.view.getState().snap !== input.ctrl
}

export function snapTo(editor: Editor, point: Point, to: 'corner' | 'centre'): Point {
  const { origin, cellSize } = editor.level
  const offset = to === 'centre' ? 0.5 : 0
  const snap = (value: number, start: number): number =>
    tidy(start + (Math.round((value - start) / cellSize - offset) + offset) * cellSize)
  return { x: snap(point.x, origin.x), y: snap(point.y, origin.y) }
}

/** The pointer's place as it goes into the level. */
export function placed(editor: Editor, input: Pointer, to: 'corner' | 'centre'): Point {
  if (isSnapping(editor, input)) return snapTo(editor, input.point, to)
  const { level } = editor
  return { x: roundLength(level, input.point.x), y: roundLength(level, input.point.y) }
}

export function wholeCells(editor: Editor, { x, y }: Point): Point {
  const { cellSize } = editor.level
  return { x: tidy(Math.round(x / cellSize) * cellSize), y: tidy(Math.round(y / cellSize) * cellSize) }
}

/** A snapped brush sits where it is exactly as many cells wide as its size. */
export function brushPoint(editor: Editor, input: Pointer): Point {
  return placed(editor, input, Math.round(editor.view.getState().brushSize) % 2 === 1 ? 'centre' : 'corner')
}

export const brushWidth = (editor: Editor): number => tidy(editor.view.getState().brushSize * editor.level.cellSize)
