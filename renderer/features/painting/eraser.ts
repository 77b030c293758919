import { quote } from '../../../shared/base/input-error'
import { findSplices } from '../../../shared/base/splices'
import { BARRIERS_LAYER } from '../../../shared/level/create'
import { BARRIER, ERASE } from '../../../shared/level/defaults'
import { withId } from '../../../shared/level/edits/ids'
import { ensurePenalty } from '../../../shared/level/edits/penalties'
import { gridOf } from '../../../shared/level/grid'
import type { StrokeOutline } from '../../../shared/level/shape-types'
import type { Floor } from '../../../shared/level/types'
import { coversPaint, eraseFromPenalty } from '../../../shared/surface/erasing'
import type { Editor } from '../../editor/editor'
import { erase } from '../../editor/edits/erasures'
import { softness } from '../../editor/edits/ink'
import { addShape, openLayer } from '../../editor/edits/target-layer'
import { edit } from '../../editor/history'
import { penaltyShapesOf } from '../../editor/item'
import { notify } from '../../editor/notice'
import { whyClosed } from '../../editor/selection'
import { chosenFloor } from '../../editor/view'
import { drawStroke } from '../../tools/stroke'
import type { Gesture, PointerInput, Tool } from '../../tools/tool'

/** Imported and locked paint cannot be erased, but it can be covered. */
function offerToCover(editor: Editor, floor: Floor, stroke: StrokeOutline): void {
  const erasure = { ...stroke, paint: ERASE }
  const locked = floor.layers.findLast(
    (layer) => whyClosed(editor, floor, layer) === 'locked' && coversPaint(gridOf(editor.level), erasure, layer.shapes),
  )
  if (!locked) return
  const paint = floor.base === BARRIER ? editor.level.areas[0].id : floor.base
  const run = (): void => {
    const target = openLayer(editor, BARRIERS_LAYER)
    if (target)
      edit(
        editor,
        `Paint ${paint}`,
        (draft) => void addShape(draft, { ...target, floor: floor.id }, { ...stroke, paint }),
      )
  }
  notify(
    editor,
    `The eraser leaves the ${locked.imported ? 'imported' : 'locked'} layer ${quote(locked.id)} as it is.`,
    {
      label: `Paint ${paint} over it`,
      run,
    },
  )
}

/** It is as soft as the brush, and leaves the paint under the penalty alone. */
function erasePenalty(editor: Editor, input: PointerInput, id: string): Gesture {
  const { level } = editor
  const place = { floor: chosenFloor(editor).id, id }
  const soft = softness(editor)
  const { hiddenShapes } = editor.view.getState()
  return drawStroke(editor, input, {
    label: 'Erase penalty',
    apply(draft, stroke, finished) {
      const before = penaltyShapesOf(level, place)
      const after = before.flatMap((shape) =>
        hiddenShapes.has(shape) ? shape : eraseFromPenalty(gridOf(level), shape, { ...stroke, ...soft }, finished),
      )
      if (findSplices(before, after).length > 0) ensurePenalty(withId(draft.floors, place.floor), place).shapes = after
    },
  })
}

export const eraserTool: Tool = {
  label: 'Eraser',
  hint: 'Drag to erase. Shift-click for a straight line, [ and ] for the size.',
  cursor: () => 'crosshair',
  usesBrush: true,
  press(editor, input) {
    const { level } = editor
    const floor = chosenFloor(editor)
    const { layer: picked, penalty } = editor.view.getState()
    if (penalty !== undefined) return erasePenalty(editor, input, penalty)
    if (picked !== undefined && !openLayer(editor, picked)) return undefined
    const layers = floor.layers.filter(
      (layer) => (picked ?? layer.id) === layer.id && layer.shapes.length > 0 && !whyClosed(editor, floor, layer),
    )
    return drawStroke(editor, input, {
      label: 'Erase',
      apply(draft, stroke, finished) {
        const erasure = { ...stroke, paint: ERASE }
        if (finished) return erase(draft, level, floor.id, layers, erasure)
        // While it grows, one erasure over each layer shows the same cells and repaints only its newest stretch.
        for (const layer of layers) addShape(draft, { floor: floor.id, layer: layer.id }, erasure)
      },
      after: (stroke) => picked === undefined && offerToCover(editor, floor, stroke),
    })
  },
}
