import { connectivityOf } from '../graph/connectivity'
import type { Graph } from '../graph/graph'
import { BARRIER } from '../level/defaults'
import { heightRange } from '../surface/heights'
import { BARRIER_CELL, type Surface } from '../surface/surface'
import { graphOf, type World } from './world'

export interface GraphCounts {
  nodes: number
  /** Directed, with the links'. */
  edges: number
  islands: number
}

export interface FloorInfo {
  id: string
  /** By paint: `barrier` and every area. */
  cells: Record<string, number>
  minHeight: number
  maxHeight: number
}

export interface WorldInfo {
  origin: { x: number; y: number }
  width: number
  height: number
  cellSize: number
  columns: number
  rows: number
  floors: FloorInfo[]
  agents: (GraphCounts & { id: string })[]
}

export function countGraph(graph: Graph): GraphCounts {
  const { linkEdges, islandCount } = connectivityOf(graph)
  const counts = { nodes: 0, edges: linkEdges.length, islands: islandCount }
  for (const { gaps } of graph.floors) {
    counts.nodes += gaps?.positions.size ?? 0
    for (const edges of gaps?.edges.values() ?? []) counts.edges += edges.filter(({ cost }) => cost < Infinity).length
  }
  for (const { tiles } of graph.labels) {
    for (const tile of tiles) {
      counts.nodes += tile.nodeCount
      counts.edges += tile.edgeCount
    }
  }
  return counts
}

function describeFloor({ grid, areas }: World, surface: Surface): FloorInfo {
  const { id, counts, cells } = surface
  const barriers = counts[BARRIER_CELL] + grid.columns * grid.rows - cells.length
  const { min, max } = heightRange(surface)
  const entries = [[BARRIER, barriers], ...areas.map((area, index) => [area.id, counts[index + 1]])]
  return { id, cells: Object.fromEntries(entries), minHeight: min, maxHeight: max }
}

/** What `navpaint info` prints. */
export function describeWorld(world: World): WorldInfo {
  const { origin, width, height, cellSize, columns, rows } = world.grid
  const floors = world.surfaces.map((surface) => describeFloor(world, surface))
  const agents = world.agents.map(({ id }) => ({ id, ...countGraph(graphOf(world, id)) }))
  return { origin: { x: origin.x, y: origin.y }, width, height, cellSize, columns, rows, floors, agents }
}
