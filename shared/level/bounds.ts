import type { Box, Pair } from '../base/geometry'
import { intersectRegions, type Region } from '../base/region'
import { sineAndCosine } from '../base/trigonometry'
import { lineOf } from './curve'
import { toCellPoint, wholeRegion, type Grid } from './grid'
import type { BoxOutline, Outline, TilesShape } from './shape-types'
import { forEachTileRun } from './tile-rows'

/** The corners of a rotated box, clockwise from its top left. */
export function boxCorners(box: BoxOutline): Pair[] {
  const [sine, cosine] = sineAndCosine(box.rotation ?? 0)
  const corner = (across: number, down: number): Pair => [
    box.x + box.width / 2 + across * box.width * cosine - down * box.height * sine,
    box.y + box.height / 2 + across * box.width * sine + down * box.height * cosine,
  ]
  return [corner(-0.5, -0.5), corner(0.5, -0.5), corner(0.5, 0.5), corner(-0.5, 0.5)]
}

function pointsBox(points: readonly Pair[], margin: number): Box {
  let [left, top] = points[0]
  let [right, bottom] = points[0]
  for (const [x, y] of points) {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x)
    bottom = Math.max(bottom, y)
  }
  return { x: left - margin, y: top - margin, width: right - left + 2 * margin, height: bottom - top + 2 * margin }
}

/** An upright box, in world units, that holds the whole shape. */
export function shapeBox(shape: Outline | TilesShape): Box {
  switch (shape.type) {
    case 'rect':
    case 'ellipse':
      return shape.rotation ? pointsBox(boxCorners(shape), 0) : shape
    case 'polygon':
      return pointsBox(lineOf(shape), 0)
    case 'stroke':
      return pointsBox(lineOf(shape), shape.width / 2)
    case 'tiles': {
      const columns = shape.rows.reduce((most, row) => Math.max(most, forEachTileRun(row)), 0)
      return { x: shape.x, y: shape.y, width: columns * shape.tileSize, height: shape.rows.length * shape.tileSize }
    }
  }
}

/** A block of the level's cells that holds every cell the shape takes, and all within `reach` of it. */
export function shapeRegion(grid: Grid, shape: Outline | TilesShape, reach = 0): Region {
  const box = shapeBox(shape)
  const first = toCellPoint(grid, box)
  const last = toCellPoint(grid, { x: box.x + box.width, y: box.y + box.height })
  // A stroke is never thinner than a hairline, whatever its width says.
  const margin = (shape.type === 'stroke' ? 0.001 : 0) + reach / grid.cellSize
  return intersectRegions(wholeRegion(grid), {
    left: Math.floor(first.x - margin),
    top: Math.floor(first.y - margin),
    right: Math.ceil(last.x + margin),
    bottom: Math.ceil(last.y + margin),
  })
}
