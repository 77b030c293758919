/** Gathers grounds into sheets: large, joined, and with no two grounds in one cell. */
import { createSets, joinSets, numberSets, rootOf } from '../graph/union-find'
import { forEachPassage, isRoomy, PASSAGE, passageBetween, type Grounds } from './grounds'

export interface Sheets {
  /** By ground; -1 for one that is not kept. */
  sheetOf: Int32Array
  count: number
}

/** Of its kind, roomy or low: how many grounds its cell has, and how many of them lie below it. */
function ranksOf(grounds: Grounds, isKept: Uint8Array): Int32Array {
  const { firsts } = grounds
  const ranks = new Int32Array(isKept.length)
  const counts = [0, 0]
  for (let cell = 0; cell < firsts.length - 1; cell++) {
    counts[0] = counts[1] = 0
    for (let ground = firsts[cell]; ground < firsts[cell + 1]; ground++)
      if (isKept[ground]) ranks[ground] = counts[+isRoomy(grounds, ground)]++
    for (let ground = firsts[cell]; ground < firsts[cell + 1]; ground++) {
      const kind = +isRoomy(grounds, ground)
      ranks[ground] |= (counts[kind] << 15) | (kind << 30)
    }
  }
  return ranks
}

/** By patch, the patches with which it shares a cell. */
function findRivals({ firsts }: Grounds, isKept: Uint8Array, patches: Int32Array): Map<number, Set<number>> {
  const rivals = new Map<number, Set<number>>()
  for (let cell = 0; cell < firsts.length - 1; cell++) {
    const first = firsts[cell]
    const count = firsts[cell + 1] - first
    let isAsBefore = cell > 0 && first - firsts[cell - 1] === count
    for (let at = first; isAsBefore && at < first + count; at++)
      isAsBefore = !isKept[at] ? !isKept[at - count] : patches[at] === patches[at - count]
    if (count < 2 || isAsBefore) continue
    const here = [...patches.subarray(first, first + count)].filter((_, at) => isKept[first + at])
    for (const patch of here) {
      const known = rivals.get(patch) ?? new Set()
      rivals.set(patch, known)
      for (const other of here) if (other !== patch) known.add(other)
    }
  }
  return rivals
}

interface Border {
  a: number
  b: number
  passage: number
  length: number
}

/** The borders that are walked over come first, and of those the longest. A bridge's is shorter than that of the ground below. */
function findBorders(grounds: Grounds, patches: Int32Array, count: number, ranks: Int32Array): Border[] {
  const borders = new Map<number, Border>()
  forEachPassage(grounds, (from, to) => {
    if (patches[from] === patches[to]) return
    const [a, b] = [Math.min(patches[from], patches[to]), Math.max(patches[from], patches[to])]
    const passage = passageBetween(grounds, from, to)
    const key = (a * count + b) * 3 + passage
    const border = borders.get(key) ?? { a, b, passage, length: 0 }
    borders.set(key, border)
    const areLowest = ((ranks[from] | ranks[to]) & 0x7fff) === 0
    border.length += areLowest ? 3 : 1
  })
  return [...borders.values()].sort((a, b) => a.passage - b.passage || b.length - a.length)
}

/** Neighbours of one rank make a patch, which cannot lie over itself. Patches are then merged wherever they share no cell. */
export function findSheets(grounds: Grounds, isKept: Uint8Array): Sheets {
  const ranks = ranksOf(grounds, isKept)
  const patches = createSets(isKept.length)
  forEachPassage(grounds, (from, to) => {
    if (
      ranks[from] === ranks[to] &&
      patches[from] !== patches[to] &&
      passageBetween(grounds, from, to) !== PASSAGE.ledge
    )
      joinSets(patches, from, to)
  })
  for (let ground = 0; ground < isKept.length; ground++)
    if (!isKept[ground] && ground > 0 && !isKept[ground - 1]) patches[ground] = patches[ground - 1]
  const count = numberSets(patches)
  const rivals = findRivals(grounds, isKept, patches)
  const sheets = createSets(count)
  for (const border of findBorders(grounds, patches, count, ranks)) {
    const [a, b] = [rootOf(sheets, border.a), rootOf(sheets, border.b)]
    if (a === b) continue
    const [few, many] = [a, b]
      .map((root) => ({ root, rivals: rivals.get(root) ?? new Set<number>() }))
      .sort((x, y) => x.rivals.size - y.rivals.size)
    if ([...few.rivals].some((rival) => rootOf(sheets, rival) === many.root)) continue
    for (const rival of few.rivals) many.rivals.add(rival)
    joinSets(sheets, a, b)
    rivals.set(rootOf(sheets, a), many.rivals)
  }
  const sheetCount = numberSets(sheets)
  return { sheetOf: patches.map((patch, ground) => (isKept[ground] ? sheets[patch] : -1)), count: sheetCount }
}
