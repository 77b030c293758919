/** Finds the bodies near a spot, through a hash of the squares that they stand in. */
import type { Body, Spot } from './types'

export interface Neighbourhood {
  bodies: readonly Body[]
  /** The side of a square. */
  size: number
  /** Linked lists of indexes into `bodies`, which end in -1. */
  firsts: Int32Array
  nexts: Int32Array
  /** The column and row that each body was filed under. */
  squares: Int32Array
}

function bucketOf(firsts: Int32Array, column: number, row: number): number {
  return (column + Math.imul(row, 0x9e3779b1)) & (firsts.length - 1)
}

export function createNeighbourhood(bodies: readonly Body[], size: number): Neighbourhood {
  const firsts = new Int32Array(4 << (32 - Math.clz32(bodies.length))).fill(-1)
  const nexts = new Int32Array(bodies.length)
  const squares = new Int32Array(2 * bodies.length)
  for (let index = 0; index < bodies.length; index++) {
    const { x, y } = bodies[index]
    squares[2 * index] = x / size
    squares[2 * index + 1] = y / size
    const bucket = bucketOf(firsts, squares[2 * index], squares[2 * index + 1])
    nexts[index] = firsts[bucket]
    firsts[bucket] = index
  }
  return { bodies, size, firsts, nexts, squares }
}

/** All within `reach` but `centre` itself. The reach is at most a square's side, less what bodies have moved since. */
export function bodiesWithin(neighbourhood: Neighbourhood, centre: Spot, reach: number): Body[] {
  const { bodies, size, firsts, nexts, squares } = neighbourhood
  const found: Body[] = []
  const middleColumn = (centre.x / size) | 0
  const middleRow = (centre.y / size) | 0
  for (let row = middleRow - 1; row <= middleRow + 1; row++) {
    for (let column = middleColumn - 1; column <= middleColumn + 1; column++) {
      for (let index = firsts[bucketOf(firsts, column, row)]; index >= 0; index = nexts[index]) {
        if (squares[2 * index] !== column || squares[2 * index + 1] !== row) continue
        const other = bodies[index]
        const dx = other.x - centre.x
        const dy = other.y - centre.y
        if (other !== centre && other.floor === centre.floor && dx * dx + dy * dy <= reach * reach) found.push(other)
      }
    }
  }
  return found
}
