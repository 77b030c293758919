import { boxBetween } from '../../shared/level/edits/hit'
import { chooseRoute } from '../editor/choices'
import type { Editor } from '../editor/editor'
import { frameOf, type Frame } from '../editor/frame'
import { select } from '../editor/history'
import { itemKey, type Item } from '../editor/item'
import { chosenFloor } from '../editor/view'
import { dragging } from './dragging'
import { cursorOf, type Handle } from './handles'
import { itemsInBox, itemsUnder } from './hit'
import { dragMarker, markerUnder } from './markers'
import { dragPoint, moveSelection, resizeSelection, rotateSelection } from './reshape'
import { sketchOf, type Gesture, type Grip, type PointerInput, type Tool } from './tool'

function dragHandle(editor: Editor, input: PointerInput, handle: Handle): Gesture | undefined {
  const { level, selection } = editor.document.getState()
  const frame = frameOf(level, selection, chosenFloor(editor).id)
  if (handle.kind === 'resize') return frame && resizeSelection(editor, input, frame, handle.side)
  if (handle.kind === 'rotate') return frame && rotateSelection(editor, input, frame)
  return dragPoint(editor, input, handle.index, handle.kind === 'midpoint')
}

function dragMarquee(editor: Editor, start: PointerInput, click: () => void): Gesture {
  const kept = start.shift ? editor.document.getState().selection : []
  const drag = (input: PointerInput): void => {
    const marquee = boxBetween(start.point, input.point)
    sketchOf(editor).setState({ marquee })
    select(editor, [
      ...new Map([...kept, ...itemsInBox(editor, marquee)].map((item) => [itemKey(item), item])).values(),
    ])
  }
  return dragging(editor, start, 'Select', drag, click)
}

function toggle(editor: Editor, item: Item): void {
  const { selection } = editor.document.getState()
  const others = selection.filter((each) => itemKey(each) !== itemKey(item))
  select(editor, others.length < selection.length ? others : [...selection, item])
}

/** Before a context menu: what is under the pointer becomes the selection, unless it is part of it already. */
export function selectForMenu(editor: Editor, input: PointerInput): void {
  const under = itemsUnder(editor, input)
  if (!includesAny(editor.document.getState().selection, under)) select(editor, under.slice(-1))
}

function includesAny(selection: readonly Item[], items: readonly Item[]): boolean {
  const keys = new Set(items.map(itemKey))
  return selection.some((item) => keys.has(itemKey(item)))
}

export const selectTool: Tool = {
  label: 'Select',
  hint: 'Click or drag to select; Shift adds. Drag the handles to resize and rotate; Alt-click removes a point.',
  grips: ['handles', 'routes', 'links', 'doors', 'places', 'actors', 'pickups'],
  cursor: ({ grip }) => (grip?.kind === 'handle' ? grip.cursor : grip?.kind === 'marker' ? 'grab' : 'default'),
  press(editor, input) {
    if (input.grip?.kind === 'handle') return dragHandle(editor, input, input.grip.handle)
    const { selection } = editor.document.getState()
    const marker = markerUnder(input)
    const under = itemsUnder(editor, input)
    const top = under.at(-1)
    if (input.shift) return dragMarquee(editor, input, () => top && toggle(editor, top))
    if (!top) return dragMarquee(editor, input, () => select(editor, []))
    const isSelected = includesAny(selection, under)
    if (marker && !(isSelected && selection.length > 1)) return dragMarker(editor, input, marker)
    if (!isSelected) select(editor, [top])
    if (top.kind === 'routes') chooseRoute(editor, top.id)
    // Penalties and currents overlap the paint, so among them another click takes what lies below.
    const below = under.findIndex((item) => selection.length === 1 && itemKey(item) === itemKey(selection[0])) - 1
    const isStacked = below > -2 && under.some(({ kind }) => kind === 'penalties' || kind === 'currents')
    return moveSelection(editor, input, () => select(editor, [(isStacked && under.at(below)) || top]))
  },
}

export const handleGrip = (handle: Handle, frame: Frame): Grip => ({
  kind: 'handle',
  handle,
  cursor: cursorOf(handle, frame),
})
