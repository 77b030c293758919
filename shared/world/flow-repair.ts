/** Mends a backward search after a change to its graph. Only the nodes whose way led through the change are lost. */
import type { Work } from '../base/work'
import { connectivityOf } from '../graph/connectivity'
import { boxIndex, gapNodesOfBox } from '../graph/floor-graph'
import { changesSince, floorOfNode, type Change, type Graph } from '../graph/graph'
import type { LinkEdge } from '../graph/links'
import { backwardSpace, forwardSpace, sideEdgesOf } from '../route/graph-space'
import { allowReopening, costSoFar, forget, hasSeen, parentOf, reopen, type Search } from '../route/search'

/** Nodes between two pauses. */
const SLICE = 256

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

function* nodesIn(changes: readonly Change[]): Work<number[]> {
  const found: number[] = []
  for (const {
    floor,
    nodes: { left, top, right, bottom },
  } of changes) {
    for (let row = top; row < bottom; row++) {
      for (let index = boxIndex(floor, left, row); index < boxIndex(floor, right, row); index++) {
        found.push(floor.firstNode + index)
        if (floor.gaps) found.push(...gapNodesOfBox(floor, index))
      }
      yield (right - left) >> 4
    }
  }
  return found
}

/** The list may grow meanwhile. */
function* inSlices(nodes: readonly number[], visit: (node: number) => void): Work {
  for (let at = 0; at < nodes.length; at++) {
    visit(nodes[at])
    if (at % SLICE === SLICE - 1) yield SLICE
  }
}

/** `linkEdges` are those that the graph had at `revision`. */
export function* repairFlow(graph: Graph, search: Search, revision: number, linkEdges: readonly LinkEdge[]): Work {
  const now = connectivityOf(graph).linkEdges
  const links = now === linkEdges ? [] : [...linkEdges, ...now]
  const changed = yield* nodesIn(changesSince(graph, revision))
  for (const { entry, exit } of links) changed.push(entry.node, exit.node)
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
  const lost: number[] = []
  yield* inSlices(changed, (node) => void (hasSeen(search, node) && !keepsItsWay(node) && lost.push(node)))
  for (const node of lost) forget(search, node)
  yield* inSlices(lost, (node) =>
    neighboursOf(graph, node, (next) => {
      if (!hasSeen(search, next)) return
      if (parentOf(search, next) !== node) return void changed.push(next)
      forget(search, next)
      lost.push(next)
    }),
  )
  yield* inSlices(changed, (node) => reopen(search, node))
}
