import { quote } from '../../../shared/base/input-error'
import { withId } from '../../../shared/level/edits/ids'
import { ensureLayer, fittingLayerId } from '../../../shared/level/edits/layers'
import type { Paint, Shape } from '../../../shared/level/shape-types'
import type { Level } from '../../../shared/level/types'
import type { Editor } from '../editor'
import type { ShapeItem } from '../item'
import { notify } from '../notice'
import { whyClosed } from '../selection'
import { chosenFloor } from '../view'

export interface Target {
  floor: string
  layer: string
}

/** The layer on the chosen floor, which need not exist yet. If it takes no paint, says why and gives none. */
export function openLayer(editor: Editor, id: string): Target | undefined {
  const floor = chosenFloor(editor)
  const layer = floor.layers.find((each) => each.id === id)
  const reason = layer && whyClosed(editor, floor, layer)
  if (!reason) return { floor: floor.id, layer: id }
  notify(editor, `The layer ${quote(id)} is ${reason}. Change that under Layers, or pick another layer.`)
  return undefined
}

/** The layer that the designer picked, or else the one that fits the paint. */
export function targetFor(editor: Editor, paint: Paint): Target | undefined {
  return openLayer(editor, editor.view.getState().layer ?? fittingLayerId(paint))
}

export function addShape(draft: Level, target: Target, shape: Shape): ShapeItem {
  const { shapes } = ensureLayer(withId(draft.floors, target.floor), target.layer)
  return { kind: 'shape', ...target, index: shapes.push(shape) - 1 }
}
