/** The words that formats share when they say what a file lacks. */
import { quote } from '../../base/input-error'
import { nameOf } from '../../level/defaults'
import type { Level, Named } from '../../level/types'
import type { Walker } from '../../surface/walker'

const MOST_NAMES = 5

/** A sentence that ends in a few of the names; none if there is no name. */
export function noteNaming(sentence: string, items: readonly Named[]): string[] {
  const names = items.slice(0, MOST_NAMES).map((item) => quote(nameOf(item)))
  const rest = items.length > MOST_NAMES ? ` and ${items.length - MOST_NAMES} more` : ''
  return items.length === 0 ? [] : [`${sentence}: ${names.join(', ')}${rest}.`]
}

export const noteIf = (holds: unknown, sentence: string): string[] => (holds ? [sentence] : [])

export const figure = (value: number, digits = 6): number => Number(value.toPrecision(digits))

export function speedNotes({ delays, costs }: Walker, file: string): string[] {
  return noteIf(delays !== costs, `${file} holds costs, not speeds: a game cannot tell from it how long a walk takes.`)
}

export const placeNotes = ({ places }: Level, file: string): string[] =>
  noteNaming(`${file} has no places, so these are left out`, places)
