import { quote } from '../../shared/base/input-error'
import { BARRIERS_LAYER } from '../../shared/level/create'
import { BARRIER, ERASE } from '../../shared/level/defaults'
import { gridOf } from '../../shared/level/grid'
import type { Floor, StrokeOutline } from '../../shared/level/types'
import { coversPaint } from '../../shared/surface/erasing'
import { erase } from '../document/erasures'
import { notify } from '../document/notice'
import { whyClosed } from '../document/selection'
import { currentLevel, edit } from '../document/store'
import { addShape, openLayer } from '../document/target-layer'
import { chosenFloor, useView } from '../document/view'
import { drawStroke } from './stroke'
import type { Tool } from './tool'

/** Imported and locked paint cannot be erased, but it can be covered. */
function offerToCover(floor: Floor, stroke: StrokeOutline): void {
  const erasure = { ...stroke, paint: ERASE }
  const locked = floor.layers.findLast(
    (layer) => whyClosed(floor, layer) === 'locked' && coversPaint(gridOf(currentLevel()), erasure, layer.shapes),
  )
  if (!locked) return
  const paint = floor.base === BARRIER ? currentLevel().areas[0].id : floor.base
  const run = (): void => {
    const target = openLayer(BARRIERS_LAYER)
    if (target)
      edit(`Paint ${paint}`, (draft) => void addShape(draft, { ...target, floor: floor.id }, { ...stroke, paint }))
  }
  notify(`The eraser leaves the ${locked.imported ? 'imported' : 'locked'} layer ${quote(locked.id)} as it is.`, {
    label: `Paint ${paint} over it`,
    run,
  })
}

export const eraser: Tool = {
  label: 'Eraser',
  hint: 'Drag to erase. Shift-click for a straight line, [ and ] for the size.',
  cursor: () => 'crosshair',
  usesBrush: true,
  press(input) {
    const level = currentLevel()
    const floor = chosenFloor(level)
    const picked = useView.getState().layer
    if (picked !== undefined && !openLayer(picked)) return undefined
    const layers = floor.layers.filter(
      (layer) => (picked ?? layer.id) === layer.id && layer.shapes.length > 0 && !whyClosed(floor, layer),
    )
    return drawStroke(input, {
      label: 'Erase',
      apply(draft, stroke, finished) {
        const erasure = { ...stroke, paint: ERASE }
        if (finished) return erase(draft, level, floor.id, layers, erasure)
        // While it grows, one erasure over each layer shows the same cells and repaints only its newest stretch.
        for (const layer of layers) addShape(draft, { floor: floor.id, layer: layer.id }, erasure)
      },
      after: (stroke) => picked === undefined && offerToCover(floor, stroke),
    })
  },
}
