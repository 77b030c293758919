/** Gives an erasure to each shape that it takes cells from, so that it goes wherever that shape goes. */
import { intersectRegions, isEmptyRegion, regionSize, type Region } from '../base/region'
import { shapeRegion } from '../level/bounds'
import { erasuresOf, isAttached, isErasure } from '../level/erasures'
import type { Grid } from '../level/grid'
import type { PenaltyShape, Shape, SoftShape } from '../level/shape-types'
import { forEachPenalised } from './fade'
import { forEachShapeSpan, paintedMask } from './paint'

/** Whether `cover` takes a cell that these shapes of one layer leave painted. */
export function coversPaint(
  grid: Grid,
  cover: Shape,
  shapes: readonly Shape[],
  within = shapeRegion(grid, cover),
): boolean {
  if (regionSize(within) === 0) return false
  const painted = paintedMask(grid, shapes, within)
  let covers = false
  forEachShapeSpan(grid, cover, within, (row, left, right) => {
    const start = (row - within.top) * (within.right - within.left) - within.left
    covers ||= painted.subarray(start + left, start + right).includes(1)
  })
  return covers
}

/** Of a long stroke, the stretch from the first segment near the shape to the last. */
function stretchNear(grid: Grid, erasure: Shape, shape: Shape): Shape {
  if (erasure.type !== 'stroke' || erasure.curved || erasure.points.length < 3) return erasure
  const { points } = erasure
  const region = shapeRegion(grid, shape)
  const isNear = points.slice(1).map((to, index) => {
    const segment = shapeRegion(grid, { ...erasure, points: [points[index], to] })
    return regionSize(intersectRegions(segment, region)) > 0
  })
  return { ...erasure, points: points.slice(isNear.indexOf(true), isNear.lastIndexOf(true) + 2) }
}

function attach(grid: Grid, shapes: readonly Shape[], erasure: Shape, dropsEmptied: boolean): readonly Shape[] {
  const reach = shapeRegion(grid, erasure)
  const after: Shape[] = []
  let hasChanged = false
  for (let index = 0; index < shapes.length;) {
    const group = [shapes[index], ...erasuresOf(shapes, index)]
    index += group.length
    const region = shapeRegion(grid, group[0])
    if (!isErasure(group[0]) && coversPaint(grid, erasure, group, intersectRegions(region, reach))) {
      hasChanged = true
      group.push({ ...stretchNear(grid, erasure, group[0]), erasesPrevious: true })
      if (dropsEmptied && !paintedMask(grid, group, region).includes(1)) continue
    }
    after.push(...group)
  }
  return hasChanged ? after : shapes
}

/** A layer's shapes with the erasure cut from them. One that has no cell left is gone. The same list if none was cut. */
export function eraseFrom(grid: Grid, shapes: readonly Shape[], erasure: Shape): readonly Shape[] {
  return attach(grid, shapes, erasure, true)
}

/** The same cells, with each loose erasure attached to what it erased. The same list if there was none. */
export function attachLooseErasures(grid: Grid, shapes: readonly Shape[]): readonly Shape[] {
  const isLoose = (shape: Shape): boolean => isErasure(shape) && !isAttached(shape)
  if (!shapes.some(isLoose)) return shapes
  let after: Shape[] = []
  for (const shape of shapes) {
    if (isLoose(shape)) after = [...attach(grid, after, shape, false)]
    else after.push(shape)
  }
  return after
}

/**
 * A penalty's shape with the erasure cut from it. With `isFinished` it is looked into cell by cell: one that has lost
 * nothing stays as it was, and one that has nothing left is gone.
 */
export function eraseFromPenalty(
  grid: Grid,
  shape: PenaltyShape,
  erasure: SoftShape,
  isFinished: boolean,
): PenaltyShape[] {
  const [own, reach] = [shape, erasure].map((each) => shapeRegion(grid, each, each.falloff))
  const shared = intersectRegions(own, reach)
  if (isEmptyRegion(shared)) return [shape]
  const erased = { ...shape, erasures: [...(shape.erasures ?? []), erasure] }
  if (!isFinished) return [erased]
  const sumOf = (each: PenaltyShape, block: Region): number => {
    let sum = 0
    forEachPenalised(grid, { ...each, amount: 1 }, block, (_column, _row, amount) => (sum += amount))
    return sum
  }
  if (sumOf(erased, shared) === sumOf(shape, shared)) return [shape]
  return sumOf(erased, own) > 0 ? [erased] : []
}
