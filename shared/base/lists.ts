/** Adds an item to the list of its key, and returns how long that list is then. */
export function addToList<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): number {
  const list = lists.get(key)
  if (!list) lists.set(key, [item])
  return list?.push(item) ?? 1
}

/** The array itself if it has `length` places, or else a copy with those and a quarter more. */
export function withRoom<Numbers extends Int32Array | Uint32Array | Float64Array>(
  numbers: Numbers,
  length: number,
  Kind: new (length: number) => Numbers,
): Numbers {
  if (numbers.length >= length) return numbers
  const larger = new Kind(Math.ceil(1.25 * length) + 64)
  larger.set(numbers)
  return larger
}
