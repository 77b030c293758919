import { BARRIERS_LAYER } from '../../../shared/level/create'
import { ERASE } from '../../../shared/level/defaults'
import { floodShape } from '../../../shared/level/edits/flood'
import { ensureLayer, fittingLayerId } from '../../../shared/level/edits/layers'
import { gridOf } from '../../../shared/level/grid'
import type { Paint, TilesShape } from '../../../shared/level/shape-types'
import type { Layer } from '../../../shared/level/types'
import { coversPaint } from '../../../shared/surface/erasing'
import { cellAt } from '../../../shared/surface/surface'
import { cellUnder, paintUnder, shownSurface } from '../../editor/cells'
import type { Editor } from '../../editor/editor'
import { erase } from '../../editor/edits/erasures'
import { penaltyInk, softness } from '../../editor/edits/ink'
import { addShape, openLayer } from '../../editor/edits/target-layer'
import { edit } from '../../editor/history'
import { whyClosed } from '../../editor/selection'
import { chosenFloor } from '../../editor/view'
import type { Tool } from '../../tools/tool'

/** The shown layers over `id` that have paint where the fill goes. */
function layersHiding(editor: Editor, shape: TilesShape, id: string): Layer[] {
  const { level } = editor
  const floor = chosenFloor(editor)
  const withOwn = { ...floor, layers: [...floor.layers] }
  const own = ensureLayer(withOwn, id)
  return withOwn.layers
    .slice(withOwn.layers.indexOf(own) + 1)
    .filter((layer) => layer.enabled !== false && whyClosed(editor, floor, layer) !== 'hidden')
    .filter((layer) => coversPaint(gridOf(level), shape, layer.shapes))
}

/**
 * A fill replaces what was clicked: it goes into the layer that fits its paint, and what lay over that is erased. Only
 * locked paint, which cannot be erased, is covered from the barriers' layer.
 */
function fillWith(editor: Editor, shape: TilesShape, paint: Paint): void {
  const { level } = editor
  const floor = chosenFloor(editor)
  const picked = editor.view.getState().layer
  const isOpen = (layer: Layer): boolean => !whyClosed(editor, floor, layer)
  const fitting = fittingLayerId(paint)
  const target = openLayer(
    editor,
    picked ?? (layersHiding(editor, shape, fitting).every(isOpen) ? fitting : BARRIERS_LAYER),
  )
  if (!target) return
  const hiding = picked === undefined ? layersHiding(editor, shape, target.layer).filter(isOpen) : []
  edit(editor, 'Fill', (draft) => {
    erase(draft, level, floor.id, hiding, { ...shape, legend: { '#': ERASE } })
    addShape(draft, target, shape)
  })
}

export const fillTool: Tool = {
  label: 'Fill',
  hint: 'Click to fill a connected region with the chosen paint.',
  cursor: () => 'cell',
  press(editor, { point }) {
    const { paint, penalty, amount } = editor.view.getState()
    const cell = cellUnder(editor, point)
    if (!cell || (penalty === undefined && paintUnder(editor, point) === paint)) return undefined
    const surface = shownSurface(editor)
    const code = cellAt(surface, ...cell)
    const shape = floodShape(
      surface.grid,
      cell,
      (column, row) => cellAt(surface, column, row) === code,
      penalty ?? paint,
    )
    if (penalty === undefined) fillWith(editor, shape, paint)
    else
      edit(
        editor,
        'Fill',
        (draft) => void penaltyInk(editor, penalty)(draft, { ...shape, amount, ...softness(editor) }),
      )
    return undefined
  },
}
