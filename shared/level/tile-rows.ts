/** The run-length text of a `tiles` shape, in which `2.4#` is `..####`. */

const ZERO = 48
const NINE = 57

/**
 * Calls `visit` for each run of one character, and returns the row's length in tiles.
 * A number with no character after it gives NaN.
 */
export function forEachTileRun(row: string, visit?: (codePoint: number, start: number, end: number) => void): number {
  let length = 0
  let count = -1
  for (let index = 0; index < row.length; index++) {
    const codePoint = row.codePointAt(index) as number
    if (codePoint >= ZERO && codePoint <= NINE) {
      count = Math.max(count, 0) * 10 + codePoint - ZERO
      continue
    }
    if (codePoint > 0xffff) index++
    const end = length + (count < 0 ? 1 : count)
    if (end > length) visit?.(codePoint, length, end)
    length = end
    count = -1
  }
  return count < 0 ? length : NaN
}

/** The character that writers use for a tile that paints nothing. */
export const EMPTY_TILE = '.'

/** Writes `length` tiles, leaving out the empty ones at the end. */
export function writeTileRow(length: number, characterAt: (column: number) => string): string {
  const runs: string[] = []
  for (let start = 0, end = 1; start < length; start = end++) {
    const character = characterAt(start)
    while (end < length && characterAt(end) === character) end++
    if (end === length && character === EMPTY_TILE) break
    runs.push(end - start > 2 ? `${end - start}${character}` : character.repeat(end - start))
  }
  return runs.join('')
}
