/** Replaces `removed` items of the earlier list, from its index `start`, with `inserted`. */
export interface Splice<Item> {
  start: number
  removed: number
  inserted: Item[]
}

/** The splices, in order, that turn one list into another. Items are compared by identity. */
export function findSplices<Item>(before: readonly Item[], after: readonly Item[]): Splice<Item>[] {
  let start = 0
  let beforeEnd = before.length
  let afterEnd = after.length
  while (start < beforeEnd && start < afterEnd && before[start] === after[start]) start++
  while (beforeEnd > start && afterEnd > start && before[beforeEnd - 1] === after[afterEnd - 1]) {
    beforeEnd--
    afterEnd--
  }
  const indexes = (list: readonly Item[], end: number): Map<Item, number> =>
    new Map(list.slice(start, end).map((item, offset) => [item, start + offset]))
  const inBefore = indexes(before, beforeEnd)
  const inAfter = indexes(after, afterEnd)

  const splices: Splice<Item>[] = []
  let open: Splice<Item> | undefined
  for (let from = start, to = start; from < beforeEnd || to < afterEnd;) {
    if (from < beforeEnd && to < afterEnd && before[from] === after[to]) {
      open = undefined
      from++
      to++
      continue
    }
    if (!open) splices.push((open = { start: from, removed: 0, inserted: [] }))
    // Of two items that both turn up later in the other list, the one that went further is the one that moved.
    const ahead = (index: number | undefined, here: number): number =>
      index !== undefined && index > here ? index - here : Infinity
    const remove =
      to === afterEnd ||
      (from < beforeEnd && ahead(inAfter.get(before[from]), to) >= ahead(inBefore.get(after[to]), from))
    if (remove) {
      open.removed++
      from++
    } else open.inserted.push(after[to++])
  }
  return splices
}

export function applySplices<Item>(before: readonly Item[], splices: readonly Splice<Item>[]): Item[] {
  let kept = 0
  const parts: (readonly Item[])[] = []
  for (const { start, removed, inserted } of splices) {
    parts.push(before.slice(kept, start), inserted)
    kept = start + removed
  }
  parts.push(before.slice(kept))
  const after: Item[] = []
  for (const part of parts) for (const item of part) after.push(item)
  return after
}
