/** Turns the canvas's pointer, wheel and key events into camera moves and tool input. */
import { distance, type Point } from '../../shared/base/geometry'
import { openContextMenu } from '../commands/context-menu'
import type { Editor } from '../editor/editor'
import { cancelGesture } from '../editor/history'
import {
  activeTool,
  isToolBusy,
  movePointer,
  pressKey,
  pressPointer,
  releasePointer,
  toolStateOf,
} from '../tools/active-tool'
import { selectForMenu, selectTool } from '../tools/select'
import type { PointerInput } from '../tools/tool'
import type { Lens } from './lens'

const MIDDLE_BUTTON = 1
const RIGHT_BUTTON = 2
const DOUBLE_CLICK = { milliseconds: 400, pixels: 4 }
/** How much of a doubling one pixel of the wheel is worth. A pinch arrives as a slow wheel with Ctrl held. */
const ZOOM_RATE = { wheel: 1 / 360, pinch: 1 / 70 }

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>

const isInField = (): boolean => document.activeElement?.matches('input[type=text], input[type=search]') ?? false

/** Listens until the returned function is called. */
export function listenToCanvas(editor: Editor, element: HTMLElement, lens: Lens): () => void {
  /** In CSS pixels from the canvas's corner; none while the pointer is elsewhere. */
  let position: Point | undefined
  let held: { button: number; pointerId: number; pans: boolean } | undefined
  let isSpaceDown = false
  let lastPress = { x: 0, y: 0, time: -Infinity }

  /** A gesture that leaves the ground stays where it last was. */
  let lastSeen: ReturnType<Lens['look']>

  function inputAt(at: Point, keys: Modifiers, isPress = false): PointerInput | undefined {
    const isBusy = isToolBusy(editor)
    lastSeen = lens.look(at, { isPress, wantsGrip: !isBusy }) ?? (isBusy ? lastSeen : undefined)
    const modifiers = { shift: keys.shiftKey, alt: keys.altKey, ctrl: keys.ctrlKey || keys.metaKey }
    return lastSeen && { ...lastSeen, rightButton: held?.button === RIGHT_BUTTON, double: false, ...modifiers }
  }

  function locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = element.getBoundingClientRect()
    return (position = { x: clientX - left, y: clientY - top })
  }

  /** Tells the tool where the pointer is now, after it, the camera or a modifier key has moved. */
  function track(keys: Modifiers): void {
    const pans = held ? held.pans : isSpaceDown
    const input = position && !pans ? inputAt(position, keys) : undefined
    editor.pointer.setState({ input })
    if (pans) element.style.cursor = held ? 'grabbing' : 'grab'
    else if (input && isToolBusy(editor)) movePointer(editor, input)
    else element.style.cursor = input ? activeTool(editor).cursor(input) : 'default'
  }

  function onPress(event: PointerEvent): void {
    if (held || event.button > RIGHT_BUTTON) return
    const at = locate(event)
    element.focus()
    editor.camera.setState({ ringed: undefined })
    if (event.button === RIGHT_BUTTON && !activeTool(editor).usesBrush) return
    held = { button: event.button, pointerId: event.pointerId, pans: isSpaceDown || event.button === MIDDLE_BUTTON }
    element.setPointerCapture(event.pointerId)
    const isNear = distance(at, lastPress) <= DOUBLE_CLICK.pixels
    const double = isNear && event.timeStamp - lastPress.time <= DOUBLE_CLICK.milliseconds
    lastPress = { ...at, time: event.timeStamp }
    const input = !held.pans && inputAt(at, event, true)
    if (input) pressPointer(editor, { ...input, double })
    track(event)
  }

  function onMove(event: PointerEvent): void {
    if (held && held.pointerId !== event.pointerId) return
    const before = position
    const at = locate(event)
    // The keys belong to the canvas once the pointer is back on it, unless something is being typed.
    if (event.buttons === 0 && !isInField()) element.focus()
    if (held?.pans && before) lens.drag(at.x - before.x, at.y - before.y, event.shiftKey)
    track(event)
  }

  function onRelease(event: PointerEvent): void {
    if (event.button === RIGHT_BUTTON && !held && !isToolBusy(editor)) {
      const input = activeTool(editor) === selectTool && inputAt(locate(event), event, true)
      if (input) selectForMenu(editor, input)
      return openContextMenu(event.clientX, event.clientY)
    }
    if (held?.pointerId !== event.pointerId) return
    const input = !held.pans && inputAt(locate(event), event)
    if (input) releasePointer(editor, input)
    held = undefined
    track(event)
  }

  function onCancel(): void {
    if (held && !held.pans) cancelGesture(editor)
    held = undefined
  }

  function onLeave(event: PointerEvent): void {
    position = undefined
    track(event)
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault()
    const isPinch = event.ctrlKey && Math.abs(event.deltaY) < 50
    const at = locate(event)
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) lens.drag(-event.deltaX, 0, event.shiftKey)
    else lens.zoom(2 ** (-event.deltaY * (isPinch ? ZOOM_RATE.pinch : ZOOM_RATE.wheel)), at)
    track(event)
  }

  function onKey(event: KeyboardEvent): void {
    const { key } = event
    const isDown = event.type === 'keydown'
    const isMine = isDown && (event.target === element || event.target === document.body)
    // With two views open, both hear the key.
    if (isMine && !event.defaultPrevented && (key === 'Enter' || key === 'Backspace') && pressKey(editor, key))
      event.preventDefault()
    if (key === ' ') isSpaceDown = isMine
    // Alt alone would take the keyboard to the menu bar.
    if (key === 'Alt' && position) event.preventDefault()
    if (position && [' ', 'Shift', 'Alt', 'Control', 'Meta'].includes(key)) track(event)
  }

  function onContextMenu(event: MouseEvent): void {
    event.preventDefault()
    if (event.button === RIGHT_BUTTON || editor.document.getState().gesture) return
    const { left, top, width, height } = element.getBoundingClientRect()
    openContextMenu(left + (position?.x ?? width / 2), top + (position?.y ?? height / 2))
  }

  const listening = new AbortController()
  const { signal } = listening
  element.addEventListener('pointerdown', onPress, { signal })
  element.addEventListener('pointermove', onMove, { signal })
  element.addEventListener('pointerup', onRelease, { signal })
  element.addEventListener('pointercancel', onCancel, { signal })
  element.addEventListener('pointerleave', onLeave, { signal })
  element.addEventListener('wheel', onWheel, { signal, passive: false })
  element.addEventListener('contextmenu', onContextMenu, { signal })
  window.addEventListener('keydown', onKey, { signal, capture: true })
  window.addEventListener('keyup', onKey, { signal, capture: true })
  window.addEventListener('blur', () => (isSpaceDown = false), { signal })
  const stop = toolStateOf(editor).subscribe(({ tool }) => {
    const keys = { shiftKey: false, altKey: false, ctrlKey: false, metaKey: false }
    // Which nodes listen has yet to follow the tool.
    const input = position && inputAt(position, keys)
    if (input) element.style.cursor = tool.cursor({ ...input, grip: undefined })
  })
  return () => {
    listening.abort()
    stop()
  }
}
