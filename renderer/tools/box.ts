import type { Box } from '../../shared/base/geometry'
import { boxBetween } from '../../shared/level/edits/hit'
import { tidy } from '../../shared/level/edits/tidy'
import type { BoxOutline, Level } from '../../shared/level/types'
import { formatNumber } from '../document/format'
import type { Item } from '../document/selection'
import { currentLevel, updateGesture } from '../document/store'
import { addShape, targetFor } from '../document/target-layer'
import { useView } from '../document/view'
import { dragging } from './dragging'
import { placed, snapTo } from './snap'
import { useSketch, type Gesture, type PointerInput, type Tool } from './tool'

function draggedBox(start: PointerInput, input: PointerInput): Box {
  const from = placed({ ...input, point: start.point }, 'corner')
  const to = placed(input, 'corner')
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
  const { cellSize } = currentLevel()
  const cell = snapTo(start.point, 'centre')
  return {
    x: tidy(box.width > 0 ? box.x : cell.x - cellSize / 2),
    y: tidy(box.height > 0 ? box.y : cell.y - cellSize / 2),
    width: tidy(box.width || cellSize),
    height: tidy(box.height || cellSize),
  }
}

/** The gesture that drags out a box. A click makes nothing, and calls `onClick`. */
export function drawBox(
  start: PointerInput,
  label: string,
  apply: (draft: Level, box: Box) => Item[] | undefined,
  onClick?: () => void,
): Gesture {
  const drag = (input: PointerInput): void => {
    const box = draggedBox(start, input)
    useSketch.setState({ readout: `${formatNumber(box.width)} × ${formatNumber(box.height)}` })
    updateGesture((draft) => apply(draft, box))
  }
  return dragging(start, label, drag, onClick)
}

function boxTool(type: BoxOutline['type'], label: string, even: string): Tool {
  return {
    label,
    hint: `Drag to draw. Shift makes a ${even}, Alt draws from the centre, Ctrl inverts snapping.`,
    cursor: () => 'crosshair',
    press(input) {
      const { paint } = useView.getState()
      const target = targetFor(paint)
      return target && drawBox(input, label, (draft, box) => void addShape(draft, target, { type, paint, ...box }))
    },
  }
}

export const rectangle = boxTool('rect', 'Rectangle', 'square')
export const ellipse = boxTool('ellipse', 'Ellipse', 'circle')
