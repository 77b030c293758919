import { printParseErrorCode, visit } from 'jsonc-parser'
import { InputError } from './input-error'
import { LIMITS } from './limits'

export function placeIn(text: string, offset: number): string {
  let line = 1
  let lineStart = 0
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', lineStart)) {
    line++
    lineStart = end + 1
  }
  return `line ${line}, column ${offset - lineStart + 1}`
}

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\[]{}'].map((c) => c.charCodeAt(0))

/** Whatever walks the data afterwards recurses, and `{}` takes thirty times its text, so both are refused here. */
function checkNesting(text: string): void {
  let depth = 0
  const counts = { objects: 0, arrays: 0 }
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index)
    if (code === QUOTE) {
      while (++index < text.length && text.charCodeAt(index) !== QUOTE) {
        if (text.charCodeAt(index) === BACKSLASH) index++
      }
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--
    else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (++depth > LIMITS.nesting) {
        throw new InputError(`${placeIn(text, index)}: nested deeper than the limit of ${LIMITS.nesting}`)
      }
      const kind = code === OPEN_LIST ? 'arrays' : 'objects'
      if (++counts[kind] > LIMITS[kind]) {
        throw new InputError(`${placeIn(text, index)}: more ${kind} than the limit of ${LIMITS[kind]}`)
      }
    }
  }
}

export function checkConflictMarkers(text: string): void {
  const marker = /^(<{7}|>{7})( |\r?$)/m.exec(text)
  if (marker) throw new InputError(`${placeIn(text, marker.index)}: merge conflict markers; finish the merge first`)
}

/** JSON.parse's own message quotes the file's content and often gives no place. */
function describeSyntaxError(text: string): InputError {
  if (text.trim() === '') return new InputError('the file is empty')
  checkConflictMarkers(text)
  try {
    visit(
      text,
      {
        onError(code, offset) {
          const words = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&')
          const cause = offset >= text.trimEnd().length ? 'the file ends too soon' : words.toLowerCase()
          throw new InputError(`${placeIn(text, offset)}: not valid JSON (${cause})`)
        },
      },
      { disallowComments: true },
    )
  } catch (error) {
    if (error instanceof InputError) return error
    throw error
  }
  return new InputError('not valid JSON')
}

/** The one JSON reader: its errors give the line and the cause. */
export function parseJson(source: string): unknown {
  const text = source.replace(/^\uFEFF/, '')
  checkNesting(text)
  try {
    return JSON.parse(text)
  } catch {
    throw describeSyntaxError(text)
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
