/** What a path map holds only to save a slow language its start-up. No route depends on it. docs/path-map.md has the format. */
import { addNumber, packRuns } from '../base/packing'
import { regionSize } from '../base/region'
import { islandOf } from '../graph/connectivity'
import { gapNodesInOrder, nodePosition, type FloorGraph } from '../graph/floor-graph'
import type { Graph } from '../graph/graph'
import { buildTiles, createPortalGraph, type Portal, type PortalGraph, type Tile } from '../route/portals/portal-graph'
import { mostPortalSteps, setPortalSteps } from '../route/portals/portal-steps'
import { TILE_EDGES } from '../route/portals/tiles'
import { costTo, endSearch, runSearch, startSearch, type Scratch, type Space } from '../route/search'
import { createMask, isBlocked } from '../surface/mask'
import { markGround } from '../surface/walker'
import type { World } from '../world/world'
import { packSeries, zigzag } from './series'
import type { BakedAgent, BakedGraph } from './types'

export type FloorHeadStart = Pick<BakedGraph, 'blocked' | 'gapNodes' | 'ways'>

/** Of all floors, times the agents. A larger level gets none of this, since the editor bakes after each edit. */
export const MOST_CELLS = 2_097_152

const LANDMARKS = 4
/** A landmark's costs count in this many units for each cell between nodes. */
const COARSE = 256
const FAR = 1_073_741_824

function blockedCells({ walker }: FloorGraph): string {
  const { extent, cells } = walker.surface
  const mask = createMask(extent)
  const blocked = new Uint8Array(cells.length)
  if (cells.length > 0) markGround(walker, mask, extent)
  for (let row = extent.top, at = 0; row < extent.bottom; row++) {
    for (let column = extent.left; column < extent.right; column++) blocked[at++] = +isBlocked(mask, column, row)
  }
  return packRuns(blocked)
}

function gapNodeKeys(floor: FloorGraph): string {
  const points = gapNodesInOrder(floor).map((node) => nodePosition(floor, node - floor.firstNode))
  return packSeries(points.map(({ x, y }) => (floor.floor * 2 ** 18 + 2 * y) * 2 ** 18 + 2 * x))
}

/** A way is stored as its difference from a guess, which on open flat ground is right. */
function tileBytes({ floor, boxes, portals, ids, costs, bends }: Tile, unit: number): number[] {
  const { stride, extent, spacing, walker, areas, firstNode } = floor
  const side = TILE_EDGES + 1
  const slotOf = (index: number): number =>
    (Math.floor(index / stride) + extent.top - boxes.top) * side + (index % stride) + extent.left - boxes.left
  const count = ids.length
  const slots = portals.slice(0, count).map(({ node }) => slotOf(node - firstNode))
  const bytes: number[] = []
  addNumber(bytes, count)
  slots.forEach((slot, at) => addNumber(bytes, slot - (at > 0 ? slots[at - 1] : 0)))

  /** Returns what is then guessed of the way back. */
  function addWay(way: number, guess: number, guessedBends: number[]): [number, number[]] {
    if (costs[way] === Infinity) {
      bytes.push(0)
      return [guess, []]
    }
    const own: number[] = []
    for (let at = bends[way]; at < bends[way + 1]; at++) own.push(slotOf(bends[at]))
    const differs = own.length !== guessedBends.length || own.some((slot, at) => slot !== guessedBends[at])
    addNumber(bytes, 1 + 2 * zigzag(costs[way] - guess) + +differs)
    if (differs) for (const number of [own.length, ...own]) addNumber(bytes, number)
    return [costs[way], own.reverse()]
  }

  for (let from = 0; from < count; from++) {
    const rate = (walker.costs[areas[portals[from].node - firstNode]] * spacing) / unit
    for (let to = from + 1; to < count; to++) {
      const across = (portals[to].x - portals[from].x) / spacing
      const down = (portals[to].y - portals[from].y) / spacing
      const straight = Math.ceil(Math.sqrt(across * across + down * down) * rate)
      addWay(to * count + from, ...addWay(from * count + to, straight, []))
    }
  }
  return bytes
}

function packWays({ floors, unit }: PortalGraph, floor: number): string {
  const bytes: number[] = []
  for (const tile of floors[floor].tiles) {
    const own = tileBytes(tile as Tile, unit)
    addNumber(bytes, own.length)
    for (const byte of own) bytes.push(byte)
  }
  return packRuns(Uint8Array.from(bytes))
}

/** Steps are rounded down one by one, so that the coarse costs are still a consistent bound. */
function coarseSpace(portals: PortalGraph, backward: boolean): Space {
  const coarse = COARSE * portals.graph.floors[0].spacing
  return {
    size: portals.portals.length,
    mostSteps: mostPortalSteps(portals),
    expand(id, _parent, steps) {
      setPortalSteps(portals, id, backward, steps)
      for (let step = 0; step < steps.count; step++) steps.costs[step] = Math.floor(steps.costs[step] / coarse)
    },
  }
}

/** Each landmark is the portal that is furthest from all before it. Each island has its own. */
function packLandmarks(portals: PortalGraph, all: readonly Portal[]): string[] {
  const islands = all.map(({ node }) => islandOf(portals.graph, node))
  const nearest = all.map(() => FAR)
  const spares: Scratch[] = []
  const columns: string[] = []
  while (all.length > 0 && columns.length < 2 * LANDMARKS) {
    const furthest = new Map<number, number>()
    islands.forEach((island, at) => {
      if (nearest[at] > (nearest[furthest.get(island) ?? -1] ?? -1)) furthest.set(island, at)
    })
    const seeds = [...furthest.values()].map((at) => all[at].id)
    for (const backward of [false, true]) {
      const search = startSearch(spares, coarseSpace(portals, backward), seeds, -1)
      runSearch(search)
      const costs = all.map(({ id }) => Math.min(costTo(search, id), FAR))
      endSearch(spares, search)
      costs.forEach((cost, at) => (nearest[at] = Math.min(nearest[at], cost)))
      columns.push(packSeries(costs))
    }
  }
  return columns
}

export function bakeHeadStart(
  { surfaces, agents }: World,
  graph: Graph,
): Pick<BakedAgent, 'portals' | 'landmarks'> & { floors: FloorHeadStart[] } {
  const isSmall = surfaces.reduce((sum, { extent }) => sum + regionSize(extent), 0) * agents.length <= MOST_CELLS
  const floors = graph.floors.map((floor) => ({
    blocked: isSmall ? blockedCells(floor) : '',
    gapNodes: isSmall ? gapNodeKeys(floor) : '',
    ways: '',
  }))
  if (!isSmall || graph.floors[0].walker.agent.smooth !== 'any-angle') return { floors, portals: '', landmarks: [] }
  // A portal graph of its own, so that the bytes do not depend on the routes that were asked for before.
  const portals = createPortalGraph(graph)
  for (const floor of graph.floors) buildTiles(portals, floor, floor.extent)
  const all = [...portals.byOrder.values()].sort((a, b) => a.order - b.order)
  return {
    floors: floors.map((floor, index) => ({ ...floor, ways: packWays(portals, index) })),
    portals: packSeries(all.map(({ order }) => order)),
    landmarks: packLandmarks(portals, all),
  }
}
