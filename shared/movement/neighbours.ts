/** Finds the bodies near a spot, through a hash of the squares that they stand in. */
import { twinsAt } from '../surface/scene-ground'
import type { Surface } from '../surface/surface'
import type { Body, Crowd, Spot } from './types'

export interface Neighbourhood {
  bodies: readonly Body[]
  surfaces: readonly Surface[]
  /** The side of a square. */
  size: number
  /** Linked lists of indexes into `bodies`, which end in -1. */
  firsts: Int32Array
  nexts: Int32Array
  /** Where each body stood, in squares. Most are ruled out by this alone, without a look at the body. */
  positions: Float32Array
}

/** Half a square, and what 32-bit positions can be out by. */
const REACH = 0.501

function bucketOf(firsts: Int32Array, column: number, row: number): number {
  return (column + Math.imul(row, 0x9e3779b1)) & (firsts.length - 1)
}

/** `reach` is the furthest that will be looked, with what bodies may move meanwhile. */
export function createNeighbourhood({ bodies, world: { surfaces } }: Crowd, reach: number): Neighbourhood {
  const size = 2 * reach
  const firsts = new Int32Array(4 << (32 - Math.clz32(bodies.length))).fill(-1)
  const nexts = new Int32Array(bodies.length)
  const positions = new Float32Array(2 * bodies.length)
  for (let index = 0; index < bodies.length; index++) {
    const { x, y } = bodies[index]
    positions[2 * index] = x / size
    positions[2 * index + 1] = y / size
    const bucket = bucketOf(firsts, positions[2 * index] | 0, positions[2 * index + 1] | 0)
    nexts[index] = firsts[bucket]
    firsts[bucket] = index
  }
  return { bodies, surfaces, size, firsts, nexts, positions }
}

/**
 * All within `reach` but `centre` itself. They lie in the four squares nearest to it. Other floors count where they
 * share the ground, or with `isOnAnyFloor` everywhere.
 */
export function bodiesWithin(neighbourhood: Neighbourhood, centre: Spot, reach: number, isOnAnyFloor = false): Body[] {
  const { bodies, surfaces, size, firsts, nexts, positions } = neighbourhood
  const found: Body[] = []
  const x = centre.x / size
  const y = centre.y / size
  const left = Math.floor(x - 0.5)
  const top = Math.floor(y - 0.5)
  for (let row = top; row <= top + 1; row++) {
    for (let column = left; column <= left + 1; column++) {
      for (let index = firsts[bucketOf(firsts, column, row)]; index >= 0; index = nexts[index]) {
        const filedX = positions[2 * index]
        const filedY = positions[2 * index + 1]
        if ((filedX - x) * (filedX - x) + (filedY - y) * (filedY - y) > REACH * REACH) continue
        const other = bodies[index]
        if (other === centre || (filedX | 0) !== column || (filedY | 0) !== row) continue
        const dx = other.x - centre.x
        const dy = other.y - centre.y
        if (dx * dx + dy * dy > reach * reach) continue
        if (
          other.floor === centre.floor ||
          isOnAnyFloor ||
          twinsAt(surfaces[other.floor], other).includes(centre.floor) ||
          twinsAt(surfaces[centre.floor], centre).includes(other.floor)
        )
          found.push(other)
      }
    }
  }
  return found
}
