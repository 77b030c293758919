/** Sets of numbers, as a forest in which each entry names a lower one in its set, or itself. */

export function createSets(size: number): Int32Array {
  const sets = new Int32Array(size)
  for (let index = 0; index < size; index++) sets[index] = index
  return sets
}

export function rootOf(sets: Int32Array, member: number): number {
  let at = member
  while (sets[at] !== at) at = sets[at] = sets[sets[at]]
  return at
}

export function joinSets(sets: Int32Array, a: number, b: number): void {
  const rootA = rootOf(sets, a)
  const rootB = rootOf(sets, b)
  sets[Math.max(rootA, rootB)] = Math.min(rootA, rootB)
}

/** Replaces each of the first `size` entries with its set's number, counted from 0. Returns how many sets there are. */
export function numberSets(sets: Int32Array, size = sets.length): number {
  let count = 0
  for (let index = 0; index < size; index++) sets[index] = sets[index] === index ? count++ : sets[sets[index]]
  return count
}
