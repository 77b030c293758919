import type { Pair } from '../../../shared/base/geometry'
import { toPair } from '../../../shared/level/edits/tidy'
import type { Editor } from '../../editor/editor'
import { addShape, targetFor, type Target } from '../../editor/edits/target-layer'
import { beginGesture, cancelGesture, commitGesture, updateGesture } from '../../editor/history'
import { notify } from '../../editor/notice'
import { placed } from '../../tools/snap'
import { sketchOf, type Gesture, type PointerInput, type Tool } from '../../tools/tool'

/** Pixels from the first or the last corner within which a click finishes the polygon. */
const CLOSING = 6

function drawPolygon(editor: Editor, start: PointerInput, target: Target, paint: string): Gesture {
  let corners = [toPair(placed(editor, start, 'corner'))]
  let pointer = corners[0]

  const show = (points: Pair[]): void => {
    sketchOf(editor).setState({ path: points })
    updateGesture(editor, (draft) => {
      if (points.length >= 3) addShape(draft, target, { type: 'polygon', paint, points })
    })
  }
  const finish = (): void => {
    if (corners.length < 3) return notify(editor, 'A polygon needs three corners. Click to add one, or press Esc.')
    show(corners)
    commitGesture(editor)
  }

  beginGesture(editor, 'Polygon', () => show(corners))
  sketchOf(editor).setState({ path: corners, hint: 'Click to add a corner. Enter finishes, Backspace takes one back.' })
  return {
    move(input) {
      pointer = toPair(placed(editor, input, 'corner'))
      show([...corners, pointer])
    },
    release: () => undefined,
    press(input) {
      pointer = toPair(placed(editor, input, 'corner'))
      const isAt = ([x, y]: Pair): boolean => Math.hypot(x - pointer[0], y - pointer[1]) <= CLOSING * input.pixel
      if (isAt(corners[0]) || isAt(corners[corners.length - 1])) {
        if (corners.length >= 3) finish()
        return
      }
      corners = [...corners, pointer]
      show(corners)
    },
    key(key) {
      if (key === 'Enter') return finish()
      corners = corners.slice(0, -1)
      if (corners.length === 0) cancelGesture(editor)
      else show([...corners, pointer])
    },
  }
}

export const polygonTool: Tool = {
  label: 'Polygon',
  hint: 'Click each corner in turn.',
  cursor: () => 'crosshair',
  press(editor, input) {
    const { paint } = editor.view.getState()
    const target = targetFor(editor, paint)
    return target && drawPolygon(editor, input, target, paint)
  },
}
