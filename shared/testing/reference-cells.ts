/** The rules for cells and heights, read literally: every shape against every cell. It shares no code with the core. */
import type { Pair } from '../base/geometry'
import type { Outline, Shape, TilesShape } from '../level/shape-types'
import type { Floor, Level } from '../level/types'
import type { HeightImages } from '../surface/heights'

const SLIVER = 1e-6

export function pointToSegment([x, y]: Pair, [ax, ay]: Pair, [bx, by]: Pair) {
  const squared = (bx - ax) ** 2 + (by - ay) ** 2
  const t = squared === 0 ? 0 : Math.max(0, Math.min(1, ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / squared))
  return Math.hypot(x - ax - t * (bx - ax), y - ay - t * (by - ay))
}

function crosses(a: Pair, b: Pair, c: Pair, d: Pair) {
  const side = (p: Pair, q: Pair, r: Pair) => (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0
}

const sides = (points: Pair[]) =>
  points.map((point, index): [Pair, Pair] => [point, points[(index + 1) % points.length]])

function isInside([x, y]: Pair, polygon: Pair[]) {
  const crossed = sides(polygon).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay),
  )
  return crossed.length % 2 === 1
}

export function segmentToPolygon(a: Pair, b: Pair, polygon: Pair[]) {
  if (isInside(a, polygon)) return 0
  const gaps = sides(polygon).map(([c, d]) =>
    crosses(a, b, c, d) ? 0 : Math.min(pointToSegment(a, c, d), pointToSegment(b, c, d), pointToSegment(c, a, b)),
  )
  return Math.min(...gaps)
}

export function square(column: number, row: number, inset = 0): Pair[] {
  const [left, top, right, bottom] = [column + inset, row + inset, column + 1 - inset, row + 1 - inset]
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ]
}

export function inCells(level: Level, { x, y }: { x: number; y: number }): Pair {
  const round = (value: number) => Math.round(value * 1e9) / 1e9
  return [round((x - level.origin.x) / level.cellSize), round((y - level.origin.y) / level.cellSize)]
}

export function takes(level: Level, outline: Outline, column: number, row: number): boolean {
  const cell = square(column, row, SLIVER)
  if ('points' in outline) {
    const points = outline.points.map(([x, y]) => inCells(level, { x, y }))
    if (outline.type === 'polygon') {
      return (
        isInside([column + 0.5, row + 0.5], points) ||
        sides(points).some(([a, b]) => segmentToPolygon(a, b, cell) === 0)
      )
    }
    const radius = Math.max(outline.width / level.cellSize, 0.001) / 2
    return points.some((point, index) => segmentToPolygon(points[Math.max(0, index - 1)], point, cell) < radius)
  }
  // Seen from the shape, it is the unit circle or the square round it.
  const [centreX, centreY] = inCells(level, { x: outline.x + outline.width / 2, y: outline.y + outline.height / 2 })
  const angle = ((outline.rotation ?? 0) * Math.PI) / 180
  const seen = cell.map(([x, y]): Pair => {
    const [dx, dy] = [(x - centreX) * level.cellSize * 2, (y - centreY) * level.cellSize * 2]
    return [
      (dx * Math.cos(angle) + dy * Math.sin(angle)) / outline.width,
      (dy * Math.cos(angle) - dx * Math.sin(angle)) / outline.height,
    ]
  })
  if (outline.type === 'ellipse') return segmentToPolygon([0, 0], [0, 0], seen) < 1
  const box = square(0, 0).map(([x, y]): Pair => [2 * x - 1, 2 * y - 1])
  return isInside([0, 0], seen) || sides(seen).some(([a, b]) => segmentToPolygon(a, b, box) === 0)
}

function tileRects({ x, y, tileSize, legend, rows }: TilesShape) {
  return rows.flatMap((row, down) =>
    [...row.replace(/(\d+)(\D)/g, (_, count, character) => character.repeat(Number(count)))].flatMap((key, across) => {
      const box = { x: x + across * tileSize, y: y + down * tileSize, width: tileSize, height: tileSize }
      return key in legend ? [{ type: 'rect' as const, paint: legend[key], ...box }] : []
    }),
  )
}

const plainShapes = (shapes: Shape[]) =>
  shapes.flatMap((shape) => (shape.type === 'tiles' ? tileRects(shape) : [shape]))

export function sizeOf(level: Level) {
  const count = (length: number) => {
    const quotient = length / level.cellSize
    return Math.abs(quotient - Math.round(quotient)) <= 1e-6 ? Math.round(quotient) : Math.ceil(quotient)
  }
  return { columns: count(level.width), rows: count(level.height) }
}

export function table<Value>(columns: number, rows: number, valueAt: (column: number, row: number) => Value) {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => valueAt(column, row)))
}

export function bilinear(values: number[][], x: number, y: number) {
  const row = Math.max(0, Math.min(Math.floor(y), values.length - 2))
  const column = Math.max(0, Math.min(Math.floor(x), values[0].length - 2))
  const [u, v] = [x - column, y - row]
  const along = (line: number[]) => line[column] * (1 - u) + line[column + 1] * u
  return along(values[row]) * (1 - v) + along(values[row + 1]) * v
}

export function referenceHeights(level: Level, { heightmap, elevation }: Floor, images: HeightImages) {
  const { columns, rows } = sizeOf(level)
  if (!heightmap) return table(columns + 1, rows + 1, () => Math.fround(elevation))
  const image = images.get(heightmap.file)!
  const pixels = table(image.columns, image.rows, (column, row) => image.samples[row * image.columns + column])
  return table(columns + 1, rows + 1, (column, row) => {
    const grey = bilinear(pixels, (column / columns) * (image.columns - 1), (row / rows) * (image.rows - 1))
    return Math.fround(elevation + heightmap.min + (grey / image.white) * (heightmap.max - heightmap.min))
  })
}

export function referencePaints(level: Level, floor: Floor, heights: number[][]) {
  const { columns, rows } = sizeOf(level)
  const layers = floor.layers.filter((layer) => layer.enabled !== false).map((layer) => plainShapes(layer.shapes))
  return table(columns, rows, (column, row) => {
    let paint = bilinear(heights, column + 0.5, row + 0.5) < (floor.seaLevel ?? -Infinity) ? 'water' : floor.base
    for (const shapes of layers) {
      const last = shapes.findLast((shape) => takes(level, shape, column, row))
      if (last && last.paint !== 'erase') paint = last.paint
    }
    return paint
  })
}
