/** The replay's nodes as bitmaps with a pixel for each. A step repaints only the tiles that it touched. */
import type { Region } from '../../../shared/base/region'
import { colourOf } from '../../../shared/picture/picture'
import type { RecordedFloor, Recording } from '../../../shared/recording/recording'
import type { Replay } from '../../../shared/recording/replay'
import type { Pen } from '../../canvas/pen'
import { SEARCH_COLOURS } from './colours'

const SIDE = 128
const NODE_ALPHA = 0.8
/** By a node's state. */
const PIXELS = [
  0,
  ...[SEARCH_COLOURS.open, SEARCH_COLOURS.closed].map((hex) => ((255 * NODE_ALPHA) << 24) | colourOf(hex)),
]

interface FloorTiles {
  floor: RecordedFloor
  across: number
  /** Row by row; a tile has no canvas until the search comes to it. */
  canvases: (OffscreenCanvas | undefined)[]
  stale: Uint8Array
}

export type NodeTiles = FloorTiles[]

export function markNode(tiles: NodeTiles, { firstLoose }: Recording, node: number): void {
  if (node >= firstLoose) return
  let index = tiles.length - 1
  while (tiles[index].floor.firstNode > node) index--
  const { floor, across, stale } = tiles[index]
  const row = Math.floor((node - floor.firstNode) / floor.stride)
  const column = node - floor.firstNode - row * floor.stride
  stale[Math.floor(row / SIDE) * across + Math.floor(column / SIDE)] = 1
}

export function createNodeTiles({ recording }: Replay): NodeTiles {
  const tiles = recording.floors.map((floor) => {
    const across = Math.ceil(floor.stride / SIDE)
    const down = Math.ceil((floor.extent.bottom - floor.extent.top) / SIDE)
    return { floor, across, canvases: [], stale: new Uint8Array(across * down) }
  })
  markNode(tiles, recording, recording.tape.nodes[0])
  return tiles
}

function repaint({ states }: Replay, { floor, across, canvases }: FloorTiles, tile: number): void {
  const { firstNode, stride, extent } = floor
  const [left, top] = [(tile % across) * SIDE, Math.floor(tile / across) * SIDE]
  const [columns, rows] = [Math.min(SIDE, stride - left), Math.min(SIDE, extent.bottom - extent.top - top)]
  const pixels = new Int32Array(SIDE * SIDE)
  for (let row = 0; row < rows; row++) {
    const first = firstNode + (top + row) * stride + left
    for (let column = 0; column < columns; column++) pixels[row * SIDE + column] = PIXELS[states[first + column]]
  }
  const canvas = (canvases[tile] ??= new OffscreenCanvas(SIDE, SIDE))
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), SIDE), 0, 0)
}

/** `inView` counts nodes from the level's corner, and `toX` and `toY` give where such a count lies on the canvas. */
export function drawNodeTiles(
  pen: Pen,
  replay: Replay,
  tiles: FloorTiles,
  { inView, toX, toY }: { inView: Region; toX: (column: number) => number; toY: (row: number) => number },
): void {
  const { floor, across, canvases, stale } = tiles
  pen.imageSmoothingEnabled = toX(SIDE) - toX(0) < SIDE
  for (let tile = 0; tile < stale.length; tile++) {
    const [left, top] = [
      floor.extent.left + (tile % across) * SIDE,
      floor.extent.top + Math.floor(tile / across) * SIDE,
    ]
    if (left >= inView.right || top >= inView.bottom || left + SIDE <= inView.left || top + SIDE <= inView.top) continue
    if (stale[tile]) repaint(replay, tiles, tile)
    stale[tile] = 0
    const canvas = canvases[tile]
    if (canvas) pen.drawImage(canvas, toX(left), toY(top), toX(left + SIDE) - toX(left), toY(top + SIDE) - toY(top))
  }
}
