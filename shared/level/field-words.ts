import { quote } from '../base/input-error'
import type { Level } from './types'

const FIELD_PATH = /^(\w+(?:\[\d+\])?(?:\.\w+(?:\[\d+\])?)*): /
const STEP = /(\w+)(?:\[(\d+)\])?/g
const WORDS = new Map(
  Object.entries({
    background: 'terrain image',
    maxCost: 'top cost',
    maxSeconds: 'top time',
    costs: 'own cost',
    penalties: 'penalty',
    at: 'position',
  }),
)

const wordsOf = (key: string): string => WORDS.get(key) ?? key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)

/** For a designer who sees no file: `areas[3].cost: must be above 0` becomes `the cost of area "mud" must be above 0`. */
export function inPlainWords(message: string, level?: Level): string {
  const [lead, path] = FIELD_PATH.exec(message) ?? []
  // A file's name is followed by a colon too.
  if (!lead || !/\[|^\w+$|^(origin|axes)\./.test(path)) return message
  const parts: string[] = []
  let held: unknown = level
  for (const [, key, index] of path.matchAll(STEP)) {
    held = Object(held)[key]
    if (index === undefined) {
      if (key !== 'expect') parts.unshift(`the ${wordsOf(key)}`)
      continue
    }
    held = Object(held)[index]
    const { id } = Object(held)
    const kind = wordsOf(key).replace(/s$/, '')
    parts.unshift(typeof id === 'string' ? `${kind} ${quote(id)}` : `${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind}`)
  }
  const cause = message.slice(lead.length)
  return `${parts.join(' of ')}${/^(must|is|needs) /.test(cause) ? '' : ':'} ${cause}`
}
