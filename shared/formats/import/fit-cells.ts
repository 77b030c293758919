/** Chooses cells that a tile map's walls lie on, so that what is open in the game stays open. */
import type { Box, Pair } from '../../base/geometry'
import { boxCorners, shapeBox } from '../../level/bounds'
import { BARRIER, defaultLayout } from '../../level/defaults'
import { cellsBox } from '../../level/edits/resize'
import type { Shape } from '../../level/shape-types'
import type { Layout } from '../../level/types'
import { tidy } from './transform'

/** Cells to the side of a tile. */
const DIVISIONS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24, 32, 48, 64]
const FINEST = 16
const MOST_CELLS = 2048 * 2048
/** Of a tile: an edge this near a cell's border was meant to lie on it. */
const SLIP = 1 / 32
/** Of the first agent, in tiles. */
export const TILE_RADIUS = 0.4

/** The corners that must lie on the cells' borders. None for a shape that no cells can match. */
function cornersOf(shape: Shape): Pair[] | undefined {
  if (shape.type === 'tiles')
    return [
      [shape.x, shape.y],
      [shape.x + shape.tileSize, shape.y + shape.tileSize],
    ]
  const corners = shape.type === 'rect' ? boxCorners(shape) : shape.type === 'polygon' ? shape.points : undefined
  const isUpright = corners?.every(([x, y], at) => {
    const [nextX, nextY] = corners[(at + 1) % corners.length]
    return Math.min(Math.abs(nextX - x), Math.abs(nextY - y)) < 1e-9
  })
  return isUpright ? corners : undefined
}

/** The nearest border, if it is near enough. */
function borderNear(value: number, start: number, cellSize: number, slip: number): number | undefined {
  const border = start + Math.round((value - start) / cellSize) * cellSize
  return Math.abs(border - value) <= slip ? tidy(border) : undefined
}

/** Whether moving its corners would leave a thin wall with no thickness. */
function flattens(corners: readonly Pair[], moved: readonly Pair[]): boolean {
  const countOf = (points: readonly Pair[], axis: number): number =>
    new Set(points.map((point) => point[axis].toFixed(6))).size
  return [0, 1].some((axis) => countOf(moved, axis) < countOf(corners, axis))
}

/** Whether two edges that are `gap` apart or more would leave no more than that. `edges` ascend. */
function narrows(edges: readonly number[], moved: readonly number[], gap: number): boolean {
  let far = 0
  return edges.some((edge, near) => {
    while (edges[far] < edge + gap) far++
    return moved[far] - moved[near] < gap + 1e-9
  })
}

export interface FittedCells {
  cellSize: number
  /** False if the walls take more than they are. */
  isExact: boolean
}

/** The cell sizes that a map can afford, from the largest. */
export function cellSizesFor(box: Box, largest: number, tileSize: number): number[] {
  return DIVISIONS.map((count) => tidy(largest / count)).filter(
    (size, at) => at === 0 || (size >= tileSize / FINEST && (box.width * box.height) / size ** 2 <= MOST_CELLS),
  )
}

/** The first of the sizes that matches every shape and the box, if need be nearly, or else the last. */
export function fitCells(shapes: readonly Shape[], box: Box, sizes: readonly number[], tileSize: number): FittedCells {
  const finest = { cellSize: sizes[sizes.length - 1], isExact: false }
  const [xs, ys] = [new Set<number>(), new Set<number>()]
  /** These repeat, so that any error would add up. */
  const lengths = new Set([box.width, box.height])
  const outlines: Pair[][] = []
  for (const shape of shapes) {
    const corners = cornersOf(shape)
    if (!corners) return finest
    if (shape.type === 'tiles') lengths.add(shape.tileSize)
    outlines.push(corners)
    for (const [x, y] of corners) {
      xs.add(x)
      ys.add(y)
    }
  }
  const lieOn = (values: Set<number>, start: number, size: number, slip: number): boolean =>
    [...values].every((value) => borderNear(value, start, size, slip) !== undefined)
  const matches =
    (slip: number) =>
    (size: number): boolean =>
      lieOn(xs, box.x, size, slip) && lieOn(ys, box.y, size, slip) && lieOn(lengths, 0, size, size / 1e6)
  const keepsWays = (size: number): boolean => {
    const [toX, toY] = [box.x, box.y].map(
      (start) =>
        (value: number): number =>
          Math.round((value - start) / size) * size,
    )
    const closes = (values: Set<number>, to: typeof toX): boolean => {
      const edges = [...values].sort((a, b) => a - b)
      return narrows(edges, edges.map(to), 2 * TILE_RADIUS * tileSize)
    }
    const isLost = (corners: Pair[]): boolean =>
      flattens(
        corners,
        corners.map(([x, y]) => [toX(x), toY(y)]),
      )
    return !closes(xs, toX) && !closes(ys, toY) && !outlines.some(isLost)
  }
  const cellSize = sizes.find(matches(tileSize / 1e6)) ?? sizes.filter(matches(SLIP * tileSize)).find(keepsWays)
  return cellSize === undefined ? finest : { cellSize, isExact: true }
}

/** Moves edges that nearly lie on a border onto it, and a line off it, which would take the cells on both its sides. */
export function settleShape(
  shape: Shape,
  { origin, cellSize }: Pick<Layout, 'origin' | 'cellSize'>,
  tileSize: number,
): Shape {
  const slip = Math.min(SLIP * tileSize, cellSize / 2)
  const settle = ([x, y]: Pair): Pair => [
    borderNear(x, origin.x, cellSize, slip) ?? x,
    borderNear(y, origin.y, cellSize, slip) ?? y,
  ]
  if (shape.type === 'tiles') {
    const [x, y] = settle([shape.x, shape.y])
    return { ...shape, x, y }
  }
  if (shape.type === 'stroke' && shape.width === 0)
    return { ...shape, points: shape.points.map(([x, y]) => [tidy(x + cellSize / 100), tidy(y + cellSize / 100)]) }
  const corners = cornersOf(shape)
  const points = corners?.map(settle)
  if (!corners || !points || flattens(corners, points)) return shape
  const box = shapeBox({ type: 'polygon', points })
  const sides = { x: box.x, y: box.y, width: tidy(box.width), height: tidy(box.height) }
  return shape.type === 'rect'
    ? { type: 'rect', paint: shape.paint, ...sides }
    : { type: 'polygon', paint: shape.paint, points }
}

/** Barriers on what the last cells hold beyond the level's edge. */
export function rimOf(box: Box, cellSize: number): Shape[] {
  const cells = cellsBox({ ...defaultLayout(), origin: box, width: box.width, height: box.height, cellSize })
  const strips = [
    { ...cells, x: tidy(box.x + box.width), width: tidy(cells.width - box.width) },
    { ...cells, y: tidy(box.y + box.height), height: tidy(cells.height - box.height) },
  ]
  return strips
    .filter(({ width, height }) => Math.min(width, height) > cellSize / 1e6)
    .map((strip) => ({ type: 'rect', paint: BARRIER, ...strip }))
}
