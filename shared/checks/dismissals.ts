/** Warnings and notes that the designer has accepted. */
import { distance } from '../base/geometry'
import type { Dismissal, Level } from '../level/types'
import type { Problem } from './finding'

/** How many nodes a finding may move, as the ground round it is edited, and still be the one that was dismissed. */
const DRIFT = 3

export function isDismissedBy(
  { floors, cellSize, nodeSpacing }: Level,
  problem: Problem,
  { kind, agent, at }: Dismissal,
): boolean {
  if (kind !== problem.kind || (agent !== undefined && agent !== problem.agent)) return false
  if (!at) return true
  if ((at.floor ?? floors[0].id) !== problem.at.floor) return false
  return distance(at, problem.at) <= DRIFT * nodeSpacing * cellSize
}

/** Of this one problem, or with `isOfKind` of all like it for the same agent. */
export function dismissalOf({ kind, agent, at }: Problem, reason: string, isOfKind: boolean): Dismissal {
  return { kind, ...(agent !== undefined && { agent }), ...(!isOfKind && { at }), reason }
}
