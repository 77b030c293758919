import { quote } from '../../shared/base/input-error'
import { withId } from '../../shared/level/edits/ids'
import { ensureLayer, fittingLayerId } from '../../shared/level/edits/layers'
import type { Level, Paint, Shape } from '../../shared/level/types'
import { notify } from './notice'
import { whyClosed, type ShapeItem } from './selection'
import { currentLevel } from './store'
import { chosenFloor, useView } from './view'

export interface Target {
  floor: string
  layer: string
}

/** The layer on the chosen floor, which need not exist yet. If it takes no paint, says why and gives none. */
export function openLayer(id: string): Target | undefined {
  const floor = chosenFloor(currentLevel())
  const layer = floor.layers.find((each) => each.id === id)
  const reason = layer && whyClosed(floor, layer)
  if (!reason) return { floor: floor.id, layer: id }
  notify(`The layer ${quote(id)} is ${reason}. Change that under Layers, or pick another layer.`)
  return undefined
}

/** The layer that the designer picked, or else the one that fits the paint. */
export function targetFor(paint: Paint): Target | undefined {
  return openLayer(useView.getState().layer ?? fittingLayerId(paint))
}

export function addShape(draft: Level, target: Target, shape: Shape): ShapeItem {
  const { shapes } = ensureLayer(withId(draft.floors, target.floor), target.layer)
  return { kind: 'shape', ...target, index: shapes.push(shape) - 1 }
}
