import { findSplices } from '../../base/splices'
import { parseWith } from '../../base/validation'
import { checkBudget, tallyShapes, type Tally } from '../budget'
import type { Grid } from '../grid'
import { checkReferences } from '../references'
import { levelSchema } from '../schema'
import type { Shape } from '../shape-types'
import type { Level } from '../types'

function addedShapes<Any>(before: readonly Any[] = [], after: readonly Any[]): Any[] {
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
    const penalties = floor.penalties?.map((penalty) => ({
      ...penalty,
      shapes: addedShapes(earlier?.penalties?.find(({ id }) => id === penalty.id)?.shapes, penalty.shapes),
    }))
    return { ...floor, layers, penalties }
  })
  return { ...after, floors }
}

/** By a layer's first shape, its last count: a dab only adds to the end, and need not count the rest again. */
const counted = new WeakMap<Shape, { grid: string; shapes: Shape[]; tally: Tally }>()

function tallyLayer(grid: Grid, shapes: Shape[]): Tally {
  const key = JSON.stringify(grid)
  const last = counted.get(shapes[0])
  const goesOn = last?.grid === key && last.shapes.every((shape, index) => shape === shapes[index])
  const tally = goesOn ? tallyShapes(grid, shapes.slice(last.shapes.length), last.tally) : tallyShapes(grid, shapes)
  if (shapes.length > 0) counted.set(shapes[0], { grid: key, shapes, tally })
  return tally
}

/** Throws the input error that reading `after` from a file would, given that `before` is a good level. */
export function checkEdit(before: Level, after: Level): void {
  const changed = changedPart(before, after)
  parseWith(levelSchema, changed)
  checkReferences(before.areas === after.areas ? changed : after)
  checkBudget(after, tallyLayer)
}
