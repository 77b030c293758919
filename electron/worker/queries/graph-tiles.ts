import { coarsenRegion, intersectRegions, isEmptyRegion, TILE, type Region } from '../../../shared/base/region'
import {
  boxIndex,
  gapEdgesOf,
  gapNodesOfBox,
  joinsOf,
  nodePosition,
  type FloorGraph,
} from '../../../shared/graph/floor-graph'
import { changesSince, type Graph } from '../../../shared/graph/graph'
import type { GraphTile, QueryParams } from '../../../shared/protocol/queries'
import { floorIndexOf, graphOf, type World } from '../../../shared/world/world'

type VersionOf = (column: number, row: number) => number

/** Starts from the clock, so that a restarted worker repeats no version of the one before. */
let lastVersion = Date.now() * 1000
const known = new WeakMap<FloorGraph, { revision: number; built: number; repaired: Map<string, number> }>()

function versionsOf(graph: Graph, floor: FloorGraph): VersionOf {
  const { revision, built, repaired } = known.get(floor) ?? {
    revision: graph.revision,
    built: ++lastVersion,
    repaired: new Map<string, number>(),
  }
  lastVersion++
  for (const { nodes } of changesSince(graph, revision).filter((change) => change.floor === floor)) {
    const { left, top, right, bottom } = coarsenRegion(nodes, TILE)
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) repaired.set(`${column},${row}`, lastVersion)
    }
  }
  known.set(floor, { revision: graph.revision, built, repaired })
  return (column, row) => repaired.get(`${column},${row}`) ?? built
}

function gapEdgesIn(floor: FloorGraph, { left, top, right, bottom }: Region): number[] {
  const ends: number[] = []
  for (let row = top; row < bottom && floor.gaps?.positions.size; row++) {
    for (let box = boxIndex(floor, left, row); box < boxIndex(floor, right, row); box++) {
      for (const node of gapNodesOfBox(floor, box)) {
        const from = nodePosition(floor, node - floor.firstNode)
        for (const edge of gapEdgesOf(floor, node)) {
          const to = nodePosition(floor, edge.to - floor.firstNode)
          ends.push(from.x, from.y, to.x, to.y)
        }
      }
    }
  }
  return ends
}

function copyTile(floor: FloorGraph, column: number, row: number, version: number): GraphTile {
  const tile = {
    column,
    row,
    version,
    areas: new Uint8Array(TILE * TILE),
    edges: new Uint8Array(TILE * TILE),
    gapEdges: [],
  }
  const whole = { left: column * TILE, top: row * TILE, right: (column + 1) * TILE, bottom: (row + 1) * TILE }
  const held = intersectRegions(whole, floor.extent)
  if (isEmptyRegion(held)) return tile
  for (let y = held.top; y < held.bottom; y++) {
    const from = (y - floor.extent.top) * floor.stride + held.left - floor.extent.left
    const to = (y - whole.top) * TILE + held.left - whole.left
    tile.areas.set(floor.areas.subarray(from, from + held.right - held.left), to)
    for (let x = 0; x < held.right - held.left; x++) tile.edges[to + x] = joinsOf(floor, from + x)
  }
  return { ...tile, gapEdges: gapEdgesIn(floor, held) }
}

export function changedGraphTiles(world: World, params: QueryParams<'graphTiles'>): GraphTile[] {
  const graph = graphOf(world, params.agent)
  const floor = graph.floors[floorIndexOf(world, params.floor)]
  const versionOf = versionsOf(graph, floor)
  return [...params.versions].flatMap((held, index) => {
    const column = params.left + (index % params.columns)
    const row = params.top + Math.floor(index / params.columns)
    const version = versionOf(column, row)
    return version === held ? [] : copyTile(floor, column, row, version)
  })
}
