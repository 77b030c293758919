import { useMemo, useSyncExternalStore } from 'react'
import type { Box, Point } from '../../shared/base/geometry'
import type { Editor } from '../editor/editor'
import { useEditor, useEditorStore } from '../editor/hooks'
import { itemKey, type NamedItem } from '../editor/item'
import { chosenFloor } from '../editor/view'
import { currentViewport } from '../editor/viewport'
import { toolStateOf } from '../tools/active-tool'
import type { Tool } from '../tools/tool'

/** What Konva nodes are laid out by. It stays the same through a short pan, which only moves their group. */
export interface NodeView {
  tool: Tool
  floor: string
  /** CSS pixels to a world unit. */
  scale: number
  /** Whether something lies on the chosen floor. */
  isHere(thing: { floor?: string }): boolean
  isShown(item: NamedItem): boolean
  /** Only what is in view, or nearly, is made a node. */
  isInView(box: Box | Point): boolean
  /** In CSS pixels from the level's corner. */
  toLayer(point: Point): Point
}

/** The view is rounded outwards to this many CSS pixels, and one more such step round it is kept. */
const STEP = 128

type Inputs = [floor: string, firstFloor: string, scale: number, origin: Point, sides: number[], hidden: string[]]

function inputsOf(editor: Editor): Inputs {
  const { scale, corner, density, width, height } = currentViewport(editor)
  const [left, top] = [-corner.x / density, -corner.y / density]
  const steps = [left - STEP, top - STEP, left + width + 2 * STEP, top + height + 2 * STEP]
  const { floors, origin } = editor.level
  return [
    chosenFloor(editor).id,
    floors[0].id,
    scale,
    origin,
    steps.map((side) => Math.floor(side / STEP) * STEP),
    editor.view.getState().hiddenItems,
  ]
}

function nodeViewOf(
  tool: Tool,
  [floor, firstFloor, scale, origin, [left, top, right, bottom], hidden]: Inputs,
): NodeView {
  const toLayer = ({ x, y }: Point): Point => ({ x: (x - origin.x) * scale, y: (y - origin.y) * scale })
  return {
    tool,
    floor,
    scale,
    toLayer,
    isHere: (thing) => (thing.floor ?? firstFloor) === floor,
    isShown: (item) => hidden.length === 0 || !hidden.includes(itemKey(item)),
    isInView(box) {
      const { x, y } = toLayer(box)
      const { width, height } = { width: 0, height: 0, ...box }
      return x <= right && y <= bottom && x + width * scale >= left && y + height * scale >= top
    },
  }
}

export function useNodeView(): NodeView {
  const editor = useEditor()
  const tool = useEditorStore(toolStateOf, (state) => state.tool)
  const inputs = useSyncExternalStore(editor.onChange, () => JSON.stringify(inputsOf(editor)))
  return useMemo(() => nodeViewOf(tool, JSON.parse(inputs)), [tool, inputs])
}
