/** The ways between each two portals of a tile. */
import type { Region } from '../../base/region'
import type { Work } from '../../base/work'
import { nodePosition, type FloorGraph } from '../../graph/floor-graph'
import { isSymmetric } from '../../surface/cost'
import { measureWalk } from '../../surface/walk'
import { chooseTile, isMirrored, type Flood } from './flood'
import { inUnits } from './units'
import { waysAt } from './ways'

export interface TileWays {
  /** By the place of a way's first portal, then its last: the cost in units, or infinity. */
  costs: Float64Array
  /** In the same order, where each way's bends begin in this array; then the indexes of their nodes. */
  bends: Int32Array
}

function costAlong(floor: FloorGraph, first: number, bends: readonly number[], last: number): number {
  let cost = 0
  for (let at = 0, from = nodePosition(floor, first); at <= bends.length; at++) {
    const to = nodePosition(floor, at < bends.length ? bends[at] : last)
    cost += measureWalk(floor.walker, from, to).cost
    from = to
  }
  return cost
}

/** Finding the ways from one portal counts as expanding this many nodes. */
const WAYS_WORK = 48

/** It pauses after each portal. Others may use the flood meanwhile, but the floor must not change. */
export function* findTileWays(
  flood: Flood,
  unit: number,
  floor: FloorGraph,
  boxes: Region,
  indexes: readonly number[],
): Work<TileWays> {
  const count = indexes.length
  const costs = new Float64Array(count * count).fill(Infinity)
  const ways = new Array<readonly number[]>(count * count).fill([])
  chooseTile(flood, floor, boxes, false)
  const mirrors = count < 2 || isMirrored(flood)
  for (let from = 0; from < (mirrors ? count - 1 : count); from++) {
    yield WAYS_WORK
    if (flood.boxes !== boxes) chooseTile(flood, floor, boxes, false)
    const wayTo = waysAt(flood, nodePosition(floor, indexes[from]), indexes[from])
    for (let to = mirrors ? from + 1 : 0; to < count; to++) {
      const way = to === from ? undefined : wayTo(indexes[to])
      if (!way) continue
      costs[from * count + to] = inUnits({ unit }, way.cost)
      ways[from * count + to] = way.bends
      if (!mirrors) continue
      const back = (ways[to * count + from] = way.bends.length < 2 ? way.bends : [...way.bends].reverse())
      costs[to * count + from] = inUnits(
        { unit },
        isSymmetric(floor.walker) ? way.cost : costAlong(floor, indexes[to], back, indexes[from]),
      )
    }
  }
  const bends = new Int32Array(ways.reduce((sum, way) => sum + 1 + way.length, 1))
  let end = (bends[0] = ways.length + 1)
  ways.forEach((way, at) => {
    for (const bend of way) bends[end++] = bend
    bends[at + 1] = end
  })
  return { costs, bends }
}
