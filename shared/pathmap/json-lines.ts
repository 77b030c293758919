const CHUNK_LENGTH = 1 << 16

/** The inside of a JSON array, with one item to a line, in chunks. */
export function* joinLines(lists: readonly Iterable<string>[]): Iterable<string> {
  let chunk = ''
  let separator = '\n'
  for (const lines of lists) {
    for (const line of lines) {
      chunk += separator + line
      separator = ',\n'
      if (chunk.length < CHUNK_LENGTH) continue
      yield chunk
      chunk = ''
    }
  }
  yield `${chunk}\n`
}
