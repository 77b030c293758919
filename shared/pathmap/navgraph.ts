import { connectivityOf } from '../graph/connectivity'
import { edgeCost } from '../graph/edge-cost'
import { boxCentre, type FloorGraph } from '../graph/floor-graph'
import type { Graph } from '../graph/graph'
import { toWorldPoint } from '../level/grid'
import { heightAt } from '../surface/heights'
import { lowestBit } from '../surface/mask'
import { agentOf, graphOf, type World } from '../world/world'
import { joinLines } from './json-lines'

export const NAVGRAPH_FORMAT = 'navpaint-navgraph'
export const NAVGRAPH_VERSION = 1

/** The file numbers only the boxes that have a node. */
function numberNodes(graph: Graph): Int32Array {
  const ids = new Int32Array(graph.size)
  let count = 0
  for (const { areas, firstNode } of graph.floors) {
    for (let index = 0; index < areas.length; index++) if (areas[index] !== 0) ids[firstNode + index] = count++
  }
  return ids
}

function* nodeLines(world: World, floor: FloorGraph, ids: Int32Array): Iterable<string> {
  const { surface, costs, waterline } = floor.walker
  const tails = world.areas.map(({ id }, area) =>
    JSON.stringify({ floor: surface.id, area: id, modifier: costs[area + 1] }).slice(1),
  )
  for (let index = 0; index < floor.areas.length; index++) {
    if (floor.areas[index] === 0) continue
    const centre = boxCentre(floor, index)
    const { x, y } = toWorldPoint(world.grid, centre)
    const z = heightAt(surface, centre.x, centre.y, waterline)
    yield `{"id":${ids[floor.firstNode + index]},"x":${x},"y":${y},"z":${z},${tails[floor.areas[index] - 1]}`
  }
}

function* edgeLines(world: World, floor: FloorGraph, ids: Int32Array): Iterable<string> {
  for (let index = 0; index < floor.edges.length; index++) {
    const node = floor.firstNode + index
    for (let edges = floor.edges[index]; edges !== 0; edges &= edges - 1) {
      const direction = lowestBit(edges)
      const cost = edgeCost(floor, index, direction) * world.grid.cellSize
      yield `{"from":${ids[node]},"to":${ids[node + floor.offsets[direction]]},"cost":${cost}}`
    }
  }
}

function* chunksOf(world: World, graph: Graph, agent: string): Iterable<string> {
  const ids = numberNodes(graph)
  const linkLines = connectivityOf(graph).linkEdges.map(({ entry, exit, cost, link }) =>
    JSON.stringify({ from: ids[entry.node], to: ids[exit.node], cost: cost * world.grid.cellSize, link: link.id }),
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
