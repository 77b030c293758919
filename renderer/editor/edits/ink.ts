/** What the painting tools lay down: the chosen paint, or the chosen penalty. */
import { withId } from '../../../shared/level/edits/ids'
import { ensurePenalty, penaltiesOf } from '../../../shared/level/edits/penalties'
import { tidy } from '../../../shared/level/edits/tidy'
import type { Outline, PenaltyShape, SoftShape } from '../../../shared/level/shape-types'
import type { Level, Named } from '../../../shared/level/types'
import { FIRST_PENALTY } from '../choices'
import type { Editor } from '../editor'
import type { PenaltyItem } from '../item'
import { chosenFloor } from '../view'
import { addShape, targetFor } from './target-layer'

export type Ink = (draft: Level, outline: Outline) => void

/** The penalties of the palette. A level that has none is offered a first. */
export function offeredPenalties(level: Pick<Level, 'floors'>): Named[] {
  const penalties = penaltiesOf(level)
  return penalties.length > 0 ? penalties : [{ id: FIRST_PENALTY }]
}

/** The brush's falloff in world units, for a shape that has one. */
export function softness(editor: Editor): Pick<SoftShape, 'falloff'> {
  const { falloff } = editor.view.getState()
  return falloff > 0 ? { falloff: tidy(falloff * editor.level.cellSize) } : {}
}

/** Lays a shape, which has all of its own numbers, on the chosen floor. */
export function penaltyInk(editor: Editor, id: string): (draft: Level, shape: PenaltyShape) => PenaltyItem {
  const floor = chosenFloor(editor).id
  const penalty = penaltiesOf(editor.level).find((each) => each.id === id) ?? { id }
  return (draft, shape) => {
    const { shapes } = ensurePenalty(withId(draft.floors, floor), penalty)
    return { kind: 'penalties', floor, id, index: shapes.push(shape) - 1 }
  }
}

/** If the paint's layer takes none, says why and gives nothing. */
export function chosenInk(editor: Editor): Ink | undefined {
  const { paint, penalty, amount } = editor.view.getState()
  if (penalty !== undefined) {
    const [lay, soft] = [penaltyInk(editor, penalty), softness(editor)]
    return (draft, outline) => void lay(draft, { ...outline, amount, ...soft })
  }
  const target = targetFor(editor, paint)
  return target && ((draft, outline) => void addShape(draft, target, { ...outline, paint }))
}
