import type { Pair } from '../../shared/base/geometry'
import { simplifyPath } from '../../shared/level/edits/simplify'
import { toPair } from '../../shared/level/edits/tidy'
import type { StrokeOutline } from '../../shared/level/shape-types'
import type { Level } from '../../shared/level/types'
import type { Editor } from '../editor/editor'
import { beginGesture, commitGesture, updateGesture } from '../editor/history'
import { brushPoint, brushWidth } from './snap'
import { sketchOf, type Gesture, type PointerInput } from './tool'

/** Pixels that a finished stroke may stray from the pointer's path: a little more than a mouse's own rounding. */
const TOLERANCE = 0.75

export interface StrokeUse {
  label: string
  apply: (draft: Level, stroke: StrokeOutline, finished: boolean) => void
  after?: (stroke: StrokeOutline) => void
}

/** The gesture of the brush, the eraser and the current. */
export function drawStroke(editor: Editor, start: PointerInput, { label, apply, after }: StrokeUse): Gesture {
  const width = brushWidth(editor)
  const { strokeEnd } = sketchOf(editor).getState()
  let points: Pair[] = start.shift && strokeEnd ? [strokeEnd] : []

  const move = (input: PointerInput): void => {
    const next = toPair(brushPoint(editor, input))
    const last = points.at(-1)
    if (last?.[0] === next[0] && last[1] === next[1]) return
    points = [...points, next]
    updateGesture(editor, (draft) => apply(draft, { type: 'stroke', width, points }, false))
  }

  beginGesture(editor, label, () =>
    updateGesture(editor, (draft) => apply(draft, { type: 'stroke', width, points }, true)),
  )
  move(start)
  return {
    move,
    release(input) {
      move(input)
      const tolerance = Math.min(TOLERANCE * input.pixel, width / 4)
      const stroke: StrokeOutline = { type: 'stroke', width, points: simplifyPath(points, tolerance) }
      updateGesture(editor, (draft) => apply(draft, stroke, true))
      commitGesture(editor)
      sketchOf(editor).setState({ strokeEnd: points.at(-1) })
      after?.(stroke)
    },
  }
}
