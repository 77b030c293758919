import { NO_REGION, uniteRegions, type Region } from '../base/region'
import { findSplices } from '../base/splices'
import { shapeRegion } from '../level/bounds'
import { isAttached } from '../level/erasures'
import type { Grid } from '../level/grid'
import type { Outline, Shape, TilesShape } from '../level/shape-types'

/**
 * A layer's shapes with the block of cells around each. A scan of one flat array finds those near a dab in
 * microseconds, even among 20,000, and keeps them in painting order, which buckets by tile would not.
 */
export interface ShapeIndex {
  shapes: readonly Shape[]
  /** Left, top, right and bottom of each shape. */
  regions: Int32Array
}

export const EMPTY_INDEX: ShapeIndex = { shapes: [], regions: new Int32Array(0) }

function regionAt({ regions }: ShapeIndex, index: number): Region {
  const at = 4 * index
  return { left: regions[at], top: regions[at + 1], right: regions[at + 2], bottom: regions[at + 3] }
}

export function differOnlyIn<Thing extends object>(field: string, a: Thing, b: Thing): boolean {
  return (Object.keys({ ...a, ...b }) as (keyof Thing)[]).every((key) => key === field || a[key] === b[key])
}

/** The part of a stroke that differs from `other`, if the two share their start: what a moving brush changes. */
export function strokeTail<Any extends Outline | TilesShape>(stroke: Any, other: Any): Any | undefined {
  if (stroke.type !== 'stroke' || other.type !== 'stroke' || stroke.curved) return undefined
  if (!differOnlyIn('points', stroke, other)) return undefined
  let shared = 0
  const { points } = stroke
  const most = Math.min(points.length, other.points.length)
  while (shared < most && points[shared].every((value, axis) => value === other.points[shared][axis])) shared++
  return { ...stroke, points: points.slice(Math.max(0, shared - 1)) }
}

/** The index of `shapes`, reusing what it can of an earlier one. Adds to `dirty` the cells that may now differ. */
export function reindexShapes(grid: Grid, before: ShapeIndex, shapes: readonly Shape[], dirty?: Region[]): ShapeIndex {
  if (before.shapes === shapes) return before
  const after = { shapes, regions: new Int32Array(4 * shapes.length) }
  let from = 0
  let to = 0
  const keepUpTo = (end: number): void => {
    after.regions.set(before.regions.subarray(4 * from, 4 * end), 4 * to)
    to += end - from
    from = end
  }
  for (const { start, removed, inserted } of findSplices(before.shapes, shapes)) {
    keepUpTo(start)
    const replaced = removed === 1 && inserted.length === 1 ? before.shapes[start] : undefined
    const tails = replaced ? [strokeTail(replaced, inserted[0]), strokeTail(inserted[0], replaced)] : []
    for (const tail of tails) if (tail) dirty?.push(shapeRegion(grid, tail))
    const whole = tails[0] ? undefined : dirty
    for (; from < start + removed; from++) whole?.push(regionAt(before, from))
    for (const shape of inserted) {
      const region = shapeRegion(grid, shape)
      const empty = region.left >= region.right || region.top >= region.bottom
      if (!empty) after.regions.set([region.left, region.top, region.right, region.bottom], 4 * to)
      whole?.push(regionAt(after, to))
      to++
    }
  }
  keepUpTo(before.shapes.length)
  return after
}

/** The shapes that may take a cell of the region, in painting order. An attached erasure comes only with its shape. */
export function shapesIn({ shapes, regions }: ShapeIndex, { left, top, right, bottom }: Region): Shape[] {
  const found: Shape[] = []
  const isNear = (at: number): boolean =>
    regions[at + 1] < bottom && regions[at + 3] > top && regions[at] < right && regions[at + 2] > left
  for (let index = 0; index < shapes.length; index++) {
    if (!isNear(4 * index) || isAttached(shapes[index])) continue
    found.push(shapes[index])
    while (index + 1 < shapes.length && isAttached(shapes[index + 1]))
      if (isNear(4 * ++index)) found.push(shapes[index])
  }
  return found
}

/** The block around all of a layer's shapes. */
export function indexedRegion(index: ShapeIndex): Region {
  return index.shapes.reduce<Region>((all, _, each) => uniteRegions(all, regionAt(index, each)), NO_REGION)
}
