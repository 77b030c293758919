import type { Point } from '../../shared/base/geometry'
import { roundLength, tidy } from '../../shared/level/edits/tidy'
import { currentLevel } from '../document/store'
import { useView } from '../document/view'
import type { PointerInput } from './tool'

export function isSnapping(input: PointerInput): boolean {
  return useView.getState().snap !== input.ctrl
}

export function snapTo(point: Point, to: 'corner' | 'centre'): Point {
  const { origin, cellSize } = currentLevel()
  const offset = to === 'centre' ? 0.5 : 0
  const snap = (value: number, start: number): number =>
    tidy(start + (Math.round((value - start) / cellSize - offset) + offset) * cellSize)
  return { x: snap(point.x, origin.x), y: snap(point.y, origin.y) }
}

/** The pointer's place as it goes into the level. */
export function placed(input: PointerInput, to: 'corner' | 'centre'): Point {
  if (isSnapping(input)) return snapTo(input.point, to)
  const level = currentLevel()
  return { x: roundLength(level, input.point.x), y: roundLength(level, input.point.y) }
}

export function wholeCells({ x, y }: Point): Point {
  const { cellSize } = currentLevel()
  return { x: tidy(Math.round(x / cellSize) * cellSize), y: tidy(Math.round(y / cellSize) * cellSize) }
}

/** A snapped brush sits where it is exactly as many cells wide as its size. */
export function brushPoint(input: PointerInput): Point {
  return placed(input, Math.round(useView.getState().brushSize) % 2 === 1 ? 'centre' : 'corner')
}
