/**
 * A*'s heuristic: the distance along the graph's directions, ignoring walls and floors, at the least cost that the
 * level has. A link may be cheaper than that distance, so the way through each promising link is weighed too.
 */
import type { Point } from '../base/geometry'
import { connectivityOf } from '../graph/connectivity'
import { floorOfNode, nodePoint, type Graph } from '../graph/graph'
import type { LinkEdge } from '../graph/links'
import { leastRate } from '../surface/cost'
import type { Heuristic } from './search'

/** Each link that is weighed costs time at every node. The rest share one bound. */
const MOST_LINKS = 12

/** A place to head for, in cells, and the least that the rest of the way from it can cost. */
interface Target extends Point {
  rest: number
}

const NO_TARGETS = { targets: [], cap: Infinity }

function bound(dx: number, dy: number, straight: number, extra: number): number {
  const across = Math.abs(dx)
  const down = Math.abs(dy)
  return across > down ? straight * across + extra * down : straight * down + extra * across
}

/**
 * Dijkstra's method backwards from the goal over the links' entries, stopped after a few. No way through a later
 * link costs less than `cap`, so an estimate that is never above it stays a lower bound.
 */
function findTargets(
  graph: Graph,
  goal: Target,
  edges: readonly LinkEdge[],
  boundOf: (from: Point, to: Point) => number,
): { targets: Target[]; cap: number } {
  const targets = [goal]
  let waiting = edges
    .map(({ entry, exit, cost }) => {
      return { entry: nodePoint(graph, entry.node), exit: nodePoint(graph, exit.node), cost, rest: Infinity }
    })
    .filter(({ entry, exit, cost }) => cost < boundOf(entry, exit))
  for (;;) {
    const last = targets[targets.length - 1]
    for (const link of waiting) link.rest = Math.min(link.rest, link.cost + boundOf(link.exit, last) + last.rest)
    // A link is no help where heading straight for a target is as cheap.
    const helpful = waiting.filter(({ entry, rest }) =>
      targets.every((each) => rest < boundOf(entry, each) + each.rest),
    )
    if (helpful.length === 0) return { targets, cap: Infinity }
    const next = helpful.reduce((best, link) => (link.rest < best.rest ? link : best))
    if (targets.length > MOST_LINKS) return { targets, cap: next.rest }
    targets.push({ x: next.entry.x, y: next.entry.y, rest: next.rest })
    waiting = waiting.filter((link) => link !== next)
  }
}

export function distanceHeuristic(graph: Graph, goal: number): Heuristic {
  let straight = Infinity
  for (const { walker } of graph.floors) straight = Math.min(straight, leastRate(walker))
  // What a diagonal step costs more than a straight one.
  const extra = graph.floors[0].walker.surface.grid.neighbours === 8 ? straight * (Math.SQRT2 - 1) : straight
  const { x, y } = nodePoint(graph, goal)
  const { linkEdges } = connectivityOf(graph)
  const boundOf = (from: Point, to: Point): number => bound(to.x - from.x, to.y - from.y, straight, extra)
  const end = { x, y, rest: 0 }
  const { targets, cap } = linkEdges.length > 0 ? findTargets(graph, end, linkEdges, boundOf) : NO_TARGETS
  return ({ count, nodes, estimates }) => {
    for (let step = 0; step < count; step++) {
      const { firstNode, stride, extent, spacing } = floorOfNode(graph, nodes[step])
      const index = nodes[step] - firstNode
      const row = (index / stride) | 0
      const nodeX = (extent.left + index - row * stride + 0.5) * spacing
      const nodeY = (extent.top + row + 0.5) * spacing
      let least = bound(x - nodeX, y - nodeY, straight, extra)
      for (let each = 1; each < targets.length; each++) {
        const target = targets[each]
        least = Math.min(least, cap, bound(target.x - nodeX, target.y - nodeY, straight, extra) + target.rest)
      }
      estimates[step] = least
    }
  }
}
