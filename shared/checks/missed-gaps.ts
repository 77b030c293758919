/** Gaps that an agent would fit, but through which its graph has no way. */
import { distance, type Point } from '../base/geometry'
import { closestNode } from '../graph/closest-node'
import { componentOf } from '../graph/connectivity'
import { joinsOf, nodePosition, type FloorGraph } from '../graph/floor-graph'
import { endSearch, runSearch, startSearch, type Scratch, type Space } from '../route/search'
import { lowestBit } from '../surface/mask'
import { isClear } from '../surface/trace'
import type { Problem } from './finding'
import { missedGapFinding } from './gap-findings'
import { gapsIn, throughGap, type Gap } from './gaps'
import { isCrumb, type Survey } from './parts'

/** How many nodes' distance a passage is followed, straight on, from its mouth. */
const LONGEST_PASSAGE = 64
/** A way round that takes no more than this many edges longer makes the gap of no account. */
const SLIGHT_DETOUR = 12

/** The first node that the agent comes to on one side of the gap, or -1. */
function nodeBeyond(floor: FloorGraph, gap: Gap, way: number): number {
  const { middle } = gap
  const through = throughGap(gap)
  const step = { x: through.x * way * floor.spacing, y: through.y * way * floor.spacing }
  let from = middle
  for (let count = 0; count < LONGEST_PASSAGE; count++) {
    const to = { x: from.x + step.x, y: from.y + step.y }
    if (!isClear(floor.walker, from.x, from.y, to.x, to.y)) break
    const { index } = closestNode(floor, to)
    const node = nodePosition(floor, index)
    const isBeyond = (node.x - middle.x) * step.x + (node.y - middle.y) * step.y > 0
    if (index >= 0 && isBeyond && joinsOf(floor, index) !== 0) return index
    from = to
  }
  return -1
}

/** One floor's edges, each costing 1 either way. */
function hopSpace(floor: FloorGraph): Space {
  const { edges, offsets } = floor
  const expand: Space['expand'] = (index, _parent, steps) => {
    for (let left = joinsOf(floor, index); left !== 0; left &= left - 1) {
      steps.nodes[steps.count] = index + offsets[lowestBit(left)]
      steps.costs[steps.count++] = 1
    }
  }
  return { size: edges.length, mostSteps: 8, expand }
}

function* missedOn({ graph, parts }: Survey, floor: FloorGraph, spares: Scratch[]): Generator<Problem> {
  const { walker, spacing, firstNode } = floor
  // There, gap nodes fill what the centres miss.
  if (spacing === 1) return
  const space = hopSpace(floor)
  const found: Point[] = []
  for (const gap of gapsIn(walker.blocked, walker.surface.extent, 2 * walker.radius + spacing * Math.SQRT2)) {
    if (gap.width < 2 * walker.radius - 1e-7) continue
    const near = 2 * gap.width + 4 * spacing
    if (found.some((each) => distance(each, gap.middle) < near)) continue
    const from = nodeBeyond(floor, gap, 1)
    const to = from < 0 ? -1 : nodeBeyond(floor, gap, -1)
    if (to < 0) continue
    const sides = [componentOf(graph, firstNode + from), componentOf(graph, firstNode + to)]
    const cutsOff = sides[0] !== sides[1]
    if (!cutsOff) {
      const search = startSearch(spares, space, from, to)
      const direct = distance(nodePosition(floor, from), nodePosition(floor, to)) / spacing
      const status = runSearch(search, Infinity, 1.5 * direct + SLIGHT_DETOUR)
      endSearch(spares, search)
      if (status === 'found') continue
    }
    found.push(gap.middle)
    const matters = cutsOff && !sides.some((part) => isCrumb(graph, parts.sizes[part]))
    yield { severity: matters ? 'warning' : 'note', ...missedGapFinding(walker, gap), agent: walker.agent.id }
  }
}

/** A gap that cuts ground off is a warning; one that only forces a way round, or cuts off a crumb, is a note. */
export function* findMissedGaps(survey: Survey, spares: Scratch[]): Generator<Problem> {
  for (const floor of survey.graph.floors) yield* missedOn(survey, floor, spares)
}
