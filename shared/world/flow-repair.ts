/** Mends a backward search after a change to its graph. Only the nodes whose way led through the change are lost. */
import type { Work } from '../base/work'
import { connectivityOf } from '../graph/connectivity'
import { boxIndex, gapNodesOfBox } from '../graph/floor-graph'
import { changesSince, floorOfNode, type Change, type Graph } from '../graph/graph'
import type { LinkEdge } from '../graph/links'
import { backwardSpace, forwardSpace, sideEdgesOf } from '../route/graph-space'
import { allowReopening, costSoFar, forget, hasSeen, parentOf, reopen, type Search } from '../route/search'

/** Lost nodes between two pauses. */
const SLICE = 1024

/** Every node that has or had an edge to this one, and perhaps others. */
function neighboursOf(graph: Graph, node: number, visit: (node: number) => void): void {
  const floor = floorOfNode(graph, node)
  const { firstNode, offsets, areas, gaps } = floor
  const index = node - firstNode
  for (let way = 0; way < 8 && index < areas.length; way++) {
    const next = index + offsets[way]
    if (next >= 0 && next < areas.length) visit(firstNode + next)
  }
  if (gaps || graph.links.length > 0) for (const { to } of sideEdgesOf(graph, node)) visit(to)
}

function nodesIn({ floor, nodes: { left, top, right, bottom } }: Change): number[] {
  const found: number[] = []
  for (let row = top; row < bottom; row++) {
    for (let index = boxIndex(floor, left, row); index < boxIndex(floor, right, row); index++)
      found.push(floor.firstNode + index, ...gapNodesOfBox(floor, index))
  }
  return found
}

/** `linkEdges` are those that the graph had at `revision`. */
export function* repairFlow(graph: Graph, search: Search, revision: number, linkEdges: readonly LinkEdge[]): Work {
  const now = connectivityOf(graph).linkEdges
  const links = now === linkEdges ? [] : [...linkEdges, ...now]
  const changed = [
    ...changesSince(graph, revision).flatMap(nodesIn),
    ...links.flatMap(({ entry, exit }) => [entry.node, exit.node]),
  ]
  allowReopening(search, backwardSpace(graph))
  const { expand } = forwardSpace(graph)
  const { steps } = search.scratch
  const keepsItsWay = (node: number): boolean => {
    const parent = parentOf(search, node)
    steps.count = 0
    expand(node, -1, steps)
    for (let step = 0; step < steps.count; step++) {
      const isSame =
        steps.nodes[step] === parent && costSoFar(search, parent) + steps.costs[step] <= costSoFar(search, node)
      if (isSame) return true
    }
    return parent < 0
  }
  const lost = changed.filter((node) => hasSeen(search, node) && !keepsItsWay(node))
  for (const node of lost) forget(search, node)
  for (const node of changed) reopen(search, node)
  const rim: number[] = []
  for (let at = 0; at < lost.length; at++) {
    neighboursOf(graph, lost[at], (next) => {
      if (!hasSeen(search, next)) return
      if (parentOf(search, next) !== lost[at]) return void rim.push(next)
      forget(search, next)
      lost.push(next)
    })
    if (at % SLICE === SLICE - 1) yield SLICE >> 2
  }
  for (const node of rim) reopen(search, node)
}
