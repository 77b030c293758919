/**
 * Where floors from a scene share ground, free links join their nodes. One in each block is enough for all the nodes that
 * edges on both floors join to it, since smoothing moves the crossing to wherever the line is straight.
 */
import type { Point } from '../base/geometry'
import { LIMITS } from '../base/limits'
import { intersectRegions, isEmptyRegion, regionHolds, type Region } from '../base/region'
import type { Work } from '../base/work'
import { toWorldPoint } from '../level/grid'
import { forEachBorrowed, twinsAt } from '../surface/scene-ground'
import { boxIndex, CENTRE, gapEdgesOf, gapNodesOfBox, nodePosition, type FloorGraph } from './floor-graph'
import { halfPlaceOf } from './gap-rule'
import { SEAM, type LinkEnd, type LinkEnds } from './links'

/** In boxes. */
const BLOCK = 8

/** By block, in reading order once sorted. */
export type Seams = Map<number, LinkEnds[]>

/** The node that stands at a place of a box, if any. */
function nodeAt(floor: FloorGraph, { x, y }: Point): number | undefined {
  const [column, row] = [Math.floor(x / floor.spacing), Math.floor(y / floor.spacing)]
  if (!regionHolds(floor.extent, column, row)) return undefined
  const box = boxIndex(floor, column, row)
  const place = floor.gaps ? halfPlaceOf(2 * x, 2 * y) : CENTRE
  return place !== CENTRE
    ? floor.gaps?.nodeAt.get(4 * box + place)
    : floor.areas[box] === 0
      ? undefined
      : floor.firstNode + box
}

function neighboursOf(floor: FloorGraph, node: number): number[] {
  const ways = floor.edges[node - floor.firstNode] ?? 0
  return [
    ...[...floor.offsets].flatMap((offset, way) => ((ways >> way) & 1 ? node + offset : [])),
    ...gapEdgesOf(floor, node).flatMap(({ to, cost, costBack }) => (cost + costBack < Infinity ? to : [])),
  ]
}

function seamsBetween(floor: FloorGraph, other: FloorGraph, nodes: readonly number[]): LinkEnds[] {
  const { surface } = floor.walker
  const twins = new Map<number, number>()
  for (const node of nodes) {
    const point = nodePosition(floor, node - floor.firstNode)
    const twin = nodeAt(other, point)
    if (twin !== undefined && twinsAt(surface, point).includes(other.floor)) twins.set(node, twin)
  }
  const seams: LinkEnds[] = []
  const met = new Set<number>()
  for (const first of twins.keys()) {
    if (met.has(first)) continue
    const joined = [first]
    met.add(first)
    for (const node of joined) {
      const there = neighboursOf(other, twins.get(node) as number)
      for (const next of neighboursOf(floor, node)) {
        if (met.has(next) || !there.includes(twins.get(next) as number)) continue
        met.add(next)
        joined.push(next)
      }
    }
    const middle = joined[joined.length >> 1]
    const point = nodePosition(floor, middle - floor.firstNode)
    const endOn = (on: FloorGraph, node: number): LinkEnd => ({
      place: { ...toWorldPoint(surface.grid, point), floor: on.walker.surface.id },
      floor: on,
      point,
      node,
      nodeBefore: node,
    })
    const [from, to] = [endOn(floor, middle), endOn(other, twins.get(middle) as number)]
    seams.push({ link: { id: SEAM, from: from.place, to: to.place, cost: 0 }, from, to })
  }
  return seams
}

function seamsIn(floors: readonly FloorGraph[], block: Region): LinkEnds[] {
  return floors.flatMap((floor) => {
    const { left, top, right, bottom } = intersectRegions(block, floor.extent)
    const nodes: number[] = []
    for (let row = top; row < bottom; row++) {
      for (let box = boxIndex(floor, left, row); box < boxIndex(floor, right, row); box++) {
        nodes.push(...gapNodesOfBox(floor, box))
        if (floor.areas[box] !== 0) nodes.push(floor.firstNode + box)
      }
    }
    return nodes.length === 0 ? [] : floors.slice(floor.floor + 1).flatMap((other) => seamsBetween(floor, other, nodes))
  })
}

/** The blocks that hold shared ground, with no links yet. */
export function emptySeams(floors: readonly FloorGraph[]): Seams {
  const keys = new Set<number>()
  for (const {
    walker: { surface },
    spacing,
  } of floors) {
    const blockOf = (cell: number): number => Math.floor(cell / (spacing * BLOCK))
    forEachBorrowed(surface, surface.extent, (_cell, _owner, _at, column, row) =>
      keys.add(blockOf(row) * LIMITS.side + blockOf(column)),
    )
  }
  return new Map([...keys].sort((a, b) => a - b).map((key) => [key, []]))
}

/** Finds the links anew in the blocks that meet these boxes, and pauses after each. Returns whether there were any. */
export function* repairSeams(floors: readonly FloorGraph[], seams: Seams, boxes?: Region): Work<boolean> {
  let hasChanged = false
  for (const [key, before] of seams) {
    const [left, top] = [(key % LIMITS.side) * BLOCK, Math.floor(key / LIMITS.side) * BLOCK]
    const block = { left, top, right: left + BLOCK, bottom: top + BLOCK }
    if (boxes && isEmptyRegion(intersectRegions(block, boxes))) continue
    const found = seamsIn(floors, block)
    seams.set(key, found)
    hasChanged ||= before.length + found.length > 0
    yield BLOCK * BLOCK
  }
  return hasChanged
}
