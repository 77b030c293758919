import { BARRIERS_LAYER } from '../../shared/level/create'
import { ERASE } from '../../shared/level/defaults'
import { floodShape } from '../../shared/level/edits/flood'
import { ensureLayer, fittingLayerId } from '../../shared/level/edits/layers'
import { gridOf } from '../../shared/level/grid'
import type { Layer, Paint, TilesShape } from '../../shared/level/types'
import { coversPaint } from '../../shared/surface/erasing'
import { cellAt } from '../../shared/surface/surface'
import { cellUnder, paintUnder, shownSurface } from '../document/cells'
import { erase } from '../document/erasures'
import { whyClosed } from '../document/selection'
import { currentLevel, edit } from '../document/store'
import { addShape, openLayer } from '../document/target-layer'
import { chosenFloor, useView } from '../document/view'
import type { Tool } from './tool'

/** The shown layers over `id` that have paint where the fill goes. */
function layersHiding(shape: TilesShape, id: string): Layer[] {
  const level = currentLevel()
  const floor = chosenFloor(level)
  const withOwn = { ...floor, layers: [...floor.layers] }
  const own = ensureLayer(withOwn, id)
  return withOwn.layers
    .slice(withOwn.layers.indexOf(own) + 1)
    .filter((layer) => layer.enabled !== false && whyClosed(floor, layer) !== 'hidden')
    .filter((layer) => coversPaint(gridOf(level), shape, layer.shapes))
}

/**
 * A fill replaces what was clicked: it goes into the layer that fits its paint, and what lay over that is erased. Only
 * locked paint, which cannot be erased, is covered from the barriers' layer.
 */
function fillWith(shape: TilesShape, paint: Paint): void {
  const level = currentLevel()
  const floor = chosenFloor(level)
  const picked = useView.getState().layer
  const isOpen = (layer: Layer): boolean => !whyClosed(floor, layer)
  const fitting = fittingLayerId(paint)
  const target = openLayer(picked ?? (layersHiding(shape, fitting).every(isOpen) ? fitting : BARRIERS_LAYER))
  if (!target) return
  const hiding = picked === undefined ? layersHiding(shape, target.layer).filter(isOpen) : []
  edit('Fill', (draft) => {
    erase(draft, level, floor.id, hiding, { ...shape, legend: { '#': ERASE } })
    addShape(draft, target, shape)
  })
}

export const fill: Tool = {
  label: 'Fill',
  hint: 'Click to fill a connected region with the chosen paint.',
  cursor: () => 'cell',
  press({ point }) {
    const { paint } = useView.getState()
    const cell = cellUnder(point)
    if (!cell || paintUnder(point) === paint) return undefined
    const surface = shownSurface()
    const code = cellAt(surface, ...cell)
    fillWith(
      floodShape(surface.grid, cell, (column, row) => cellAt(surface, column, row) === code, paint),
      paint,
    )
    return undefined
  },
}
