import type { Box, Pair } from '../../../base/geometry'
import type { Region } from '../../../base/region'
import { boxCorners, shapeBox } from '../../../level/bounds'
import { uniteBoxes } from '../../../level/edits/hit'
import type { Outline } from '../../../level/shape-types'
import { move, transformOutline, transformPoint, type Matrix } from '../transform'
import type { MapData } from './schema'

/** Where a map's cells lie in Tiled's picture, in each orientation. */
export interface Lattice {
  /** The box round one cell, and its outline in that. */
  width: number
  height: number
  outline: Pair[]
  /** The narrowest place on a way from cell to cell. */
  passage: number
  cornerOf(column: number, row: number): Pair
  /** Of a block of cells: its box, and what covers it where that is not the box. */
  boxOf(cells: Region): Box
  groundOf?(cells: Region): Outline[]
  /** The outline of some cells of a row, where they are one convex shape. */
  runOf?(left: number, right: number, row: number): Outline
  /** From an object's coordinates to the picture. */
  projection: Matrix
}

type MapLayout = Omit<MapData, 'layers' | 'tilesets'>

const polygon = (points: Pair[]): Outline => ({ type: 'polygon', points })
const outlineBox = ({ width, height }: Pick<Box, 'width' | 'height'>): Pair[] =>
  boxCorners({ type: 'rect', x: 0, y: 0, width, height })

export function cellOutline({ outline, cornerOf }: Lattice, column: number, row: number): Outline {
  return transformOutline(move(...cornerOf(column, row)), polygon(outline))
}

/** Objects count both ways in the tile's height. `left` is how far the first cell's top lies from the picture's edge. */
export const isometric = (width: number, height: number, left: number): Matrix => [
  width / height / 2,
  0.5,
  -width / height / 2,
  0.5,
  left,
  0,
]

function diamonds({ tilewidth: width, tileheight: height, height: rows }: MapLayout): Lattice {
  const projection = isometric(width, height, (rows * width) / 2)
  const blockOf = ({ left, top, right, bottom }: Region): Outline =>
    polygon(
      outlineBox({ width: right - left, height: bottom - top }).map(([x, y]) =>
        transformPoint(projection, [(left + x) * height, (top + y) * height]),
      ),
    )
  return {
    ...{ width, height, projection, passage: (width * height) / Math.hypot(width, height) },
    outline: [
      [width / 2, 0],
      [width, height / 2],
      [width / 2, height],
      [0, height / 2],
    ],
    cornerOf: (column, row) => [((column - row + rows - 1) * width) / 2, ((column + row) * height) / 2],
    boxOf: (cells) => shapeBox(blockOf(cells)),
    groundOf: (cells) => [blockOf(cells)],
    runOf: (left, right, top) => blockOf({ left, right, top, bottom: top + 1 }),
  }
}

/** A staggered map is a hexagonal one whose straight sides have no length. Tiled rounds the cell down to even pixels. */
function hexagons({
  tilewidth,
  tileheight,
  orientation,
  hexsidelength,
  staggeraxis,
  staggerindex,
}: MapLayout): Lattice {
  const [width, height] = [tilewidth, tileheight].map((side) => Math.max(2, side & ~1))
  const isAcross = staggeraxis === 'x'
  const side = orientation === 'hexagonal' ? Math.min(hexsidelength, isAcross ? width : height) : 0
  const [insetX, insetY] = [width - (isAcross ? side : 0), height - (isAcross ? 0 : side)].map((room) =>
    Math.floor(room / 2),
  )
  const shift = (index: number): number => (index & 1) ^ +(staggerindex === 'even')
  const ring: Pair[] = [
    [0, height - insetY],
    [0, insetY],
    [insetX, 0],
    [width - insetX, 0],
    [width, insetY],
    [width, height - insetY],
    [width - insetX, height],
    [insetX, height],
  ]
  const rimOf = ({ left, top, right, bottom }: Region): Outline[] => {
    const cells: Outline[] = []
    for (let row = top; row < bottom; row++) {
      const isInner = row > top + 1 && row < bottom - 2
      for (let column = left; column < right; column++) {
        cells.push(cellOutline(lattice, column, row))
        if (isInner && column === left + 1) column = Math.max(column, right - 3)
      }
    }
    return cells
  }
  const boxOf = (cells: Region): Box => rimOf(cells).map(shapeBox).reduce(uniteBoxes)
  const lattice: Lattice = {
    ...{ width, height, boxOf, projection: move(0, 0) },
    outline: ring.filter((point, at) => String(point) !== String(ring.at(at - 1))),
    passage: side > 0 ? Math.min(side, Math.hypot(insetX, insetY)) : (width * height) / Math.hypot(width, height),
    cornerOf: (column, row) =>
      isAcross
        ? [column * (insetX + side), row * height + shift(column) * insetY]
        : [column * width + shift(row) * insetX, row * (insetY + side)],
    groundOf(cells) {
      const box = boxOf(cells)
      const inner = {
        x: box.x + width / 2,
        y: box.y + height / 2,
        width: box.width - width,
        height: box.height - height,
      }
      return [...rimOf(cells), ...(inner.width > 0 && inner.height > 0 ? [{ type: 'rect', ...inner } as const] : [])]
    },
  }
  return lattice
}

export function latticeOf(map: MapLayout): Lattice {
  const { orientation, tilewidth: width, tileheight: height } = map
  if (orientation !== 'orthogonal') return (orientation === 'isometric' ? diamonds : hexagons)(map)
  return {
    ...{
      width,
      height,
      outline: outlineBox({ width, height }),
      passage: Math.min(width, height),
      projection: move(0, 0),
    },
    cornerOf: (column, row) => [column * width, row * height],
    boxOf: ({ left, top, right, bottom }) => ({
      x: left * width,
      y: top * height,
      width: (right - left) * width,
      height: (bottom - top) * height,
    }),
  }
}
