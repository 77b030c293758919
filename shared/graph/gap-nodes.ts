/** Keeps a floor's gap nodes and their edges up to date. */
import { growRegion, intersectRegions, regionHolds, type Region } from '../base/region'
import { lowestBit } from '../surface/mask'
import { isClear } from '../surface/trace'
import { measureWalk } from '../surface/walk'
import { boxIndex, CENTRE, type FloorGraph, type GapEdge, type Gaps } from './floor-graph'
import { findGapPlaces, gapStepsOf, halfPlaceOf, type HalfPlace } from './gap-rule'

/** Numbers for the gap nodes of all floors. They follow the boxes' numbers, and are used again. */
export interface GapNumbers {
  first: number
  /** By number, counted from `first`. */
  floors: FloorGraph[]
  free: number[]
}

function takeNumber(numbers: GapNumbers, floor: FloorGraph): number {
  const node = numbers.free.pop() ?? numbers.first + numbers.floors.length
  numbers.floors[node - numbers.first] = floor
  return node
}

const keyOf = (floor: FloorGraph, [u, v]: HalfPlace): number => 4 * boxIndex(floor, u >> 1, v >> 1) + halfPlaceOf(u, v)

/** The places in a block that have gap edges. */
function markedPlaces(floor: FloorGraph, { marks }: Gaps, cells: Region): HalfPlace[] {
  const places: HalfPlace[] = []
  for (let row = cells.top; row < cells.bottom; row++) {
    for (let column = cells.left, box = boxIndex(floor, column, row); column < cells.right; column++, box++) {
      for (let left = marks[box]; left !== 0; left &= left - 1) {
        places.push([2 * column + (lowestBit(left) & 1), 2 * row + (lowestBit(left) >> 1)])
      }
    }
  }
  return places
}

function nodeAt(floor: FloorGraph, gaps: Gaps, [u, v]: HalfPlace): number | undefined {
  if (!regionHolds(floor.extent, u >> 1, v >> 1)) return undefined
  if (halfPlaceOf(u, v) !== CENTRE) return gaps.nodeAt.get(keyOf(floor, [u, v]))
  const box = boxIndex(floor, u >> 1, v >> 1)
  return floor.areas[box] === 0 ? undefined : floor.firstNode + box
}

function traceEdges(floor: FloorGraph, gaps: Gaps, [u, v]: HalfPlace): GapEdge[] {
  const { walker } = floor
  const from = { x: u / 2, y: v / 2 }
  return gapStepsOf(floor).flatMap(([stepU, stepV]) => {
    const to = nodeAt(floor, gaps, [u + stepU, v + stepV])
    const end = { x: (u + stepU) / 2, y: (v + stepV) / 2 }
    if (to === undefined || !isClear(walker, from.x, from.y, end.x, end.y)) return []
    return { to, cost: measureWalk(walker, from, end).cost, costBack: measureWalk(walker, end, from).cost }
  })
}

/** Finds the gap nodes of a block of cells anew, and the edges up to a cell beyond. Returns whether it had or has any. */
export function repairGaps(floor: FloorGraph, gaps: Gaps, numbers: GapNumbers, cells: Region): boolean {
  const rim = intersectRegions(growRegion(cells, 1), floor.extent)
  const marked = markedPlaces(floor, gaps, rim)
  const wanted = new Map(findGapPlaces(floor, cells).map((place) => [keyOf(floor, place), place]))
  const toTrace = new Map<number, HalfPlace>()
  for (const place of marked) {
    const key = keyOf(floor, place)
    const gapNode = gaps.nodeAt.get(key)
    gaps.marks[key >> 2] = 0
    gaps.edges.delete(gapNode ?? floor.firstNode + (key >> 2))
    toTrace.set(key, place)
    if (gapNode === undefined || wanted.has(key) || !regionHolds(cells, place[0] >> 1, place[1] >> 1)) continue
    gaps.nodeAt.delete(key)
    gaps.positions.delete(gapNode)
    numbers.free.push(gapNode)
  }
  for (const [key, [u, v]] of wanted) {
    if (!gaps.nodeAt.has(key)) gaps.nodeAt.set(key, takeNumber(numbers, floor))
    gaps.positions.set(gaps.nodeAt.get(key) as number, { x: u / 2, y: v / 2 })
    toTrace.set(key, [u, v])
    for (const [stepU, stepV] of gapStepsOf(floor))
      toTrace.set(keyOf(floor, [u + stepU, v + stepV]), [u + stepU, v + stepV])
  }
  for (const [key, place] of toTrace) {
    const node = nodeAt(floor, gaps, place)
    const edges = node === undefined ? [] : traceEdges(floor, gaps, place)
    if (node === undefined || edges.length === 0) continue
    gaps.edges.set(node, edges)
    gaps.marks[key >> 2] |= 1 << (key & 3)
  }
  return toTrace.size > 0
}
