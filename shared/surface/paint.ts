/** Fills a floor's cells from its base, its sea and its layers. */
import { regionSize, type Region } from '../base/region'
import { ERASE, WATER } from '../level/defaults'
import type { Grid } from '../level/grid'
import type { Paint, Shape } from '../level/types'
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

function erases(shape: Shape): boolean {
  return shape.type === 'tiles' ? Object.values(shape.legend).includes(ERASE) : shape.paint === ERASE
}

/** The cells of a region, row by row, as the level paints them. `values` is the level's `cellValues`. */
export function paintRegion(
  surface: Surface,
  base: Paint,
  layers: Iterable<ShapeIndex>,
  values: ReadonlyMap<Paint, number>,
  region: Region,
): Uint8Array {
  const valueOf = (paint: Paint): number => values.get(paint) ?? CLEAR
  const cells = new Uint8Array(regionSize(region)).fill(valueOf(base))
  const { seaLevel } = surface
  if (seaLevel !== undefined) {
    const water = valueOf(WATER)
    for (let row = region.top, index = 0; row < region.bottom; row++) {
      for (let column = region.left; column < region.right; column++, index++) {
        if (heightAt(surface, column + 0.5, row + 0.5) < seaLevel) cells[index] = water
      }
    }
  }
  for (const layer of layers) {
    const shapes = shapesIn(layer, region)
    // Erasing clears its own layer only, so such a layer is painted apart and laid on top.
    const own = shapes.some(erases) ? new Uint8Array(cells.length).fill(CLEAR) : cells
    for (const shape of shapes) paintShape(surface.grid, shape, valueOf, region, own)
    if (own === cells) continue
    for (let index = 0; index < own.length; index++) if (own[index] !== CLEAR) cells[index] = own[index]
  }
  return cells
}
