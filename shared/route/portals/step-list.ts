import { withRoom } from '../../base/lists'
import type { Steps } from '../search'

/** The steps of the portals that searches have expanded, side by side, where they are quick to read. */
export interface StepList {
  /** By portal id: the `era` of its steps, where they begin, and where they end. */
  spans: Int32Array
  era: number
  size: number
  /** How many of those steps are forgotten. */
  unused: number
  ids: Int32Array
  costs: Float64Array
}

export function createStepList(): StepList {
  return { spans: new Int32Array(0), era: 1, size: 0, unused: 0, ids: new Int32Array(0), costs: new Float64Array(0) }
}

export function clearStepList(list: StepList): void {
  list.era++
  list.size = list.unused = 0
}

export function forgetSteps(list: StepList, id: number): void {
  const { spans, era } = list
  if (3 * id >= spans.length || spans[3 * id] !== era) return
  spans[3 * id] = 0
  list.unused += spans[3 * id + 2] - spans[3 * id + 1]
  if (4 * list.unused > list.size) clearStepList(list)
}

/** Sets the steps to those that are kept for a portal. Returns false if there are none. */
export function recallSteps({ spans, era, ids, costs }: StepList, id: number, steps: Steps): boolean {
  if (3 * id >= spans.length || spans[3 * id] !== era) return false
  const { nodes, costs: stepCosts } = steps
  const first = spans[3 * id + 1]
  const count = (steps.count = spans[3 * id + 2] - first)
  for (let step = 0; step < count; step++) {
    nodes[step] = ids[first + step]
    stepCosts[step] = costs[first + step]
  }
  return true
}

export function keepSteps(list: StepList, id: number, { count, nodes, costs }: Steps): void {
  list.spans = withRoom(list.spans, 3 * id + 3, Int32Array)
  list.ids = withRoom(list.ids, list.size + count, Int32Array)
  list.costs = withRoom(list.costs, list.size + count, Float64Array)
  list.spans[3 * id] = list.era
  list.spans[3 * id + 1] = list.size
  for (let step = 0; step < count; step++) {
    list.ids[list.size] = nodes[step]
    list.costs[list.size++] = costs[step]
  }
  list.spans[3 * id + 2] = list.size
}
