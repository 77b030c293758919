import { InputError } from '../base/input-error'

// Node and the window both have it, but shared/ is compiled with the types of neither.
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string }

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be'
  return 'utf-8'
}

/** UTF-8 or UTF-16 without its mark; else Windows-1252, which spreadsheets still save. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes)
  } catch {
    if (encodingOf(bytes) !== 'utf-8') throw new InputError('not valid UTF-16 text; is the file cut short?')
    return new TextDecoder('windows-1252').decode(bytes)
  }
}

/** The start of a file, to tell formats apart by. */
export function textStart(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes.subarray(0, 4096)).trimStart()
}

export interface Line {
  text: string
  /** From 1. */
  number: number
}

/** Each line that is not empty, whatever ends it. */
export function* linesOf(text: string): Generator<Line> {
  let number = 1
  for (let start = 0, end = 0; end <= text.length; end++) {
    const code = end < text.length ? text.charCodeAt(end) : 10
    if (code !== 10 && code !== 13) continue
    if (end > start) yield { text: text.slice(start, end), number }
    if (code === 13 && text.charCodeAt(end + 1) === 10) end++
    start = end + 1
    number++
  }
}
