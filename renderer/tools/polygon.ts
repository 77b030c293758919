import type { Pair } from '../../shared/base/geometry'
import { toPair } from '../../shared/level/edits/tidy'
import { notify } from '../document/notice'
import { beginGesture, cancelGesture, commitGesture, updateGesture } from '../document/store'
import { addShape, targetFor, type Target } from '../document/target-layer'
import { useView } from '../document/view'
import { placed } from './snap'
import { useSketch, type Gesture, type PointerInput, type Tool } from './tool'

/** Pixels from the first or the last corner within which a click finishes the polygon. */
const CLOSING = 6

function drawPolygon(start: PointerInput, target: Target, paint: string): Gesture {
  let corners = [toPair(placed(start, 'corner'))]
  let pointer = corners[0]

  const show = (points: Pair[]): void => {
    useSketch.setState({ path: points })
    updateGesture((draft) => {
      if (points.length >= 3) addShape(draft, target, { type: 'polygon', paint, points })
    })
  }
  const finish = (): void => {
    if (corners.length < 3) return notify('A polygon needs three corners. Click to add one, or press Esc.')
    show(corners)
    commitGesture()
  }

  beginGesture('Polygon', () => show(corners))
  useSketch.setState({ path: corners, hint: 'Click to add a corner. Enter finishes, Backspace takes one back.' })
  return {
    move(input) {
      pointer = toPair(placed(input, 'corner'))
      show([...corners, pointer])
    },
    release: () => undefined,
    press(input) {
      pointer = toPair(placed(input, 'corner'))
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
      if (corners.length === 0) cancelGesture()
      else show([...corners, pointer])
    },
  }
}

export const polygon: Tool = {
  label: 'Polygon',
  hint: 'Click each corner in turn.',
  cursor: () => 'crosshair',
  press(input) {
    const { paint } = useView.getState()
    const target = targetFor(paint)
    return target && drawPolygon(input, target, paint)
  },
}
