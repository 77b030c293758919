/** Finds the nodes and edges of a region, by five stencils: standing still, and the four forward edges. */
import { bandsOf, coarsenRegion, growRegion, intersectRegions, type Region } from '../base/region'
import { currentAt } from '../surface/currents'
import { lowestBit } from '../surface/mask'
import { cellIndex } from '../surface/surface'
import { runsAgainst } from '../surface/trace'
import { EAST, FORWARD, FORWARD_EDGES, SOUTH, SOUTH_EAST, SOUTH_WEST, STEP_X, STEP_Y } from './directions'
import { costWriter } from './edge-cost'
import { boxIndex, joinsOf, nodePosition, type FloorGraph } from './floor-graph'
import { forEachRuledRow, traceStencil, type Stencil } from './stencils'

function findForwardEdges(floor: FloorGraph, stencils: readonly Stencil[], band: Region): void {
  const { walker, spacing, areas, edges } = floor
  const { surface } = walker
  const { cells } = surface
  const width = band.right - band.left
  // With four neighbours there are no diagonal stencils, and those edges stay ruled out.
  const none = new Int32Array((width + 31) >> 5).fill(-1)
  forEachRuledRow(floor, stencils, band, (row, [noNode, noEast, noSouth, noSouthEast = none, noSouthWest = none]) => {
    const rowStart = boxIndex(floor, band.left, row)
    const firstCell = cellIndex(surface, band.left * spacing + (spacing >> 1), row * spacing + (spacing >> 1))
    for (let offset = 0; offset < width; offset++) {
      const word = offset >> 5
      const missing =
        (((noEast[word] >> offset) & 1) << EAST) |
        (((noSouth[word] >> offset) & 1) << SOUTH) |
        (((noSouthEast[word] >> offset) & 1) << SOUTH_EAST) |
        (((noSouthWest[word] >> offset) & 1) << SOUTH_WEST)
      areas[rowStart + offset] = (noNode[word] >> offset) & 1 ? 0 : cells[firstCell + offset * spacing]
      edges[rowStart + offset] = FORWARD_EDGES & ~missing
    }
  })
}

/** Whether one-way ground lies in a box, or in one of those that its forward edges cross. */
function isNearOneWay({ walker: { surface }, spacing }: FloorGraph, column: number, row: number): boolean {
  for (let y = row * spacing; y < (row + 2) * spacing; y++) {
    for (let x = (column - 1) * spacing; x < (column + 2) * spacing; x++)
      if (currentAt(surface, x, y)?.oneWay) return true
  }
  return false
}

/** Moves the forward edges that cannot be walked both ways to `oneWays`, at both their ends. */
function partOneWayEdges(floor: FloorGraph, oneWays: Uint16Array, region: Region): void {
  const { edges, offsets, walker } = floor
  for (let row = region.top; row < region.bottom; row++) {
    for (let column = region.left, index = boxIndex(floor, column, row); column < region.right; column++, index++) {
      for (const way of oneWays[index] === 0 ? [] : FORWARD) {
        oneWays[index] &= ~(0x101 << way)
        oneWays[index + offsets[way]] &= ~(0x101 << (way ^ 2))
      }
      if (edges[index] === 0 || !isNearOneWay(floor, column, row)) continue
      for (let left = edges[index]; left !== 0; left &= left - 1) {
        const way = lowestBit(left)
        const [from, to] = [nodePosition(floor, index), nodePosition(floor, index + offsets[way])]
        const [there, back] = [+!runsAgainst(walker, from, to), +!runsAgainst(walker, to, from)]
        if (there && back) continue
        edges[index] &= ~(1 << way)
        oneWays[index] |= (there | (back << 8)) << way
        oneWays[index + offsets[way]] |= (back | (there << 8)) << (way ^ 2)
      }
    }
  }
}

/** A walk is as clear one way as the other, so a node's other four edges are its neighbours' forward ones. */
function mirrorEdges(floor: FloorGraph, region: Region): void {
  const { edges, stride } = floor
  for (let row = region.top; row < region.bottom; row++) {
    const end = boxIndex(floor, region.right, row)
    // An index that wraps to the next row finds no edge there, because none leaves the extent.
    for (let index = boxIndex(floor, region.left, row); index < end; index++) {
      const above = index - stride
      const inward =
        (index > 0 ? edges[index - 1] & (1 << EAST) : 0) |
        (above >= 0 ? edges[above] & (1 << SOUTH) : 0) |
        (above > 0 ? edges[above - 1] & (1 << SOUTH_EAST) : 0) |
        (above >= -1 ? edges[above + 1] & (1 << SOUTH_WEST) : 0)
      edges[index] = (edges[index] & FORWARD_EDGES) | (inward << 2)
    }
  }
}

function storeCosts(floor: FloorGraph, meanCosts: Float64Array, region: Region): void {
  const { spacing, walker } = floor
  const write = costWriter(floor, meanCosts)
  for (let row = region.top; row < region.bottom; row++) {
    const end = boxIndex(floor, region.right, row)
    let cell = cellIndex(walker.surface, region.left * spacing, row * spacing)
    for (let index = boxIndex(floor, region.left, row); index < end; index++, cell += spacing) {
      for (let left = joinsOf(floor, index) & FORWARD_EDGES; left !== 0; left &= left - 1)
        write(index, lowestBit(left), cell)
    }
  }
}

/** Rebuilds every node and edge that a change to these cells can touch. Returns the block of nodes that it rewrote. */
export function repairFloor(floor: FloorGraph, cells: Region): Region {
  const { walker, spacing, extent } = floor
  const near = coarsenRegion(growRegion(cells, Math.ceil(walker.radius)), spacing)
  const region = intersectRegions(growRegion(near, 1), extent)
  const directions = FORWARD.slice(0, walker.surface.grid.neighbours / 2)
  const centre = { x: spacing / 2, y: spacing / 2 }
  const ends = directions.map((way) => ({ x: centre.x + STEP_X[way] * spacing, y: centre.y + STEP_Y[way] * spacing }))
  const stencils = [centre, ...ends].map((end) => traceStencil(floor, centre, end))
  for (const band of bandsOf(region)) findForwardEdges(floor, stencils, band)
  if (walker.surface.currents?.hasOneWay) floor.oneWays ??= new Uint16Array(floor.edges.length)
  if (floor.oneWays) partOneWayEdges(floor, floor.oneWays, region)
  mirrorEdges(floor, region)
  if (floor.meanCosts) storeCosts(floor, floor.meanCosts, region)
  return region
}
