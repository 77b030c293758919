import { beginGesture, commitGesture } from '../document/store'
import { isDrag, type Gesture, type PointerInput } from './tool'

/** Begins a gesture that calls `drag` once the pointer has left the spot, or `click` if it never does. */
export function dragging(start: PointerInput, label: string, drag: Gesture['move'], click?: () => void): Gesture {
  let dragged = false
  const move = (input: PointerInput): void => {
    dragged ||= isDrag(start, input)
    if (dragged) drag(input)
  }
  beginGesture(label)
  return {
    move,
    release(input) {
      move(input)
      commitGesture()
      if (!dragged) click?.()
    },
  }
}
