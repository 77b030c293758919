import type { Editor } from '../editor/editor'
import { beginGesture, commitGesture } from '../editor/history'
import { isDrag, type Gesture, type PointerInput } from './tool'

/** Begins a gesture that calls `drag` once the pointer has left the spot, or `click` if it never does. */
export function dragging(
  editor: Editor,
  start: PointerInput,
  label: string,
  drag: Gesture['move'],
  click?: () => void,
): Gesture {
  let dragged = false
  const move = (input: PointerInput): void => {
    dragged ||= isDrag(start, input)
    if (dragged) drag(input)
  }
  beginGesture(editor, label)
  return {
    move,
    release(input) {
      move(input)
      commitGesture(editor)
      if (!dragged) click?.()
    },
  }
}
