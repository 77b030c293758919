/** Strips of an area that run between the nodes, so that no route can follow them. */
import type { Point } from '../base/geometry'
import { quote } from '../base/input-error'
import { coarsenRegion, NO_REGION, regionHolds, regionSize, uniteRegions, type Region } from '../base/region'
import type { Area } from '../level/types'
import { BARRIER_CELL, cellAt, cellIndex, paintOfCell, type Surface } from '../surface/surface'
import { boxOf, spotOf, type Problem } from './finding'
import { nodesApart, offerCloserNodes } from './gap-findings'

/** Fewer boxes than this are the tip of a shape, not a strip. */
const SHORTEST_STRIP = 3

const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })))

/** By box: an area in it that lies under no node of that box or the eight round it, or 0. */
function missedAreas(surface: Surface, boxes: Region): Uint8Array {
  const { extent, cells, grid } = surface
  const spacing = grid.nodeSpacing
  const missed = new Uint8Array(regionSize(boxes))
  const underNode = (column: number, row: number): number =>
    cellAt(surface, column * spacing + (spacing >> 1), row * spacing + (spacing >> 1))
  for (let row = boxes.top, box = 0; row < boxes.bottom; row++) {
    for (let column = boxes.left; column < boxes.right; column++, box++) {
      let seen = underNode(column, row)
      for (let y = Math.max(row * spacing, extent.top); y < Math.min((row + 1) * spacing, extent.bottom); y++) {
        const end = cellIndex(surface, Math.min((column + 1) * spacing, extent.right), y)
        for (let index = cellIndex(surface, Math.max(column * spacing, extent.left), y); index < end; index++) {
          const cell = cells[index]
          if (cell === seen || cell === BARRIER_CELL) continue
          seen = cell
          if (!AROUND.some((step) => underNode(column + step.x, row + step.y) === cell)) missed[box] = cell
        }
      }
    }
  }
  return missed
}

/** Takes out of `missed` the boxes that join the given one and miss the same area. */
function takeStrip(missed: Uint8Array, boxes: Region, first: number): Point[] {
  const stride = boxes.right - boxes.left
  const cell = missed[first]
  const strip = [{ x: boxes.left + (first % stride), y: boxes.top + Math.floor(first / stride) }]
  missed[first] = 0
  for (const box of strip) {
    for (const step of AROUND) {
      const [x, y] = [box.x + step.x, box.y + step.y]
      const index = (y - boxes.top) * stride + x - boxes.left
      if (!regionHolds(boxes, x, y) || missed[index] !== cell) continue
      missed[index] = 0
      strip.push({ x, y })
    }
  }
  return strip
}

function cellInBox(surface: Surface, box: Point, cell: number): Point {
  const spacing = surface.grid.nodeSpacing
  for (let offset = 0; ; offset++) {
    const [x, y] = [box.x * spacing + (offset % spacing), box.y * spacing + Math.floor(offset / spacing)]
    if (cellAt(surface, x, y) === cell) return { x: x + 0.5, y: y + 0.5 }
  }
}

export function* findThinAreas(surface: Surface, areas: readonly Area[]): Generator<Problem> {
  const spacing = surface.grid.nodeSpacing
  if (spacing === 1) return
  const boxes = coarsenRegion(surface.extent, spacing)
  const missed = missedAreas(surface, boxes)
  for (let box = 0; box < missed.length; box++) {
    const cell = missed[box]
    if (cell === 0) continue
    const strip = takeStrip(missed, boxes, box)
    if (strip.length < SHORTEST_STRIP) continue
    const region = strip.reduce((all: Region, { x, y }) => {
      return uniteRegions(all, {
        left: x * spacing,
        top: y * spacing,
        right: (x + 1) * spacing,
        bottom: (y + 1) * spacing,
      })
    }, NO_REGION)
    yield {
      severity: 'warning',
      kind: 'thin-area',
      message: `this strip of ${quote(paintOfCell(areas, cell))} is so thin that ${nodesApart(surface)} miss it`,
      at: spotOf(surface, cellInBox(surface, strip[strip.length >> 1], cell)),
      box: boxOf(surface, region),
      ...offerCloserNodes(surface),
    }
  }
}
