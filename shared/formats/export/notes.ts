/** The words that formats share when they say what a file lacks. */
import { quote } from '../../base/input-error'

const MOST_NAMES = 5

/** A sentence that ends in a few of the names; none if there is no name. */
export function noteNaming(sentence: string, items: readonly { id: string }[]): string[] {
  const names = items.slice(0, MOST_NAMES).map(({ id }) => quote(id))
  const rest = items.length > MOST_NAMES ? ` and ${items.length - MOST_NAMES} more` : ''
  return items.length === 0 ? [] : [`${sentence}: ${names.join(', ')}${rest}.`]
}

export const noteIf = (holds: unknown, sentence: string): string[] => (holds ? [sentence] : [])

export const figure = (value: number, digits = 6): number => Number(value.toPrecision(digits))
