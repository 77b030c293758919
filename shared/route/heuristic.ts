/**
 * A*'s heuristic on the node graph: the distance along the graph's directions, ignoring walls and floors, at the least
 * cost that the level has, to the goal or through a link.
 */
import type { Point } from '../base/geometry'
import { takesKnightSteps } from '../graph/gap-rule'
import { floorOfNode, hasGapNodes, nodePoint, type Graph } from '../graph/graph'
import { leastRate } from '../surface/cost'
import { findLinkTargets } from './link-targets'
import type { Heuristic } from './search'

/** A knight's step is a little longer than this share of a straight step and a diagonal one. */
const KNIGHT_SHARE = 0.926

function bound(dx: number, dy: number, straight: number, extra: number): number {
  const across = Math.abs(dx)
  const down = Math.abs(dy)
  return across > down ? straight * across + extra * down : straight * down + extra * across
}

/** No walk on any floor costs less for each cell. */
export function leastRateOf({ floors }: Graph): number {
  return floors.reduce((least, { walker }) => Math.min(least, leastRate(walker)), Infinity)
}

export function distanceHeuristic(graph: Graph, start: number, goal: number): Heuristic {
  const hasKnightSteps = hasGapNodes(graph) && takesKnightSteps(graph.floors[0])
  const straight = leastRateOf(graph) * (hasKnightSteps ? KNIGHT_SHARE : 1)
  // Gap edges run in eight directions, whatever the others do.
  const hasDiagonals = graph.floors[0].walker.surface.grid.neighbours === 8 || hasGapNodes(graph)
  // What a diagonal step costs more than a straight one.
  const extra = hasDiagonals ? straight * (Math.SQRT2 - 1) : straight
  const boundOf = (from: Point, to: Point): number => bound(to.x - from.x, to.y - from.y, straight, extra)
  const { targets, cap } = findLinkTargets(graph, nodePoint(graph, start), nodePoint(graph, goal), straight, boundOf)
  return ({ count, nodes, estimates }) => {
    for (let step = 0; step < count; step++) {
      const { firstNode, stride, extent, spacing, areas } = floorOfNode(graph, nodes[step])
      const index = nodes[step] - firstNode
      const row = (index / stride) | 0
      // Worked out here for a box, so that no point is made for each step.
      const gapNode = index < areas.length ? undefined : nodePoint(graph, nodes[step])
      const x = gapNode ? gapNode.x : (extent.left + index - row * stride + 0.5) * spacing
      const y = gapNode ? gapNode.y : (extent.top + row + 0.5) * spacing
      let least = cap
      for (let each = 0; each < targets.length; each++) {
        const target = targets[each]
        const estimate = bound(target.x - x, target.y - y, straight, extra) + target.rest
        if (estimate < least) least = estimate
      }
      estimates[step] = least
    }
  }
}
