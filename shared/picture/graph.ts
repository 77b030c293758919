/** An agent's nodes and edges. Too small to tell apart, they become a wash that still shows where the graph is. */
import { coarsenRegion, growRegion, intersectRegions, type Region } from '../base/region'
import { EDGE_COUNTS, FORWARD, STEP_X, STEP_Y } from '../graph/directions'
import type { FloorGraph } from '../graph/floor-graph'
import { blend, cellsOf, colourOf, isLight, pixelsOf, type Colour, type Picture, type PictureFrame } from './picture'

/** A floor's whole graph, or a tile of it. */
export type NodeBlock = Pick<FloorGraph, 'extent' | 'stride' | 'spacing' | 'areas' | 'edges'> & {
  /** The x and y of both ends of each, in cells. */
  gapEdges?: readonly number[]
}

const EDGE = colourOf('#d9f6ff')
const GAP_EDGE = colourOf('#ffb347')
const DARK_EDGE = colourOf('#10233a')
/** Pixels of an ordinary screen from one node to the next, below which they are not drawn one by one. */
const ROOM = 4

/** The same picture, with nodes in the place of cells. */
const inNodes = (picture: Picture, { spacing }: NodeBlock): PictureFrame => ({
  ...picture,
  scale: picture.scale * spacing,
})

const hasRoom = ({ scale, density }: PictureFrame): boolean => density >= 1 && scale >= ROOM * density

/** The nodes that may show in the picture, by their boxes or their edges. */
export function nodesIn(picture: PictureFrame, spacing: number): Region {
  return growRegion(coarsenRegion(cellsOf(picture), spacing), 1)
}

/** Tints each pixel by the byte of its node, which picks a colour and an alpha. */
function drawWash(picture: Picture, block: NodeBlock, bytes: Uint8Array, tints: Int32Array): void {
  const frame = inNodes(picture, block)
  const { pixels, width } = picture
  const { extent, stride } = block
  const { left, top, right, bottom } = pixelsOf(frame, extent)
  const nodesPerPixel = 1 / frame.scale
  for (let y = top; y < bottom; y++) {
    const start = ((((picture.top + y + 0.5) * nodesPerPixel) | 0) - extent.top) * stride - extent.left
    for (let x = left; x < right; x++) {
      const tint = tints[bytes[start + (((picture.left + x + 0.5) * nodesPerPixel) | 0)] | 0]
      if (tint !== 0) blend(pixels, y * width + x, tint & 0xffffff, tint >>> 24)
    }
  }
}

function forEachNode(picture: Picture, block: NodeBlock, visit: (x: number, y: number, index: number) => void): void {
  const { extent, stride, areas } = block
  const { left, top, right, bottom } = intersectRegions(nodesIn(picture, block.spacing), extent)
  for (let row = top; row < bottom; row++) {
    for (
      let column = left, index = (row - extent.top) * stride + left - extent.left;
      column < right;
      column++, index++
    ) {
      if (areas[index] !== 0) visit(column, row, index)
    }
  }
}

/** `colours` is by the value of the cell under a node. */
export function drawNodes(picture: Picture, block: NodeBlock, colours: readonly Colour[]): void {
  const frame = inNodes(picture, block)
  if (!hasRoom(frame)) {
    const tints = new Int32Array(256)
    for (let value = 1; value < colours.length; value++) tints[value] = (112 << 24) | colours[value]
    return drawWash(picture, block, block.areas, tints)
  }
  const { pixels, width, height } = picture
  const gap = Math.max(0.5, 0.06 * frame.scale)
  const edge = (pixel: number, most: number): number => Math.min(most, Math.max(0, Math.round(pixel)))
  forEachNode(picture, block, (column, row, index) => {
    const colour = colours[block.areas[index]] ?? EDGE
    const left = edge(column * frame.scale + gap - picture.left, width)
    const right = edge((column + 1) * frame.scale - gap - picture.left, width)
    const bottom = edge((row + 1) * frame.scale - gap - picture.top, height)
    for (let y = edge(row * frame.scale + gap - picture.top, height); y < bottom; y++) {
      for (let x = left; x < right; x++) blend(pixels, y * width + x, colour, 136)
    }
  })
}

const EDGE_TINTS = Int32Array.from(EDGE_COUNTS, (count) => count && ((24 + 8 * count) << 24) | EDGE)

/** `grounds` is the colour that the edges lie on, by the value of the cell under a node. */
export function drawEdges(picture: Picture, block: NodeBlock, grounds: readonly Colour[]): void {
  const frame = inNodes(picture, block)
  if (!hasRoom(frame)) return drawWash(picture, block, block.edges, EDGE_TINTS)
  const { pixels, width, height, density } = picture
  const middle = (node: number): number => Math.floor((node + 0.5) * frame.scale)
  // Lines that lie close together would bury the level.
  const alpha = Math.min(170, 30 + (9 * frame.scale) / Math.sqrt(density)) | 0
  const dot = frame.scale >= 12 * density ? Math.round(density) : 0
  const inks = grounds.map((ground) => (isLight(ground) ? DARK_EDGE : EDGE))
  let ink = EDGE
  const plot = (x: number, y: number, strength: number): void => {
    if (x >= 0 && x < width && y >= 0 && y < height) blend(pixels, y * width + x, ink, strength)
  }
  const plotDot = (x: number, y: number): void => {
    for (let down = -dot; down <= dot; down++) {
      for (let across = -dot; across <= dot; across++) plot(x + across, y + down, 220)
    }
  }
  forEachNode(picture, block, (column, row, index) => {
    ink = inks[block.areas[index]] ?? EDGE
    const x = middle(column) - picture.left
    const y = middle(row) - picture.top
    for (const direction of FORWARD) {
      if ((block.edges[index] & (1 << direction)) === 0) continue
      const stepX = STEP_X[direction]
      const stepY = STEP_Y[direction]
      const length = stepY === 0 ? middle(column + 1) - middle(column) : middle(row + 1) - middle(row)
      const strength = stepX !== 0 && stepY !== 0 ? (alpha * 0.6) | 0 : alpha
      for (let step = 1; step < length; step++) plot(x + step * stepX, y + step * stepY, strength)
    }
    plotDot(x, y)
  })
  ink = GAP_EDGE
  const { gapEdges = [] } = block
  for (let at = 0; at < gapEdges.length; at += 4) {
    const [x, y, toX, toY] = gapEdges.slice(at, at + 4).map((cells) => Math.floor(cells * frame.scale))
    const length = Math.max(Math.abs(toX - x), Math.abs(toY - y))
    const [left, top] = [x - picture.left, y - picture.top]
    for (let step = 1; step < length; step++)
      plot(left + Math.round((step * (toX - x)) / length), top + Math.round((step * (toY - y)) / length), alpha)
    plotDot(left, top)
  }
}
