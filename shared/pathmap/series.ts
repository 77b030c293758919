/** Lists of whole numbers as text. */
import { addNumber, toBase64 } from '../base/packing'

/** With the sign in the lowest bit. */
export const zigzag = (difference: number): number => (difference < 0 ? -2 * difference - 1 : 2 * difference)

/** Each number as its difference from the one before. */
export function packSeries(numbers: readonly number[]): string {
  const bytes: number[] = []
  numbers.forEach((number, at) => addNumber(bytes, zigzag(number - (at > 0 ? numbers[at - 1] : 0))))
  return toBase64(Uint8Array.from(bytes))
}
