/**
 * Checks JSON text without building any of it. JSON.parse takes the memory for all that precedes a fault, and its
 * message quotes the file's content and often gives no place.
 */
import { LIMITS } from './limits'

export class JsonFault extends Error {
  readonly offset: number

  constructor(offset: number, message: string) {
    super(message)
    this.offset = offset
  }
}

export interface JsonCounts {
  arrays: number
  objects: number
  values: number
  /** Values that take memory of their own: texts and fractions. */
  boxed: number
}

interface Scan extends JsonCounts {
  text: string
  at: number
}

const [QUOTE, BACKSLASH, COMMA, COLON, MINUS, PLUS, DOT, ZERO, NINE, SPACE, LOWER_E, UPPER_E, ...BRACKETS] = [
  ...'"\\,:-+.09 eE[]{}',
].map((character) => character.charCodeAt(0))
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = BRACKETS
const ESCAPE = /\\(["\\/bfnrt]|u[\da-fA-F]{4})/y
const WORDS = ['true', 'false', 'null']

function refuse({ text, at }: Scan, cause: string): never {
  const isComment = text.startsWith('//', at) || text.startsWith('/*', at)
  const told = at >= text.length ? 'the file ends too soon' : isComment ? 'comments are not allowed' : cause
  throw new JsonFault(Math.min(at, text.length), `not valid JSON (${told})`)
}

/** Moves to the next character that is not white space, and gives it; -1 at the end. */
function peek(scan: Scan): number {
  for (const { text } = scan; scan.at < text.length; scan.at++) {
    const code = text.charCodeAt(scan.at)
    if (code > SPACE || (code !== SPACE && code !== 10 && code !== 13 && code !== 9)) return code
  }
  return -1
}

function skipText(scan: Scan): void {
  const { text } = scan
  for (scan.at++; scan.at < text.length; scan.at++) {
    const code = text.charCodeAt(scan.at)
    if (code === QUOTE) return void scan.at++
    if (code < SPACE) refuse(scan, 'a text is not closed, or holds a tab or a line break')
    if (code !== BACKSLASH) continue
    ESCAPE.lastIndex = scan.at
    if (!ESCAPE.test(text)) refuse(scan, 'a backslash in a text must be written twice')
    scan.at = ESCAPE.lastIndex - 1
  }
  refuse(scan, 'a text is not closed')
}

function skipDigits(scan: Scan): void {
  const { text, at: first } = scan
  let at = first
  while (at < text.length && text.charCodeAt(at) >= ZERO && text.charCodeAt(at) <= NINE) at++
  if (at === first) refuse(scan, 'digit expected')
  scan.at = at
}

function take(scan: Scan, code: number): boolean {
  const isNext = scan.at < scan.text.length && scan.text.charCodeAt(scan.at) === code
  if (isNext) scan.at++
  return isNext
}

function skipNumber(scan: Scan): void {
  take(scan, MINUS)
  if (!take(scan, ZERO)) skipDigits(scan)
  if (take(scan, DOT)) {
    scan.boxed++
    skipDigits(scan)
  }
  if (!take(scan, LOWER_E) && !take(scan, UPPER_E)) return
  if (!take(scan, PLUS)) take(scan, MINUS)
  skipDigits(scan)
}

function skipName(scan: Scan): void {
  if (peek(scan) !== QUOTE) refuse(scan, 'a name in double quotes expected')
  skipText(scan)
  if (peek(scan) !== COLON) refuse(scan, 'colon expected')
  scan.at++
}

/** Whatever walks the data afterwards recurses, and `{}` takes thirty times its text, so both are bounded here. */
function skipItems(scan: Scan, kind: 'arrays' | 'objects', depth: number): void {
  if (depth > LIMITS.nesting) throw new JsonFault(scan.at, `nested deeper than the limit of ${LIMITS.nesting}`)
  if (++scan[kind] > LIMITS[kind]) throw new JsonFault(scan.at, `more ${kind} than the limit of ${LIMITS[kind]}`)
  const close = kind === 'arrays' ? CLOSE_LIST : CLOSE_OBJECT
  scan.at++
  for (let next = peek(scan); next !== close;) {
    if (close === CLOSE_OBJECT) skipName(scan)
    skipValue(scan, depth)
    next = peek(scan)
    if (next === close) break
    if (next !== COMMA) refuse(scan, 'comma expected')
    scan.at++
    if (peek(scan) === close) refuse(scan, 'no comma may follow the last item')
  }
  scan.at++
}

function skipValue(scan: Scan, depth: number): void {
  const code = peek(scan)
  scan.values++
  if (code === MINUS || (code >= ZERO && code <= NINE)) return skipNumber(scan)
  if (code === OPEN_LIST) return skipItems(scan, 'arrays', depth + 1)
  if (code === OPEN_OBJECT) return skipItems(scan, 'objects', depth + 1)
  if (code === QUOTE) {
    scan.boxed++
    return skipText(scan)
  }
  const word = WORDS.find((each) => scan.text.startsWith(each, scan.at)) ?? refuse(scan, 'value expected')
  scan.at += word.length
}

/** Throws a `JsonFault` wherever JSON.parse would throw, and past a limit. */
export function scanJson(text: string): JsonCounts {
  const scan: Scan = { text, at: 0, arrays: 0, objects: 0, values: 0, boxed: 0 }
  skipValue(scan, 0)
  if (peek(scan) >= 0) refuse(scan, 'end of file expected')
  return scan
}
