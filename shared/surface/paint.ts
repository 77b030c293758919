/** Fills a floor's cells from its base, its sea and its layers. */
import { coarsenRegion, regionSize, type Region } from '../base/region'
import { ERASE, WATER } from '../level/defaults'
import { isAttached } from '../level/erasures'
import type { Grid } from '../level/grid'
import type { Outline, Paint, Shape, TilesShape } from '../level/shape-types'
import { forEachSpan, forEachTileSpan, type SpanVisitor } from './fill'
import { heightAt } from './heights'
import { shapesIn, type ShapeIndex } from './shape-index'
import type { Surface } from './surface'

/** In a layer's own scratch cells: nothing is painted here. No area has this value. */
const CLEAR = 255

/** Paints a shape into `cells`, which hold `region` row by row. */
export function paintShape(
  grid: Grid,
  shape: Shape,
  valueOf: (paint: Paint) => number,
  region: Region,
  cells: Uint8Array,
): void {
  const width = region.right - region.left
  const visitorFor = (paint: Paint): SpanVisitor => {
    const value = valueOf(paint)
    return (row, left, right) => {
      const rowStart = (row - region.top) * width - region.left
      // A call to fill costs as much as a few dozen stores.
      if (right - left > 32) cells.fill(value, rowStart + left, rowStart + right)
      else for (let index = rowStart + left; index < rowStart + right; index++) cells[index] = value
    }
  }
  if (shape.type === 'tiles') forEachTileSpan(grid, shape, region, visitorFor)
  else forEachSpan(grid, shape, region, visitorFor(shape.paint))
}

/** Visits the cells inside `clip` that a shape takes, whatever it paints there. */
export function forEachShapeSpan(grid: Grid, shape: Outline | TilesShape, clip: Region, visit: SpanVisitor): void {
  if (shape.type === 'tiles') forEachTileSpan(grid, shape, clip, () => visit)
  else forEachSpan(grid, shape, clip, visit)
}

/** Paints shapes in turn. Under its attached erasures a shape leaves the cells as they were. */
function paintShapes(
  grid: Grid,
  shapes: readonly Shape[],
  valueOf: (paint: Paint) => number,
  region: Region,
  cells: Uint8Array,
): void {
  const width = region.right - region.left
  for (let index = 0; index < shapes.length; index++) {
    const shape = shapes[index]
    const spared: [at: number, values: Uint8Array][] = []
    while (index + 1 < shapes.length && isAttached(shapes[index + 1])) {
      forEachShapeSpan(grid, shapes[++index], region, (row, left, right) => {
        const at = (row - region.top) * width + left - region.left
        spared.push([at, cells.slice(at, at + right - left)])
      })
    }
    paintShape(grid, shape, valueOf, region, cells)
    for (const [at, values] of spared) cells.set(values, at)
  }
}

/** 1 for each cell of the region, row by row, that these shapes of one layer leave painted. */
export function paintedMask(grid: Grid, shapes: readonly Shape[], region: Region): Uint8Array {
  const mask = new Uint8Array(regionSize(region))
  paintShapes(grid, shapes, (paint) => Number(paint !== ERASE), region, mask)
  return mask
}

function clearsLayer(shape: Shape): boolean {
  if (isAttached(shape)) return false
  return shape.type === 'tiles' ? Object.values(shape.legend).includes(ERASE) : shape.paint === ERASE
}

/**
 * The cells of a region, row by row, as the level paints them. `values` is the level's `cellValues`. With a
 * `zoom` the region is of that many pixels to a cell, in which shapes keep their own outlines.
 */
export function paintRegion(
  surface: Surface,
  base: Paint,
  layers: Iterable<ShapeIndex>,
  values: ReadonlyMap<Paint, number>,
  region: Region,
  zoom = 1,
): Uint8Array {
  const grid = { ...surface.grid, cellSize: surface.grid.cellSize / zoom }
  const valueOf = (paint: Paint): number => values.get(paint) ?? CLEAR
  const cells = new Uint8Array(regionSize(region)).fill(valueOf(base))
  const { seaLevel } = surface
  if (seaLevel !== undefined) {
    const water = valueOf(WATER)
    for (let row = region.top, index = 0; row < region.bottom; row++) {
      for (let column = region.left; column < region.right; column++, index++) {
        if (heightAt(surface, (column + 0.5) / zoom, (row + 0.5) / zoom) < seaLevel) cells[index] = water
      }
    }
  }
  for (const layer of layers) {
    const shapes = shapesIn(layer, coarsenRegion(region, zoom))
    // Erasing clears its own layer only, so such a layer is painted apart and laid on top.
    const own = shapes.some(clearsLayer) ? new Uint8Array(cells.length).fill(CLEAR) : cells
    paintShapes(grid, shapes, valueOf, region, own)
    if (own === cells) continue
    for (let index = 0; index < own.length; index++) if (own[index] !== CLEAR) cells[index] = own[index]
  }
  return cells
}
