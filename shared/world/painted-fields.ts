/** Keeps a surface's penalties and currents equal to its floor's, repainting only what an edit touched. */
import { bandsOf, intersectRegions, mergeBlocks, type Region } from '../base/region'
import { findSplices } from '../base/splices'
import { shapeRegion } from '../level/bounds'
import type { Grid } from '../level/grid'
import type { PenaltyShape, SoftShape } from '../level/shape-types'
import type { Current, Floor, Penalty } from '../level/types'
import { currentField, paintCurrent, vectorsOf } from '../surface/currents'
import { paintPenalty } from '../surface/fade'
import { differOnlyIn, strokeTail } from '../surface/shape-index'
import { cellIndex, type CurrentVector, type Surface } from '../surface/surface'

const reachOf = (grid: Grid, shape: SoftShape): Region => shapeRegion(grid, shape, shape.falloff)

/** The blocks in which two lists of soft shapes differ. A brush or an eraser that moves changes only its newest stretch. */
function changedBlocks(
  grid: Grid,
  before: readonly PenaltyShape[] | readonly SoftShape[],
  after: typeof before,
): Region[] {
  type Erasable = SoftShape & Pick<PenaltyShape, 'erasures'>
  return findSplices<Erasable>(before, after).flatMap(({ start, removed, inserted }) => {
    const gone: Erasable[] = before.slice(start, start + removed)
    if (removed !== inserted.length) return [...gone, ...inserted].map((shape) => reachOf(grid, shape))
    return inserted.flatMap((shape, at) => {
      const old = gone[at]
      if (differOnlyIn('erasures', old, shape)) return changedBlocks(grid, old.erasures ?? [], shape.erasures ?? [])
      return [strokeTail(old, shape) ?? old, strokeTail(shape, old) ?? shape].map((part) => reachOf(grid, part))
    })
  })
}

function repaintPenalties(surface: Surface, before: readonly Penalty[], after: readonly Penalty[]): Region[] {
  const { grid } = surface
  const dirty: Region[] = []
  const held = new Map(
    before.map(({ shapes }, at) => [surface.penalties[at].id, { shapes, field: surface.penalties[at] }]),
  )
  surface.penalties = after.map(({ id, shapes }, at) => {
    const { shapes: earlier, field } = held.get(id) ?? {
      shapes: [],
      field: { id, values: new Float32Array(surface.cells.length) },
    }
    held.delete(id)
    const blocks = mergeBlocks(earlier === shapes ? [] : changedBlocks(grid, earlier, shapes))
    for (const block of blocks) paintPenalty(surface, field, shapes, block)
    // Weighted penalties are summed in their order, which decides the last bit.
    dirty.push(...blocks, ...(before[at]?.id === id ? [] : mergeBlocks(changedBlocks(grid, [], shapes))))
    return field
  })
  return [...dirty, ...[...held.values()].flatMap(({ shapes }) => changedBlocks(grid, shapes, []))]
}

/** Each current with its vectors, and the value that cells have for the first of them. */
function numberCurrents(currents: readonly Current[]): Map<Current, { first: number; vectors: CurrentVector[] }> {
  let next = 1
  return new Map(
    currents.map((current) => {
      const vectors = vectorsOf(current)
      return [current, { first: (next += vectors.length) - vectors.length, vectors }]
    }),
  )
}

function repaintCurrents(surface: Surface, before: readonly Current[], after: readonly Current[]): Region[] {
  const [was, is] = [before, after].map(numberCurrents)
  const changed = [...before, ...after].filter((current) => was.get(current)?.first !== is.get(current)?.first)
  const blocks = mergeBlocks(
    changed.map(({ shape }) => intersectRegions(shapeRegion(surface.grid, shape), surface.extent)),
  )
  const cells = surface.currents?.cells ?? new Int32Array(after.length > 0 ? surface.cells.length : 0)
  surface.currents =
    after.length > 0
      ? currentField(
          cells,
          [...is.values()].flatMap(({ vectors }) => vectors),
        )
      : undefined
  for (const block of blocks) {
    for (let row = block.top; row < block.bottom; row++)
      cells.fill(0, cellIndex(surface, block.left, row), cellIndex(surface, block.right, row))
    for (const [current, { first }] of is) {
      for (const band of bandsOf(intersectRegions(shapeRegion(surface.grid, current.shape), block)))
        paintCurrent(surface, cells, current, first, band)
    }
  }
  return blocks
}

/** `before` is the floor that the surface has now, if any. Returns the blocks of cells that may have changed. */
export function repaintFields(surface: Surface, before: Floor | undefined, { penalties, currents }: Floor): Region[] {
  return mergeBlocks([
    ...(penalties === before?.penalties ? [] : repaintPenalties(surface, before?.penalties ?? [], penalties ?? [])),
    ...(currents === before?.currents ? [] : repaintCurrents(surface, before?.currents ?? [], currents ?? [])),
  ])
}
