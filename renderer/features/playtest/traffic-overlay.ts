/** The heat map: blue where actors walked, and yellow to red where they waited. */
import { STEPS_PER_SECOND } from '../../../shared/movement/types'
import { blend, colourOf, mix } from '../../../shared/picture/picture'
import type { FloorTraffic, Traffic } from '../../../shared/playtest/traffic'
import type { DrawnOverlay } from '../../canvas/overlay'
import { playOf } from './play'
import { reportOf } from './report'

export const TRAFFIC_COLOURS = { walked: '#1f4fff', walkedMost: '#7ff4ff', waited: '#ffd23f', waitedMost: '#ff2d20' }

const pictures = new WeakMap<FloorTraffic, { seconds: number; canvas: OffscreenCanvas }>()

function addHeat(pixels: Int32Array, counts: Uint32Array, least: string, most: string): void {
  // The scale spans at least a second, so that the first footprints are not the hottest.
  const top = Math.max(
    STEPS_PER_SECOND,
    counts.reduce((a, b) => Math.max(a, b)),
  )
  const [from, to] = [colourOf(least), colourOf(most)]
  for (let index = 0; index < counts.length; index++) {
    if (counts[index] === 0) continue
    const heat = Math.sqrt(counts[index] / top)
    blend(pixels, index, mix(from, to, Math.round(256 * heat)), Math.round(Math.min(240, 50 + 400 * heat)))
  }
}

function paintHeat({ columns, rows }: Traffic, counts: FloorTraffic): OffscreenCanvas {
  const pixels = new Int32Array(columns * rows)
  addHeat(pixels, counts.walked, TRAFFIC_COLOURS.walked, TRAFFIC_COLOURS.walkedMost)
  addHeat(pixels, counts.waited, TRAFFIC_COLOURS.waited, TRAFFIC_COLOURS.waitedMost)
  const canvas = new OffscreenCanvas(columns, rows)
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), columns, rows), 0, 0)
  return canvas
}

export const trafficOverlay: DrawnOverlay = {
  id: 'traffic',
  layer: 'ground',
  order: 60,
  draw(pen, { editor, floor, toScreen, scale }) {
    const { heat, seconds } = reportOf(editor).getState()
    const counts = heat?.traffic.floors[heat.floors.indexOf(floor.id)]
    if (!heat || !counts || !playOf(editor).getState().showTraffic) return
    const { traffic, grid } = heat
    const known = pictures.get(counts)
    const painted = known?.seconds === seconds ? known : { seconds, canvas: paintHeat(traffic, counts) }
    pictures.set(counts, painted)
    const { x, y } = toScreen(grid.origin)
    const side = traffic.size * grid.cellSize * scale
    pen.fillStyle = 'rgb(12 14 18 / 35%)'
    pen.fillRect(x, y, grid.width * scale, grid.height * scale)
    pen.drawImage(painted.canvas, x, y, traffic.columns * side, traffic.rows * side)
  },
}
