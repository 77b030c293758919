import { quote } from '../../../shared/base/input-error'
import { BARRIERS_LAYER } from '../../../shared/level/create'
import { BARRIER, ERASE } from '../../../shared/level/defaults'
import { gridOf } from '../../../shared/level/grid'
import type { StrokeOutline } from '../../../shared/level/shape-types'
import type { Floor } from '../../../shared/level/types'
import { coversPaint } from '../../../shared/surface/erasing'
import type { Editor } from '../../editor/editor'
import { erase } from '../../editor/edits/erasures'
import { addShape, openLayer } from '../../editor/edits/target-layer'
import { edit } from '../../editor/history'
import { notify } from '../../editor/notice'
import { whyClosed } from '../../editor/selection'
import { chosenFloor } from '../../editor/view'
import type { Tool } from '../../tools/tool'
import { drawStroke } from './stroke'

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

export const eraserTool: Tool = {
  label: 'Eraser',
  hint: 'Drag to erase. Shift-click for a straight line, [ and ] for the size.',
  cursor: () => 'crosshair',
  usesBrush: true,
  press(editor, input) {
    const { level } = editor
    const floor = chosenFloor(editor)
    const picked = editor.view.getState().layer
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
