import { bandsOf, NO_REGION, regionSize, uniteRegions, type Region } from '../base/region'
import { shapeRegion } from '../level/bounds'
import { ERASE } from '../level/defaults'
import type { Grid } from '../level/grid'
import type { Outline, TilesShape } from '../level/shape-types'
import { paintShape } from './paint'
import type { Cover } from './surface'

export function coverOfSpans(spans: Int32Array): Cover {
  let region: Region = NO_REGION
  for (let at = 0; at < spans.length; at += 3) {
    region = uniteRegions(region, { left: spans[at + 1], top: spans[at], right: spans[at + 2], bottom: spans[at] + 1 })
  }
  return { region, spans }
}

/** The cells that a door's or an obstacle's shape takes. Of a `tiles` shape, every tile in the legend counts. */
export function coverOfShape(grid: Grid, outline: Outline | TilesShape): Cover {
  const shape = outline.type === 'tiles' ? outline : { ...outline, paint: '' }
  const spans: number[] = []
  for (const band of bandsOf(shapeRegion(grid, shape))) {
    const taken = new Uint8Array(regionSize(band))
    paintShape(grid, shape, (paint) => (paint === ERASE ? 0 : 1), band, taken)
    const width = band.right - band.left
    for (let row = band.top; row < band.bottom; row++) {
      const line = taken.subarray((row - band.top) * width, (row - band.top + 1) * width)
      for (let left = line.indexOf(1), right; left >= 0; left = line.indexOf(1, right)) {
        right = line.indexOf(0, left)
        if (right < 0) right = width
        spans.push(row, band.left + left, band.left + right)
      }
    }
  }
  return coverOfSpans(Int32Array.from(spans))
}
