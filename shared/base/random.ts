/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number

/** The same seed gives the same numbers in every JavaScript engine: a Weyl sequence through an integer hash. */
export function seededRandom(seed: number): Random {
  let state = (seed | 0) ^ Math.floor((seed % 1) * 0x7fffffff)
  return () => {
    state = (state + 0x9e3779b9) | 0
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad)
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97)
    return ((bits ^ (bits >>> 15)) >>> 0) / 0x100000000
  }
}
