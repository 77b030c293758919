/** Nearly the true cheapest line on one floor, by brute force. Of the core it uses only the trace. */
import { distance, type Point } from '../base/geometry'
import { STEP_X, STEP_Y } from '../graph/directions'
import { endSearch, isClosed, pathTo, runSearch, startSearch, type Scratch, type Space } from '../route/search'
import { canWalk } from '../surface/trace'
import { measureWalk } from '../surface/walk'
import type { Walker } from '../surface/walker'

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b))
const RANGE = [-4, -3, -2, -1, 0, 1, 2, 3, 4]
/** 48 directions. */
const MOVES = RANGE.flatMap((v) => RANGE.map((u) => [u, v])).filter(
  ([u, v]) => greatestDivisor(Math.abs(u), Math.abs(v)) === 1,
)

function legCost(walker: Walker, a: Point, b: Point) {
  return canWalk(walker, a.x, a.y, b.x, b.y) ? measureWalk(walker, a, b).cost : Infinity
}

/** Moves each point in eight directions by ever smaller steps, and drops those that are of no use. */
function descend(walker: Walker, line: Point[]) {
  const through = (at: number, point: Point) =>
    legCost(walker, line[at - 1], point) + legCost(walker, point, line[at + 1])
  for (let step = 0.5; step > 0.004; step /= 2) {
    for (let round = 0; round < 3; round++) {
      for (let at = 1; at < line.length - 1; at++) {
        let least = through(at, line[at])
        for (let way = 0; way < 8; way++) {
          const point = { x: line[at].x + step * STEP_X[way], y: line[at].y + step * STEP_Y[way] }
          const cost = through(at, point)
          if (cost < least) [least, line[at]] = [cost, point]
        }
        if (legCost(walker, line[at - 1], line[at + 1]) <= least + 1e-9) line.splice(at--, 1)
      }
    }
  }
  return line.slice(1).reduce((sum, point, at) => sum + legCost(walker, line[at], point), 0)
}

/** A* over a lattice of `density` points to a cell, in 48 directions, and then a descent. Points and costs are in cells. */
export function denseReference(walker: Walker, density: number) {
  const columns = walker.surface.grid.columns * density
  const size = columns * walker.surface.grid.rows * density
  const pointOf = (node: number) => ({
    x: ((node % columns) + 0.5) / density,
    y: (Math.floor(node / columns) + 0.5) / density,
  })
  const known = new Float32Array(size * MOVES.length)
  const spares: Scratch[] = []
  return (from: Point, to: Point) => {
    const [start, goal] = [size, size + 1]
    const at = (node: number) => (node === start ? from : node === goal ? to : pointOf(node))
    const first = Math.floor(from.y * density) * columns + Math.floor(from.x * density)
    const expand: Space['expand'] = (node, _parent, steps) => {
      const add = (next: number, cost: number) => {
        if (cost === Infinity) return
        steps.nodes[steps.count] = next
        steps.costs[steps.count++] = cost
      }
      const here = at(node)
      if (distance(here, to) < 3) add(goal, legCost(walker, here, to))
      if (node === start) add(first, legCost(walker, from, pointOf(first)))
      const origin = node === start ? first : node
      for (let move = 0; move < MOVES.length; move++) {
        const column = (origin % columns) + MOVES[move][0]
        const next = origin + MOVES[move][1] * columns + MOVES[move][0]
        if (column < 0 || column >= columns || next < 0 || next >= size || isClosed(steps, next)) continue
        if (node === start) add(next, legCost(walker, from, pointOf(next)))
        else add(next, (known[node * MOVES.length + move] ||= legCost(walker, here, pointOf(next))))
      }
    }
    const heuristic: Space['heuristic'] = ({ count, nodes, estimates }) => {
      for (let step = 0; step < count; step++) estimates[step] = walker.leastCost * distance(at(nodes[step]), to)
    }
    const search = startSearch(spares, { size: size + 2, mostSteps: MOVES.length + 2, expand, heuristic }, start, goal)
    const line = runSearch(search) === 'found' ? pathTo(search, goal).map(at) : undefined
    endSearch(spares, search)
    return line ? descend(walker, line) : Infinity
  }
}

/** Of shares by which routes cost more than the cheapest. */
export function summaryOf(shares: number[]) {
  const sorted = shares.toSorted((a, b) => a - b)
  return {
    mean: sorted.reduce((a, b) => a + b) / sorted.length,
    p95: sorted[Math.floor(0.95 * sorted.length)],
    worst: sorted.at(-1)!,
  }
}
