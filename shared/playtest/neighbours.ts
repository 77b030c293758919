/** Finds the living actors near a spot, through a hash of the squares that they stand in. */
import type { LiveActor, Spot } from './types'

export interface Neighbourhood {
  actors: readonly LiveActor[]
  /** The side of a square. */
  size: number
  /** Linked lists of indexes into `actors`, which end in -1. */
  firsts: Int32Array
  nexts: Int32Array
  /** The column and row that each actor was filed under. */
  squares: Int32Array
}

function bucketOf(firsts: Int32Array, column: number, row: number): number {
  return (column + Math.imul(row, 0x9e3779b1)) & (firsts.length - 1)
}

export function createNeighbourhood(actors: readonly LiveActor[], size: number): Neighbourhood {
  const firsts = new Int32Array(4 << (32 - Math.clz32(actors.length))).fill(-1)
  const nexts = new Int32Array(actors.length)
  const squares = new Int32Array(2 * actors.length)
  for (let index = 0; index < actors.length; index++) {
    const { x, y, state } = actors[index]
    if (state === 'dead') continue
    squares[2 * index] = x / size
    squares[2 * index + 1] = y / size
    const bucket = bucketOf(firsts, squares[2 * index], squares[2 * index + 1])
    nexts[index] = firsts[bucket]
    firsts[bucket] = index
  }
  return { actors, size, firsts, nexts, squares }
}

/** All within `reach` but `centre` itself. The reach is at most a square's side, less what actors have moved since. */
export function actorsNear(neighbourhood: Neighbourhood, centre: Spot, reach: number): LiveActor[] {
  const { actors, size, firsts, nexts, squares } = neighbourhood
  const found: LiveActor[] = []
  const middleColumn = (centre.x / size) | 0
  const middleRow = (centre.y / size) | 0
  for (let row = middleRow - 1; row <= middleRow + 1; row++) {
    for (let column = middleColumn - 1; column <= middleColumn + 1; column++) {
      for (let index = firsts[bucketOf(firsts, column, row)]; index >= 0; index = nexts[index]) {
        if (squares[2 * index] !== column || squares[2 * index + 1] !== row) continue
        const other = actors[index]
        const dx = other.x - centre.x
        const dy = other.y - centre.y
        if (other !== centre && other.floor === centre.floor && dx * dx + dy * dy <= reach * reach) found.push(other)
      }
    }
  }
  return found
}
