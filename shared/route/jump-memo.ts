/**
 * The jumps that have been made from a node after one arrival. They depend only on the nodes that were scanned, so a
 * search that reads them here takes the very steps that it would have found itself. A change to those nodes drops them.
 */
import type { Region } from '../base/region'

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
/** The first and last column, and row, that were scanned: 16 bits for each. */
const COLUMNS = 4
const ROWS = 5
export const END = 6
export const JUMPS = 7

/** In place of an arrival, so that the record is never found. */
const DROPPED = -1
const LEAST_WORDS = 2 ** 12
/** With its slots a full memo holds 20 MB. It then starts anew. */
const MOST_WORDS = 2 ** 22

/** Records are some ten words long, so most slots stay free. */
export function createJumpMemo(words = LEAST_WORDS): JumpMemo {
  return { slots: new Int32Array(words / 4), words: new Int32Array(words), used: 1 }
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

/** Moves the records that still hold to arrays that they half fill at most. */
function makeRoom(memo: JumpMemo): void {
  const { words, used } = memo
  const held: number[] = []
  let needed = 0
  for (let record = 1; record < used; record = words[record + END]) {
    if (words[record + ARRIVAL] === DROPPED) continue
    held.push(record)
    needed += words[record + END] - record
  }
  let size = LEAST_WORDS
  while (size < 2 * needed) size *= 2
  Object.assign(memo, createJumpMemo(Math.min(size, MOST_WORDS)))
  for (const record of size > MOST_WORDS ? [] : held) {
    const moved = memo.used
    for (let at = record; at < words[record + END]; at++) memo.words[memo.used++] = words[at]
    memo.words[moved + END] = memo.used
    memo.slots[slotOf(memo, words[record + NODE], words[record + ARRIVAL])] = moved
  }
}

/** The caller adds the jumps, and then fills in `WAYS`, `DIAGONALS` and `END`. */
export function beginRecord(memo: JumpMemo, node: number, arrival: number, mostJumps: number): number {
  if (memo.used + JUMPS + 2 * mostJumps > memo.words.length) makeRoom(memo)
  const record = memo.used
  memo.slots[slotOf(memo, node, arrival)] = record
  memo.words[record + NODE] = node
  memo.words[record + ARRIVAL] = arrival
  memo.words[record + COLUMNS] = memo.words[record + ROWS] = 0xffff
  memo.used += JUMPS
  return record
}

export function addJump(memo: JumpMemo, node: number, diagonals: number, length: number): void {
  memo.words[memo.used++] = node
  memo.words[memo.used++] = (length << 8) | diagonals
}

const widen = (range: number, at: number): number => Math.min(range & 0xffff, at) | (Math.max(range >> 16, at) << 16)

export function markScanned({ words }: JumpMemo, record: number, column: number, row: number): void {
  words[record + COLUMNS] = widen(words[record + COLUMNS], column)
  words[record + ROWS] = widen(words[record + ROWS], row)
}

/** Drops every record that has scanned a node of the block. */
export function dropRecords({ words, used }: JumpMemo, { left, top, right, bottom }: Region): void {
  for (let record = 1; record < used; record = words[record + END]) {
    const columns = words[record + COLUMNS]
    const rows = words[record + ROWS]
    const meets = (columns & 0xffff) < right && columns >> 16 >= left && (rows & 0xffff) < bottom && rows >> 16 >= top
    if (meets) words[record + ARRIVAL] = DROPPED
  }
}
