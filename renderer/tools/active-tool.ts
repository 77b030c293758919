/** Feeds the pointer and keys to the chosen tool, and holds its gesture. */
import { editorStore, perEditor, type Editor } from '../editor/editor'
import { cancelGesture, select } from '../editor/history'
import { dismissNotice } from '../editor/notice'
import { selectTool } from './select'
import { sketchOf, type Gesture, type GestureKey, type PointerInput, type Tool } from './tool'

export const toolStateOf = editorStore<{ tool: Tool }>({ tool: selectTool })

/** A tool's gesture lives as long as the document's, and no longer than the floor that it began on is chosen. */
const heldOf = perEditor((editor) => {
  const held: { gesture?: Gesture } = {}
  const sketch = sketchOf(editor)
  editor.document.subscribe(({ gesture }, previous) => {
    if (!previous.gesture || gesture === previous.gesture) return
    held.gesture = undefined
    sketch.setState({ strokeEnd: sketch.getState().strokeEnd }, true)
  })
  editor.view.subscribe(({ floor }, previous) => {
    if (floor === previous.floor) return
    if (held.gesture && !held.gesture.spansFloors) cancelGesture(editor)
    sketch.setState({ strokeEnd: undefined })
  })
  return held
})

export const activeTool = (editor: Editor): Tool => toolStateOf(editor).getState().tool

export function chooseTool(editor: Editor, tool: Tool): void {
  if (tool === activeTool(editor)) return
  cancelGesture(editor)
  if (tool !== selectTool) select(editor, [])
  toolStateOf(editor).setState({ tool })
}

export function pressPointer(editor: Editor, input: PointerInput): void {
  dismissNotice(editor)
  const held = heldOf(editor)
  if (held.gesture) return held.gesture.press?.(input)
  const started = activeTool(editor).press(editor, input)
  // A first step that was refused has already ended it.
  held.gesture = editor.document.getState().gesture && started
}

export function movePointer(editor: Editor, input: PointerInput): void {
  heldOf(editor).gesture?.move(input)
}

export function releasePointer(editor: Editor, input: PointerInput): void {
  heldOf(editor).gesture?.release(input)
}

/** Whether a gesture took the key. */
export function pressKey(editor: Editor, key: GestureKey): boolean {
  const take = heldOf(editor).gesture?.key
  take?.(key)
  return take !== undefined
}

export const isToolBusy = (editor: Editor): boolean => heldOf(editor).gesture !== undefined

/** Whether a gesture is under way that a change of floor would cancel. */
export const keepsToFloor = (editor: Editor): boolean => isToolBusy(editor) && !heldOf(editor).gesture?.spansFloors
