/** Feeds the pointer and keys to the chosen tool, and holds its gesture. */
import { dismissNotice } from '../document/notice'
import { cancelGesture, select, useDocument } from '../document/store'
import { setView, useView } from '../document/view'
import { offerToRaiseBuriedPaint } from './buried-paint'
import { toolWithId, type ToolId } from './table'
import { useSketch, type Gesture, type GestureKey, type PointerInput, type Tool } from './tool'

let gesture: Gesture | undefined

export function activeTool(): Tool {
  return toolWithId(useView.getState().tool)
}

export function chooseTool(tool: ToolId): void {
  if (tool === useView.getState().tool) return
  cancelGesture()
  if (tool !== 'select') select([])
  setView({ tool })
}

export function pressPointer(input: PointerInput): void {
  dismissNotice()
  if (gesture) return gesture.press?.(input)
  const started = activeTool().press(input)
  // A first step that was refused has already ended it.
  gesture = useDocument.getState().gesture && started
}

export function movePointer(input: PointerInput): void {
  gesture?.move(input)
}

export function releasePointer(input: PointerInput): void {
  gesture?.release(input)
}

/** Whether a gesture took the key. */
export function pressKey(key: GestureKey): boolean {
  const take = gesture?.key
  take?.(key)
  return take !== undefined
}

export function isToolBusy(): boolean {
  return gesture !== undefined
}

export function useToolHint(): string {
  const tool = useView((view) => view.tool)
  return useSketch((sketch) => sketch.hint) ?? toolWithId(tool).hint
}

/** Ties the tools to the document, until the returned function is called. */
export function connectTools(): () => void {
  const stops = [
    useDocument.subscribe((state, previous) => {
      const isSameLevel = state.generation === previous.generation
      if (isSameLevel && (!previous.gesture || state.gesture === previous.gesture)) return
      gesture = undefined
      useSketch.setState({ strokeEnd: isSameLevel ? useSketch.getState().strokeEnd : undefined }, true)
      if (previous.gesture && state.past.at(-1) === previous.gesture) offerToRaiseBuriedPaint(previous.gesture.level)
    }),
    useView.subscribe((view, previous) => {
      if (view.floor === previous.floor) return
      if (gesture && !gesture.spansFloors) cancelGesture()
      useSketch.setState({ strokeEnd: undefined })
    }),
  ]
  return () => stops.forEach((stop) => stop())
}
