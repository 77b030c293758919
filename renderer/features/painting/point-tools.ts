import type { Pair } from '../../../shared/base/geometry'
import { toPair } from '../../../shared/level/edits/tidy'
import type { Outline } from '../../../shared/level/shape-types'
import type { Editor } from '../../editor/editor'
import { chosenInk, type Ink } from '../../editor/edits/ink'
import { beginGesture, cancelGesture, commitGesture, updateGesture } from '../../editor/history'
import { notify } from '../../editor/notice'
import { brushWidth, placed } from '../../tools/snap'
import { sketchOf, type Gesture, type PointerInput, type Tool } from '../../tools/tool'

/** Pixels from the first or the last corner within which a click finishes the shape. */
const CLOSING = 6

interface Clicked {
  label: string
  least: number
  /** Said when there are fewer points than that. */
  tooFew: string
  outlineOf: (points: Pair[]) => Outline
}

/** The gesture of a shape whose points are clicked one by one. */
function clickPoints(
  editor: Editor,
  start: PointerInput,
  ink: Ink,
  { label, least, tooFew, outlineOf }: Clicked,
): Gesture {
  let corners = [toPair(placed(editor, start, 'corner'))]
  let pointer = corners[0]

  const show = (points: Pair[]): void => {
    sketchOf(editor).setState({ path: points })
    updateGesture(editor, (draft) => {
      if (points.length >= least) ink(draft, outlineOf(points))
    })
  }
  const finish = (): void => {
    if (corners.length < least) return notify(editor, `${tooFew} Click to add one, or press Esc.`)
    show(corners)
    commitGesture(editor)
  }

  beginGesture(editor, label, () => show(corners))
  sketchOf(editor).setState({ path: corners, hint: 'Click to add a point. Enter finishes, Backspace takes one back.' })
  return {
    move(input) {
      pointer = toPair(placed(editor, input, 'corner'))
      show([...corners, pointer])
    },
    release: () => undefined,
    press(input) {
      pointer = toPair(placed(editor, input, 'corner'))
      const isAt = ([x, y]: Pair): boolean => Math.hypot(x - pointer[0], y - pointer[1]) <= CLOSING * input.pixel
      if ((outlineOf(corners).type === 'polygon' && isAt(corners[0])) || isAt(corners[corners.length - 1])) {
        if (corners.length >= least) finish()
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
  hint: 'Click each corner in turn. Shift with the first click makes it a smooth curve.',
  cursor: () => 'crosshair',
  press(editor, input) {
    const ink = chosenInk(editor)
    const tooFew = 'A polygon needs three corners.'
    return (
      ink &&
      clickPoints(editor, input, ink, {
        label: 'Polygon',
        least: 3,
        tooFew,
        outlineOf: (points) => ({ type: 'polygon', points, ...(input.shift && { curved: true }) }),
      })
    )
  },
}

export const curveTool: Tool = {
  label: 'Curve',
  hint: 'Click the points of a road or a river, and press Enter. Drag them later with the select tool.',
  cursor: () => 'crosshair',
  usesWidth: true,
  press(editor, input) {
    const ink = chosenInk(editor)
    const outlineOf = (points: Pair[]): Outline => ({ type: 'stroke', width: brushWidth(editor), curved: true, points })
    return (
      ink &&
      clickPoints(editor, input, ink, { label: 'Curve', least: 2, tooFew: 'A curve needs two points.', outlineOf })
    )
  },
}
