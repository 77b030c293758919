/**
 * Every box traces the same few sweeps, only shifted by whole cells. So each sweep is traced once, as a stencil, and each
 * run of blocked cells then rules out a whole range of boxes at a time: open ground costs next to nothing, whatever the
 * radius.
 */
import type { Point } from '../base/geometry'
import type { Region } from '../base/region'
import { everyCapsuleSpan } from '../surface/capsule'
import { blockedRuns, setBits } from '../surface/mask'
import { ROUNDING } from '../surface/trace'
import type { FloorGraph } from './floor-graph'

/** Row, left and right of each span of a sweep, counted from the corner of the box. */
export type Stencil = number[]

/** The points are in cells from the corner of the box. */
export function traceStencil({ walker }: FloorGraph, from: Point, to: Point): Stencil {
  const stencil: Stencil = []
  const add = (spans: Stencil, row: number, left: number, right: number): boolean => spans.push(row, left, right) > 0
  everyCapsuleSpan(from.x, from.y, to.x, to.y, walker.radius - ROUNDING, 0, -Infinity, Infinity, add, stencil)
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

/** For each row of a band of boxes and each stencil: a bit for each box, from the band's left, where it is blocked. */
export function forEachRuledRow(
  { walker, spacing }: FloorGraph,
  stencils: readonly Stencil[],
  band: Region,
  visit: (row: number, ruledOut: readonly Int32Array[]) => void,
): void {
  const margin = Math.ceil(walker.radius) + spacing
  const firstRow = band.top * spacing - margin
  const runs = Array.from({ length: (band.bottom - band.top) * spacing + 2 * margin }, (_, offset) =>
    blockedRuns(walker.blocked, firstRow + offset, band.left * spacing - margin, band.right * spacing + margin),
  )
  const runsOfRow = (row: number): number[] => runs[row - firstRow]
  const ruledOut = stencils.map(() => new Int32Array((band.right - band.left + 31) >> 5))
  for (let row = band.top; row < band.bottom; row++) {
    stencils.forEach((stencil, each) => ruleOut(ruledOut[each].fill(0), stencil, runsOfRow, band, row, spacing))
    visit(row, ruledOut)
  }
}
