/**
 * The jumps that have been made from a node after one arrival. They depend on the graph alone, so a search that
 * reads them here takes the very steps that it would have found by scanning. Any change to the graph drops them all.
 */
export interface JumpMemo {
  /** A hash table of where the records begin in `words`; 0 is a free slot. */
  slots: Int32Array
  words: Int32Array
  used: number
}

/** The words of a record. Each jump then takes two: its node, and its straight length above a byte of diagonals. */
const NODE = 0
const ARRIVAL = 1
export const WAYS = 2
/** How far each of the four diagonals ran, a byte for each. */
export const DIAGONALS = 3
export const END = 4
export const JUMPS = 5

const FIRST_WORDS = 2 ** 12
/** With its slots a full memo holds 24 MB. It then starts anew. */
const MOST_WORDS = 2 ** 22

/** No record is shorter than five words, so most slots stay free. */
export function createJumpMemo(): JumpMemo {
  return { slots: new Int32Array(FIRST_WORDS / 2), words: new Int32Array(FIRST_WORDS), used: 1 }
}

function slotOf({ slots, words }: JumpMemo, node: number, arrival: number): number {
  const last = slots.length - 1
  // Multiplying by the golden ratio spreads neighbouring keys over the top bits.
  let slot = Math.imul((node << 3) + arrival, 0x9e3779b1) >>> Math.clz32(last)
  for (let record = slots[slot]; record !== 0; record = slots[(slot = (slot + 1) & last)]) {
    if (words[record + NODE] === node && words[record + ARRIVAL] === arrival) break
  }
  return slot
}

/** 0 if there is none. */
export function findRecord(memo: JumpMemo, node: number, arrival: number): number {
  return memo.slots[slotOf(memo, node, arrival)]
}

function makeRoom(memo: JumpMemo): void {
  const { words } = memo
  if (words.length >= MOST_WORDS) {
    memo.slots.fill(0)
    memo.used = 1
    return
  }
  memo.slots = new Int32Array(words.length)
  memo.words = new Int32Array(2 * words.length)
  memo.words.set(words)
  for (let record = 1; record < memo.used; record = words[record + END]) {
    memo.slots[slotOf(memo, words[record + NODE], words[record + ARRIVAL])] = record
  }
}

/** The caller adds the jumps, and then fills in the other words. */
export function beginRecord(memo: JumpMemo, node: number, arrival: number, mostJumps: number): number {
  if (memo.used + JUMPS + 2 * mostJumps > memo.words.length) makeRoom(memo)
  const record = memo.used
  memo.slots[slotOf(memo, node, arrival)] = record
  memo.words[record + NODE] = node
  memo.words[record + ARRIVAL] = arrival
  memo.used += JUMPS
  return record
}

export function addJump(memo: JumpMemo, node: number, diagonals: number, length: number): void {
  memo.words[memo.used++] = node
  memo.words[memo.used++] = (length << 8) | diagonals
}
