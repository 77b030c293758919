const commonDivisor = (a: number, b: number): number => (b === 0 ? a : commonDivisor(b, a % b))

/** One cell to a tile; for tiles of several sizes, the largest that divides them all, unless that is tiny. */
export function cellForTiles(sides: readonly number[]): number {
  const shortest = sides.reduce((least, side) => Math.min(least, side))
  const divisor = sides.reduce(commonDivisor)
  return divisor >= shortest / 4 ? divisor : shortest
}
