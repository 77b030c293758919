/** Whole numbers of up to 53 bits as bytes, seven bits to each and the lowest first. */
import { toBase64 } from '../base/packing'

export function addNumber(bytes: number[], number: number): void {
  let rest = number
  for (; rest > 127; rest = Math.floor(rest / 128)) bytes.push(128 + (rest % 128))
  bytes.push(rest)
}

/** With the sign in the lowest bit. */
export const zigzag = (difference: number): number => (difference < 0 ? -2 * difference - 1 : 2 * difference)

/** Each number as its difference from the one before. */
export function packSeries(numbers: readonly number[]): string {
  const bytes: number[] = []
  numbers.forEach((number, at) => addNumber(bytes, zigzag(number - (at > 0 ? numbers[at - 1] : 0))))
  return toBase64(Uint8Array.from(bytes))
}
