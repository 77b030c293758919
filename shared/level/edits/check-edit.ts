import { checkBudget } from '../budget'
import { parseWith } from '../fields'
import { checkReferences } from '../references'
import { levelSchema } from '../schema'
import { findSplices } from '../splices'
import type { Level, Shape } from '../types'

function addedShapes(before: readonly Shape[] = [], after: readonly Shape[]): Shape[] {
  return before === after ? [] : findSplices(before, after).flatMap((splice) => splice.inserted)
}

/** The level without the shapes that `before` has too. */
function changedPart(before: Level, after: Level): Level {
  const floors = after.floors.map((floor) => {
    const earlier = before.floors.find(({ id }) => id === floor.id)
    const layers = floor.layers.map((layer) => ({
      ...layer,
      shapes: addedShapes(earlier?.layers.find(({ id }) => id === layer.id)?.shapes, layer.shapes),
    }))
    return { ...floor, layers }
  })
  return { ...after, floors }
}

/** Throws the input error that reading `after` from a file would, given that `before` is a good level. */
export function checkEdit(before: Level, after: Level): void {
  const changed = changedPart(before, after)
  parseWith(levelSchema, changed)
  checkReferences(before.areas === after.areas ? changed : after)
  checkBudget(after)
}
