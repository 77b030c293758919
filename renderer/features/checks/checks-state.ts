import type { NodeField } from '../../../shared/checks/node-fields'
import { levelBox } from '../../../shared/level/edits/resize'
import { centreOf } from '../../../shared/level/edits/transform'
import type { Place } from '../../../shared/level/shape-types'
import { editorStore, type Editor } from '../../editor/editor'
import { chosenRoute } from '../../editor/view'

type Analysis = 'off' | 'islands' | 'clearance' | 'costs'

interface ChecksState {
  /** Why the level could not be checked. */
  failure?: string
  analysis: Analysis
  /** Of the islands or of the costs. */
  field?: NodeField & { analysis: Analysis }
  /** Where costs are measured from, if the designer has picked a point. */
  origin?: Place
  budget?: number
}

export const checksOf = editorStore<ChecksState>({ analysis: 'off' })

export function costOrigin(editor: Editor): Place {
  const { level } = editor
  const { origin } = checksOf(editor).getState()
  const isOnAFloor = level.floors.some(({ id }) => id === origin?.floor)
  return origin && isOnAFloor ? origin : (chosenRoute(editor)?.from ?? centreOf(levelBox(level)))
}

/** Half the way to the furthest node, until the designer sets it. */
export function costBudget({ budget, field }: ChecksState): number {
  return budget ?? (Number(((field?.most ?? 0) / 2).toPrecision(2)) || 1)
}
