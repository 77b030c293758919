/**
 * Finds the nodes and edges of a region. Every node traces the same five sweeps (standing still, and the four
 * forward edges), only shifted by whole cells. So each sweep is traced once, as a stencil, and each run of blocked
 * cells then rules out a whole range of nodes at a time: open ground costs next to nothing, whatever the radius.
 */
import { bandsOf, coarsenRegion, growRegion, intersectRegions, type Region } from '../base/region'
import { everyCapsuleSpan } from '../surface/capsule'
import { blockedRuns, lowestBit, setBits } from '../surface/mask'
import { cellIndex } from '../surface/surface'
import { ROUNDING } from '../surface/trace'
import { EAST, FORWARD, FORWARD_EDGES, SOUTH, SOUTH_EAST, SOUTH_WEST, STEP_X, STEP_Y } from './directions'
import { costWriter } from './edge-cost'
import { boxIndex, type FloorGraph } from './floor-graph'

/** Row, left and right of each span of a sweep, counted from the corner of the node's box. */
type Stencil = number[]

function traceStencil({ walker, spacing }: FloorGraph, stepX: number, stepY: number): Stencil {
  const stencil: Stencil = []
  const centre = spacing / 2
  const add = (spans: Stencil, row: number, left: number, right: number): boolean => spans.push(row, left, right) > 0
  const [x, y] = [centre + stepX * spacing, centre + stepY * spacing]
  everyCapsuleSpan(centre, centre, x, y, walker.radius - ROUNDING, 0, -Infinity, Infinity, add, stencil)
  return stencil
}

/** The last run that follows on from this one with no gap as wide as `span`, found in long strides. */
function lastJoinedRun(runs: readonly number[], first: number, span: number): number {
  let run = first
  for (let step = 2; step >= 2;) {
    const joins = run + step < runs.length && runs[run + step] - runs[run + 1] < span
    if (joins) run += step
    step = joins ? step * 2 : step >> 1
  }
  return run
}

/** Sets the bit of each node in one row of the band whose stencil meets a blocked cell. */
function ruleOut(
  ruledOut: Int32Array,
  stencil: Stencil,
  runsOfRow: (row: number) => number[],
  band: Region,
  row: number,
  spacing: number,
): void {
  const width = band.right - band.left
  for (let at = 0; at < stencil.length; at += 3) {
    const runs = runsOfRow(row * spacing + stencil[at])
    for (let run = 0; run < runs.length; run += 2) {
      const first = Math.floor((runs[run] - stencil[at + 2]) / spacing) + 1 - band.left
      run = lastJoinedRun(runs, run, stencil[at + 2] - stencil[at + 1])
      const end = Math.ceil((runs[run + 1] - stencil[at + 1]) / spacing) - band.left
      setBits(ruledOut, 0, Math.max(first, 0), Math.min(end, width))
    }
  }
}

function findForwardEdges(floor: FloorGraph, stencils: readonly Stencil[], band: Region): void {
  const { walker, spacing, areas, edges } = floor
  const { surface } = walker
  const { cells } = surface
  const margin = Math.ceil(walker.radius) + spacing
  const firstRow = band.top * spacing - margin
  const runs = Array.from({ length: (band.bottom - band.top) * spacing + 2 * margin }, (_, offset) =>
    blockedRuns(walker.blocked, firstRow + offset, band.left * spacing - margin, band.right * spacing + margin),
  )
  const runsOfRow = (row: number): number[] => runs[row - firstRow]
  const width = band.right - band.left
  // With four neighbours there are no diagonal stencils, and those edges stay ruled out.
  const ruledOut = Array.from({ length: 5 }, () => new Int32Array((width + 31) >> 5).fill(-1))
  const [noNode, noEast, noSouth, noSouthEast, noSouthWest] = ruledOut
  for (let row = band.top; row < band.bottom; row++) {
    stencils.forEach((stencil, each) => ruleOut(ruledOut[each].fill(0), stencil, runsOfRow, band, row, spacing))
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
  const { edges, spacing, walker } = floor
  const write = costWriter(floor, meanCosts)
  for (let row = region.top; row < region.bottom; row++) {
    const end = boxIndex(floor, region.right, row)
    let cell = cellIndex(walker.surface, region.left * spacing, row * spacing)
    for (let index = boxIndex(floor, region.left, row); index < end; index++, cell += spacing) {
      for (let left = edges[index] & FORWARD_EDGES; left !== 0; left &= left - 1) write(index, lowestBit(left), cell)
    }
  }
}

/** Rebuilds every node and edge that a change to these cells can touch. Returns the block of nodes that it rewrote. */
export function repairFloor(floor: FloorGraph, cells: Region): Region {
  const { walker, spacing, extent } = floor
  const near = coarsenRegion(growRegion(cells, Math.ceil(walker.radius)), spacing)
  const region = intersectRegions(growRegion(near, 1), extent)
  const directions = FORWARD.slice(0, walker.surface.grid.neighbours / 2)
  const stencils = [
    traceStencil(floor, 0, 0),
    ...directions.map((each) => traceStencil(floor, STEP_X[each], STEP_Y[each])),
  ]
  for (const band of bandsOf(region)) findForwardEdges(floor, stencils, band)
  mirrorEdges(floor, region)
  if (floor.meanCosts) storeCosts(floor, floor.meanCosts, region)
  return region
}
