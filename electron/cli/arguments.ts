/** Parsers for the values of flags. */
import { InvalidArgumentError } from 'commander'
import type { Pair } from '../../shared/base/geometry'
import { LIMITS } from '../../shared/base/limits'
import { parseDecimal } from '../../shared/base/numbers'
import type { Place } from '../../shared/level/shape-types'

export function numberFrom(least: number, most: number = LIMITS.magnitude): (text: string) => number {
  return (text) => {
    const number = parseDecimal(text)
    if (number >= least && number <= most) return number
    throw new InvalidArgumentError(`It must be a number from ${least} to ${most}.`)
  }
}

export const positiveNumber = numberFrom(LIMITS.smallest)
const anyNumber = numberFrom(-LIMITS.magnitude)

export function wholeNumber(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It must be a whole number above 0.')
}

export function pairOf(text: string, parse = anyNumber): Pair {
  const parts = text.split(',')
  if (parts.length !== 2) throw new InvalidArgumentError('It must be two numbers with a comma between them.')
  return [parse(parts[0]), parse(parts[1])]
}

/** `X,Y` or `X,Y,FLOOR`; a floor's id may hold commas itself. */
export function place(text: string): Place {
  const parts = text.split(',')
  const [x, y] = pairOf(parts.slice(0, 2).join(','))
  return parts.length > 2 ? { x, y, floor: parts.slice(2).join(',') } : { x, y }
}

/** `NAME=VALUE`; the name may hold equals signs itself. */
export function assignment(text: string): [name: string, value: string] {
  const at = text.lastIndexOf('=')
  if (at < 1 || at === text.length - 1) throw new InvalidArgumentError('It must be a name, =, and a value.')
  return [text.slice(0, at), text.slice(at + 1)]
}

/** For a flag that may be given many times. */
export function repeated<Value>(parse: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, parse(text)]
}

export function integer(text: string): number {
  if (/^-?\d{1,15}$/.test(text)) return Number(text)
  throw new InvalidArgumentError('It must be a whole number of at most 15 digits.')
}
