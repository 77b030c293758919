import { quote } from '../../shared/base/input-error'
import { BARRIERS_LAYER } from '../../shared/level/create'
import { BARRIER, ERASE } from '../../shared/level/defaults'
import { boxBetween, boxesTouch, boxOf, growBox, shapeMeetsBox } from '../../shared/level/edits/hit'
import { toPoint } from '../../shared/level/edits/tidy'
import type { Floor, Layer, StrokeOutline } from '../../shared/level/types'
import { notify } from '../document/notice'
import { currentLevel, edit } from '../document/store'
import { addShape, openLayer, whyClosed } from '../document/target-layer'
import { chosenFloor, useView } from '../document/view'
import { drawStroke } from './stroke'
import type { Tool } from './tool'

/** Errs towards yes: a needless erasure is only a line in the file. */
function mayClear(stroke: StrokeOutline, layer: Layer): boolean {
  const { points, width } = stroke
  const reach = width / 2 + currentLevel().cellSize
  const whole = growBox(boxOf(stroke), reach)
  const parts = points.map((from, index) =>
    growBox(boxBetween(toPoint(from), toPoint(points[index + 1] ?? from)), reach),
  )
  return layer.shapes.some(
    (shape) =>
      (shape.type === 'tiles' || shape.paint !== ERASE) &&
      boxesTouch(boxOf(shape), whole) &&
      parts.some((part) => shapeMeetsBox(shape, part)),
  )
}

/** Imported and locked paint cannot be erased, but it can be covered. */
function offerToCover(floor: Floor, stroke: StrokeOutline): void {
  const locked = floor.layers.findLast((layer) => whyClosed(floor, layer) === 'locked' && mayClear(stroke, layer))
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
    const floor = chosenFloor(currentLevel())
    const picked = useView.getState().layer
    if (picked !== undefined && !openLayer(picked)) return undefined
    const layers = floor.layers.filter(
      (layer) => (picked ?? layer.id) === layer.id && layer.shapes.length > 0 && !whyClosed(floor, layer),
    )
    return drawStroke(input, {
      label: 'Erase',
      apply(draft, stroke, finished) {
        for (const layer of layers) {
          if (finished && !mayClear(stroke, layer)) continue
          addShape(draft, { floor: floor.id, layer: layer.id }, { ...stroke, paint: ERASE })
        }
      },
      after: (stroke) => picked === undefined && offerToCover(floor, stroke),
    })
  },
}
