import { addToList } from '../base/lists'
import { joinSets } from './union-find'

/** Joins the sets of all that lies on a cycle of `steps`, by Kosaraju's two passes. The steps are between the sets' roots. */
export function joinCycles(sets: Int32Array, steps: readonly (readonly [from: number, to: number])[]): void {
  const [onward, back] = [new Map<number, number[]>(), new Map<number, number[]>()]
  for (const [from, to] of steps) {
    addToList(onward, from, to)
    addToList(back, to, from)
  }
  const seen = new Uint8Array(sets.length)
  const finished: number[] = []
  for (const first of onward.keys()) {
    for (const path = seen[first] ? [] : [first]; path.length > 0;) {
      const last = path[path.length - 1]
      seen[last] = 1
      const next = onward.get(last)?.pop()
      if (next === undefined) finished.push(path.pop() as number)
      else if (!seen[next]) path.push(next)
    }
  }
  for (const first of finished.reverse()) {
    for (const waiting = [first]; waiting.length > 0;) {
      const member = waiting.pop() as number
      if (!seen[member]) continue
      seen[member] = 0
      joinSets(sets, first, member)
      for (const before of back.get(member) ?? []) waiting.push(before)
    }
  }
}
