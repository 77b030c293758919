/** Turns a flood's paths into a few straight walks at any angle. Positions and costs are in cells. */
import type { Point } from '../../base/geometry'
import { nodePosition } from '../../graph/floor-graph'
import { isClear } from '../../surface/trace'
import { measureWalk } from '../../surface/walk'
import { floodTile, indexOfSlot, isReached, slotOf, turnsToSource, type Flood } from './flood'

export interface Way {
  cost: number
  /** The indexes of the nodes at which it bends, counted from the flood's source. */
  bends: readonly number[]
}

/** A path over eight directions is some 5% longer than it need be, so a straight walk has to beat it by that. */
const GOOD_SHARE = 0.95

const STRAIGHT: readonly number[] = []

/** A turn of a flood's path. */
interface Turn extends Point {
  index: number
  /** The flood's cost between its source and here. */
  cost: number
}

function furthestTurn(turns: readonly Turn[], first: number, last: number): number {
  const a = turns[first]
  const b = turns[last]
  let furthest = first + 1
  for (let at = first + 1, greatest = 0; at < last; at++) {
    const away = Math.abs((b.x - a.x) * (turns[at].y - a.y) - (b.y - a.y) * (turns[at].x - a.x))
    if (away <= greatest) continue
    greatest = away
    furthest = at
  }
  return furthest
}

/**
 * The ways between a point and the nodes of the loaded tile: from the point, or to it if the tile was loaded `backward`.
 * The point can walk to the node with the index `source`. If `isHasty`, any straight walk that is clear will do.
 */
export function waysAt(
  flood: Flood,
  point: Point,
  source: number,
  isHasty = false,
): (index: number) => Way | undefined {
  const { floor, backward, scale } = flood
  const { walker } = floor
  const costOf = (near: Point, far: Point): number =>
    (backward ? measureWalk(walker, far, near) : measureWalk(walker, near, far)).cost
  const straightCost = (near: Point, far: Point): number =>
    isClear(walker, near.x, near.y, far.x, far.y) ? costOf(near, far) : Infinity
  let isFlooded = false
  const prefersStraight = flood.isEven || (isHasty && flood.fields === 'none')
  const sourcePosition = nodePosition(floor, source)
  const isOnNode = point.x === sourcePosition.x && point.y === sourcePosition.y

  /** The cheaper of the straight walk and the two halves, which meet at the turn that is furthest from it. */
  function straighten(turns: readonly Turn[], first: number, last: number, bends: number[], known?: number): number {
    if (last - first < 2) return costOf(turns[first], turns[last])
    const straight = known ?? straightCost(turns[first], turns[last])
    if (straight <= GOOD_SHARE * (turns[last].cost - turns[first].cost)) return straight
    const middle = furthestTurn(turns, first, last)
    const count = bends.length
    let halves = straighten(turns, first, middle, bends)
    bends.push(turns[middle].index)
    halves += straighten(turns, middle, last, bends)
    if (straight <= halves) bends.length = count
    return Math.min(straight, halves)
  }

  function alongFlood(slot: number, straight: number): Way {
    const turns = turnsToSource(flood, slot)
      .reverse()
      .map((each): Turn => {
        const index = indexOfSlot(flood, each)
        const { x, y } = nodePosition(floor, index)
        return { x, y, index, cost: flood.costs[each] / scale }
      })
    if (!isOnNode) turns.unshift({ x: point.x, y: point.y, index: source, cost: 0 })
    const bends: number[] = []
    return { cost: straighten(turns, 0, turns.length - 1, bends, straight), bends }
  }

  return (index) => {
    const end = nodePosition(floor, index)
    let straight = prefersStraight ? straightCost(point, end) : Infinity
    if (straight < Infinity) return { cost: straight, bends: STRAIGHT }
    if (!isFlooded) floodTile(flood, slotOf(flood, source))
    isFlooded = true
    const slot = slotOf(flood, index)
    if (!isReached(flood, slot)) return undefined
    if (!prefersStraight) straight = straightCost(point, end)
    if (straight <= (GOOD_SHARE * flood.costs[slot]) / scale) return { cost: straight, bends: STRAIGHT }
    return alongFlood(slot, straight)
  }
}
