import type { Point } from '../../shared/base/geometry'
import { BARRIERS_LAYER } from '../../shared/level/create'
import { BARRIER, ERASE } from '../../shared/level/defaults'
import { floodShape } from '../../shared/level/edits/flood'
import { boxAround, shapeMeetsBox } from '../../shared/level/edits/hit'
import { fittingLayerId } from '../../shared/level/edits/layers'
import { cellAt } from '../../shared/surface/surface'
import { cellUnder, paintUnder, shownSurface } from '../document/cells'
import { currentLevel, edit } from '../document/store'
import { addShape, openLayer } from '../document/target-layer'
import { chosenFloor, useView } from '../document/view'
import type { Tool } from './tool'

/** A fill is aimed at what it replaces, so it goes over a wall that was clicked, where a brush would go under. */
function layerToFill(point: Point, paint: string): string {
  const { layers, base } = chosenFloor(currentLevel())
  const fitting = fittingLayerId(paint)
  const above = layers.slice(layers.findIndex(({ id }) => id === fitting) + 1)
  const isCovered = above.some(({ shapes }) => {
    const top = shapes.findLast((shape) => shapeMeetsBox(shape, boxAround(point, 0)))
    return top && (top.type === 'tiles' || top.paint !== ERASE)
  })
  return isCovered || (paintUnder(point) === BARRIER && base !== BARRIER) ? BARRIERS_LAYER : fitting
}

export const fill: Tool = {
  label: 'Fill',
  hint: 'Click to fill a connected region with the chosen paint.',
  cursor: () => 'cell',
  press({ point }) {
    const { paint, layer } = useView.getState()
    const cell = cellUnder(point)
    const target = cell && paintUnder(point) !== paint && openLayer(layer ?? layerToFill(point, paint))
    if (!target) return undefined
    const surface = shownSurface()
    const code = cellAt(surface, ...cell)
    const shape = floodShape(surface.grid, cell, (column, row) => cellAt(surface, column, row) === code, paint)
    edit('Fill', (draft) => void addShape(draft, target, shape))
    return undefined
  },
}
