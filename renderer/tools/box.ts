import type { Box } from '../../shared/base/geometry'
import { boxBetween } from '../../shared/level/edits/hit'
import { tidy } from '../../shared/level/edits/tidy'
import type { Level } from '../../shared/level/types'
import type { Editor } from '../editor/editor'
import { formatNumber } from '../editor/format'
import { updateGesture } from '../editor/history'
import type { Item } from '../editor/item'
import { dragging } from './dragging'
import { placed, snapTo } from './snap'
import { sketchOf, type Gesture, type PointerInput } from './tool'

function draggedBox(editor: Editor, start: PointerInput, input: PointerInput): Box {
  const from = placed(editor, { ...input, point: start.point }, 'corner')
  const to = placed(editor, input, 'corner')
  let across = to.x - from.x
  let down = to.y - from.y
  if (input.shift) {
    const side = Math.max(Math.abs(across), Math.abs(down))
    across = across < 0 ? -side : side
    down = down < 0 ? -side : side
  }
  const first = input.alt ? { x: from.x - across, y: from.y - down } : from
  const box = boxBetween(first, { x: from.x + across, y: from.y + down })
  // A box with no thickness would take no cell, so a straight drag takes the cells that it runs through.
  const { cellSize } = editor.level
  const cell = snapTo(editor, start.point, 'centre')
  return {
    x: tidy(box.width > 0 ? box.x : cell.x - cellSize / 2),
    y: tidy(box.height > 0 ? box.y : cell.y - cellSize / 2),
    width: tidy(box.width || cellSize),
    height: tidy(box.height || cellSize),
  }
}

/** The gesture that drags out a box. A click makes nothing, and calls `onClick`. */
export function drawBox(
  editor: Editor,
  start: PointerInput,
  label: string,
  apply: (draft: Level, box: Box) => Item[] | undefined,
  onClick?: () => void,
): Gesture {
  const drag = (input: PointerInput): void => {
    const box = draggedBox(editor, start, input)
    sketchOf(editor).setState({ readout: `${formatNumber(box.width)} × ${formatNumber(box.height)}` })
    updateGesture(editor, (draft) => apply(draft, box))
  }
  return dragging(editor, start, label, drag, onClick)
}
