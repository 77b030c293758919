import { connectivityOf } from '../graph/connectivity'
import { edgeCost } from '../graph/edge-cost'
import { edgesOf, gapEdgesOf, gapNodesInOrder, nodePosition, type FloorGraph } from '../graph/floor-graph'
import type { Graph } from '../graph/graph'
import { SEAM } from '../graph/links'
import { toWorldPoint } from '../level/grid'
import { heightAt } from '../surface/heights'
import { lowestBit } from '../surface/mask'
import { cellIndex } from '../surface/surface'
import { agentOf, graphOf, type World } from '../world/world'
import { joinLines } from './json-lines'

export const NAVGRAPH_FORMAT = 'navpaint-navgraph'
export const NAVGRAPH_VERSION = 1

/** The indexes of a floor's nodes: those in boxes, and then the gap nodes. */
function* indexesOf(floor: FloorGraph): Iterable<number> {
  for (let index = 0; index < floor.areas.length; index++) if (floor.areas[index] !== 0) yield index
  for (const node of gapNodesInOrder(floor)) yield node - floor.firstNode
}

/** The file numbers only the boxes that have a node. */
function numberNodes(graph: Graph): Int32Array {
  const ids = new Int32Array(graph.size)
  let count = 0
  for (const floor of graph.floors) for (const index of indexesOf(floor)) ids[floor.firstNode + index] = count++
  return ids
}

function* nodeLines(world: World, floor: FloorGraph, ids: Int32Array): Iterable<string> {
  const { surface, costs, waterline, penalties, penalisedCells } = floor.walker
  const tails = world.areas.map(({ id }, area) =>
    JSON.stringify({ floor: surface.id, area: id, modifier: costs[area + 1] }).slice(1),
  )
  for (const index of indexesOf(floor)) {
    const position = nodePosition(floor, index)
    const { x, y } = toWorldPoint(world.grid, position)
    const z = heightAt(surface, position.x, position.y, waterline)
    const cell = cellIndex(surface, Math.floor(position.x), Math.floor(position.y))
    const penalty = penalisedCells > 0 ? `"penalty":${penalties?.[cell]},` : ''
    yield `{"id":${ids[floor.firstNode + index]},"x":${x},"y":${y},"z":${z},${penalty}${tails[surface.cells[cell] - 1]}`
  }
}

function* edgeLines(world: World, floor: FloorGraph, ids: Int32Array): Iterable<string> {
  const line = (from: number, to: number, cost: number): string =>
    `{"from":${ids[from]},"to":${ids[to]},"cost":${cost * world.grid.cellSize}}`
  for (const index of indexesOf(floor)) {
    const node = floor.firstNode + index
    for (let edges = edgesOf(floor, index); edges !== 0; edges &= edges - 1) {
      const direction = lowestBit(edges)
      yield line(node, node + floor.offsets[direction], edgeCost(floor, index, direction))
    }
    for (const { to, cost } of gapEdgesOf(floor, node)) if (cost < Infinity) yield line(node, to, cost)
  }
}

function* chunksOf(world: World, graph: Graph, agent: string): Iterable<string> {
  const ids = numberNodes(graph)
  const linkLines = connectivityOf(graph).linkEdges.map(({ entry, exit, cost, link }) =>
    JSON.stringify({
      from: ids[entry.node],
      to: ids[exit.node],
      cost: cost * world.grid.cellSize,
      link: link.id === SEAM ? undefined : link.id,
    }),
  )
  yield `${JSON.stringify({ format: NAVGRAPH_FORMAT, version: NAVGRAPH_VERSION, agent }).slice(0, -1)},\n"nodes":[`
  yield* joinLines(graph.floors.map((floor) => nodeLines(world, floor, ids)))
  yield '],\n"edges":['
  yield* joinLines([...graph.floors.map((floor) => edgeLines(world, floor, ids)), linkLines])
  yield ']}\n'
}

/** One agent's graph as JSON, a piece at a time: millions of edges do not fit in one string. */
export function navgraphChunks(world: World, agentId?: string): Iterable<string> {
  return chunksOf(world, graphOf(world, agentId), agentOf(world, agentId).id)
}
