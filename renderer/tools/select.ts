import { boxBetween } from '../../shared/level/edits/hit'
import { chooseRoute } from '../document/follow'
import { itemKey, type Item } from '../document/selection'
import { select, useDocument } from '../document/store'
import { dragging } from './dragging'
import { dragEnd, endUnder } from './ends'
import { frameOf, handleAt, handlesOf, type Handle } from './handles'
import { itemsInBox, itemsUnder } from './hit'
import { dragMarker, markerUnder } from './markers'
import { dragPoint, moveSelection, resizeSelection, rotateSelection } from './reshape'
import { useSketch, type Gesture, type PointerInput, type Tool } from './tool'

const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize']

function handleUnder({ point, pixel }: PointerInput): Handle | undefined {
  const { level, selection } = useDocument.getState()
  return handleAt(handlesOf(level, selection, pixel).handles, point, pixel)
}

function dragHandle(input: PointerInput, handle: Handle): Gesture | undefined {
  const { level, selection } = useDocument.getState()
  const frame = frameOf(level, selection)
  if (handle.kind === 'resize') return frame && resizeSelection(input, frame, handle.side)
  if (handle.kind === 'rotate') return frame && rotateSelection(input, frame)
  return dragPoint(input, handle.index, handle.kind === 'midpoint')
}

function dragMarquee(start: PointerInput, click: () => void): Gesture {
  const kept = start.shift ? useDocument.getState().selection : []
  const drag = (input: PointerInput): void => {
    const marquee = boxBetween(start.point, input.point)
    useSketch.setState({ marquee })
    select([...new Map([...kept, ...itemsInBox(marquee)].map((item) => [itemKey(item), item])).values()])
  }
  return dragging(start, 'Select', drag, click)
}

function toggle(item: Item): void {
  const { selection } = useDocument.getState()
  const others = selection.filter((each) => itemKey(each) !== itemKey(item))
  select(others.length < selection.length ? others : [...selection, item])
}

/** Before a context menu: what is under the pointer becomes the selection, unless it is part of it already. */
export function selectForMenu(input: PointerInput): void {
  const marker = markerUnder(input)
  const under = marker ? [marker.item] : itemsUnder(input)
  if (!includesAny(useDocument.getState().selection, under)) select(under.slice(-1))
}

function includesAny(selection: readonly Item[], items: readonly Item[]): boolean {
  const keys = new Set(items.map(itemKey))
  return selection.some((item) => keys.has(itemKey(item)))
}

export const selectTool: Tool = {
  label: 'Select',
  hint: 'Click or drag to select; Shift adds. Drag the handles to resize and rotate; Alt-click removes a point.',
  cursor(input) {
    const handle = handleUnder(input)
    if (handle?.kind !== 'resize')
      return handle || markerUnder(input) || endUnder(input, ['links', 'routes']) ? 'grab' : 'default'
    const { level, selection } = useDocument.getState()
    const angle =
      (Math.atan2(handle.side.y, handle.side.x) * 180) / Math.PI + (frameOf(level, selection)?.rotation ?? 0)
    return RESIZE_CURSORS[Math.round(angle / 45) & 3]
  },
  press(input) {
    const handle = handleUnder(input)
    if (handle) return dragHandle(input, handle)
    const { selection } = useDocument.getState()
    const marker = markerUnder(input)
    const grip = marker ? undefined : endUnder(input, ['links', 'routes'])
    const under: Item[] = marker ? [marker.item] : grip ? [{ kind: grip.kind, id: grip.id }] : itemsUnder(input)
    const top = under.at(-1)
    if (input.shift) return dragMarquee(input, () => top && toggle(top))
    if (!top) return dragMarquee(input, () => select([]))
    const isSelected = includesAny(selection, under)
    if (marker && !(isSelected && selection.length > 1)) return dragMarker(input, marker)
    if (grip && !(isSelected && selection.length > 1)) return dragEnd(input, grip)
    if (!isSelected) select([top])
    if (top.kind === 'routes') chooseRoute(top.id)
    return moveSelection(input, () => select([top]))
  },
}
