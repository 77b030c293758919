/**
 * What `JSON.stringify` gives for plain data, with each value that lies `depth` deep as one chunk. The main process
 * passes on the pointer's moves, so it must not stop for as long as a large level takes.
 */
export function* jsonChunks(value: unknown, depth: number): Generator<string> {
  if (depth === 0 || typeof value !== 'object' || value === null) return yield JSON.stringify(value)
  const isList = Array.isArray(value)
  let separator = ''
  yield isList ? '[' : '{'
  for (const [key, member] of isList ? value.entries() : Object.entries(value)) {
    if (member === undefined) continue
    yield isList ? separator : `${separator}${JSON.stringify(key)}:`
    yield* jsonChunks(member, depth - 1)
    separator = ','
  }
  return yield isList ? ']' : '}'
}
