import { InputError } from './input-error'
import { JsonFault, scanJson, type JsonCounts } from './json-syntax'
import { checkHeapRoom } from './memory'

export function placeIn(text: string, offset: number): string {
  let line = 1
  let lineStart = 0
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', lineStart)) {
    line++
    lineStart = end + 1
  }
  return `line ${line}, column ${offset - lineStart + 1}`
}

export function checkConflictMarkers(text: string): void {
  const marker = /^(<{7}|>{7})( |\r?$)/m.exec(text)
  if (marker) throw new InputError(`${placeIn(text, marker.index)}: merge conflict markers; finish the merge first`)
}

function checkSyntax(text: string): JsonCounts {
  try {
    return scanJson(text)
  } catch (error) {
    if (!(error instanceof JsonFault)) throw error
    if (text.trim() === '') throw new InputError('the file is empty')
    checkConflictMarkers(text)
    throw new InputError(`${placeIn(text, error.offset)}: ${error.message}`)
  }
}

/** The one JSON reader: its errors give the line and the cause, and come before memory is taken. */
export function parseJson(source: string): unknown {
  const text = source.replace(/^\uFEFF/, '')
  const { arrays, objects, values, boxed } = checkSyntax(text)
  // The bytes that V8 takes for each.
  checkHeapRoom(text.length + 48 * arrays + 56 * objects + 8 * values + 16 * boxed)
  return JSON.parse(text)
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
