/** A floor's nodes are cut into square tiles that share their border rows. Portals stand on those borders. */
import { coarsenRegion, regionHolds, type Region } from '../../base/region'
import { EAST, NORTH, SOUTH, STEP_X, STEP_Y, WEST } from '../../graph/directions'
import { boxIndex, nodePosition, type FloorGraph } from '../../graph/floor-graph'
import { stillRate } from '../../surface/cost'
import { cellIndex } from '../../surface/surface'

/** Edges along a tile's side. */
export const TILE_EDGES = 16
/** A level with at most this many nodes to a floor can afford twice the portals. */
const SMALL_LEVEL = 128 * 128

/** How many edges of a side share one portal. */
function windowOf({ walker, spacing }: FloorGraph): number {
  const { columns, rows } = walker.surface.grid
  return columns * rows <= SMALL_LEVEL * spacing * spacing ? 4 : 8
}

/** The boxes of the tile at a column and row of tiles, counted from the level's corner. */
export function boxesOfTile(column: number, row: number): Region {
  const [left, top] = [column * TILE_EDGES, row * TILE_EDGES]
  return { left, top, right: left + TILE_EDGES + 1, bottom: top + TILE_EDGES + 1 }
}

/** The tiles that hold any of a block of boxes. */
export function tilesHolding({ left, top, right, bottom }: Region): Region {
  return coarsenRegion({ left: Math.max(left - 1, 0), top: Math.max(top - 1, 0), right, bottom }, TILE_EDGES)
}

/** What a cell of walking costs at a node, currents apart. */
export function rateAt(floor: FloorGraph, index: number): number {
  const { walker, areas } = floor
  if (walker.penalisedCells === 0) return walker.costs[areas[index]]
  const { x, y } = nodePosition(floor, index)
  return stillRate(walker, cellIndex(walker.surface, Math.floor(x), Math.floor(y)))
}

/** The middle of the first cheapest stretch. A node that cannot be crossed from tile to tile comes last. */
function choosePortal(floor: FloorGraph, window: readonly number[], crossing: number): number {
  const isCrossed = (index: number): boolean => (floor.edges[index] & crossing) === crossing
  const anyIsCrossed = window.some(isCrossed)
  const rates = window.map((index) => (anyIsCrossed && !isCrossed(index) ? Infinity : rateAt(floor, index)))
  const first = rates.indexOf(Math.min(...rates))
  let end = first + 1
  while (rates[end] === rates[first]) end++
  return window[(first + end) >> 1]
}

function addRunPortals(portals: number[], floor: FloorGraph, run: readonly number[], crossing: number): void {
  const count = Math.max(Math.ceil((run.length - 1) / windowOf(floor)), Math.min(run.length, 1))
  for (let each = 0; each < count; each++) {
    const window = run.slice(Math.floor((each * run.length) / count), Math.floor(((each + 1) * run.length) / count))
    portals.push(choosePortal(floor, window, crossing))
  }
}

/** Cuts a side into runs of nodes that are joined both ways, and again where a run's greatest cost would pass twice its least. */
function addSidePortals(portals: number[], floor: FloorGraph, column: number, row: number, along: number): void {
  // No tile lies beyond the level's top and left edge.
  if ((along === EAST ? row : column) === 0) return
  const crossing = along === EAST ? (1 << NORTH) | (1 << SOUTH) : (1 << EAST) | (1 << WEST)
  let run: number[] = []
  let least = Infinity
  let greatest = 0
  for (let step = 0; step <= TILE_EDGES; step++) {
    const [x, y] = [column + step * STEP_X[along], row + step * STEP_Y[along]]
    const index = boxIndex(floor, x, y)
    if (!regionHolds(floor.extent, x, y) || floor.areas[index] === 0) continue
    const rate = rateAt(floor, index)
    const isJoined = ((floor.edges[index] >> (along ^ 2)) & 1) === 1
    if (!isJoined || Math.max(greatest, rate) > 2 * Math.min(least, rate)) {
      addRunPortals(portals, floor, run, crossing)
      run = []
      least = greatest = rate
    }
    run.push(index)
    least = Math.min(least, rate)
    greatest = Math.max(greatest, rate)
  }
  addRunPortals(portals, floor, run, crossing)
}

/** The indexes of the portals on a tile's four sides. One on a corner may come twice. */
export function sidePortals(floor: FloorGraph, { left, top, right, bottom }: Region): number[] {
  const portals: number[] = []
  addSidePortals(portals, floor, left, top, EAST)
  addSidePortals(portals, floor, left, top, SOUTH)
  addSidePortals(portals, floor, right - 1, top, SOUTH)
  addSidePortals(portals, floor, left, bottom - 1, EAST)
  return portals
}
