/** A new floor builds every graph anew, so the drag shows only a sketch of the bridge. */
import { distance, type Point } from '../../../shared/base/geometry'
import { addBridge, type BridgeOptions } from '../../../shared/level/edits/bridges'
import { tidy, toPair, toPoint } from '../../../shared/level/edits/tidy'
import { toCellPoint } from '../../../shared/level/grid'
import type { Paint } from '../../../shared/level/shape-types'
import type { Area, Level } from '../../../shared/level/types'
import { heightAt } from '../../../shared/surface/heights'
import type { DrawnOverlay } from '../../canvas/overlay'
import { tracePath } from '../../canvas/pen'
import { cellUnder, shownSurface } from '../../editor/cells'
import type { Editor } from '../../editor/editor'
import { formatNumber } from '../../editor/format'
import { beginGesture, cancelGesture, edit } from '../../editor/history'
import { notify } from '../../editor/notice'
import { brushWidth, placed } from '../../tools/snap'
import { isDrag, sketchOf, type Tool } from '../../tools/tool'

/** The level's own area for decks or roads, or else its cheapest. */
function deckPaint({ areas }: Level): Paint {
  const named = (words: RegExp): Area | undefined => areas.find(({ id }) => words.test(id))
  return (named(/bridge|deck/i) ?? named(/road/i) ?? areas.toSorted((a, b) => a.cost - b.cost)[0]).id
}

/** Never too narrow for the widest agent that walks. */
function deckWidth(editor: Editor): number {
  const { agents, cellSize } = editor.level
  return Math.max(brushWidth(editor), ...agents.map(({ radius, floats }) => (floats ? 0 : tidy(2 * radius + cellSize))))
}

function build(editor: Editor, from: Point, to: Point): void {
  if (!cellUnder(editor, from) || !cellUnder(editor, to))
    return notify(editor, 'Both ends of a bridge must lie inside the level.')
  const surface = shownSurface(editor)
  const heightOf = (share: number): number => {
    const { x, y } = toCellPoint(surface.grid, {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    })
    return heightAt(surface, x, y, surface.seaLevel)
  }
  const steps = Math.ceil(distance(from, to) / surface.grid.cellSize)
  const top = Array.from({ length: steps + 1 }, (_, step) => heightOf(step / steps)).reduce((a, b) => Math.max(a, b))
  const banks: BridgeOptions['banks'] = [
    { ...from, floor: surface.id },
    { ...to, floor: surface.id },
  ]
  edit(
    editor,
    'Add bridge',
    (draft) => void addBridge(draft, { banks, width: deckWidth(editor), paint: deckPaint(draft), top }),
  )
}

export const bridgeTool: Tool = {
  label: 'Bridge',
  hint: 'Drag from bank to bank. It is walked over, and sailed under.',
  cursor: () => 'crosshair',
  usesWidth: true,
  hasNoPaint: true,
  press(editor, start) {
    const from = placed(editor, start, 'centre')
    beginGesture(editor, 'Add bridge', () => cancelGesture(editor))
    return {
      move(input) {
        const to = placed(editor, input, 'centre')
        sketchOf(editor).setState({ path: [from, to].map(toPair), readout: formatNumber(distance(from, to)) })
      },
      release(input) {
        const to = placed(editor, input, 'centre')
        cancelGesture(editor)
        if (isDrag(start, input) && distance(from, to) > 0) build(editor, from, to)
      },
    }
  },
}

export const bridgeSketch: DrawnOverlay = {
  id: 'bridge-sketch',
  layer: 'marks',
  order: 89,
  draw(pen, { editor, tool, scale, toScreen }) {
    const { path } = sketchOf(editor).getState()
    if (tool !== bridgeTool || !path) return
    tracePath(pen, path.map(toPoint).map(toScreen))
    pen.lineCap = 'square'
    pen.lineWidth = deckWidth(editor) * scale
    pen.strokeStyle = 'rgb(200 165 110 / 85%)'
    pen.stroke()
  },
}
