/** The heat map: blue where actors walked, and yellow to red where they waited. */
import { blend, colourOf, mix } from '../../shared/picture/picture'
import type { FloorTraffic, Traffic } from '../../shared/playtest/traffic'
import { STEPS_PER_SECOND } from '../../shared/playtest/types'
import { stopAll, type Overlay } from '../canvas/overlay'
import { usePlay } from './play'
import { useReport } from './report'

export const TRAFFIC_COLOURS = { walked: '#1f4fff', walkedMost: '#7ff4ff', waited: '#ffd23f', waitedMost: '#ff2d20' }

let painted: { counts: FloorTraffic; seconds: number; canvas: OffscreenCanvas } | undefined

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

export const trafficOverlay: Overlay = {
  id: 'traffic',
  layer: 'ground',
  watch: (redraw) =>
    stopAll([usePlay.subscribe(redraw), useReport.subscribe(() => usePlay.getState().showTraffic && redraw())]),
  draw(context, { floor, toScreen, scale }) {
    const { heat, seconds } = useReport.getState()
    const counts = heat?.traffic.floors[heat.floors.indexOf(floor.id)]
    if (!heat || !counts || !usePlay.getState().showTraffic) return
    const { traffic, grid } = heat
    if (painted?.counts !== counts || painted.seconds !== seconds)
      painted = { counts, seconds, canvas: paintHeat(traffic, counts) }
    const { x, y } = toScreen(grid.origin)
    const side = traffic.size * grid.cellSize * scale
    context.fillStyle = 'rgb(12 14 18 / 35%)'
    context.fillRect(x, y, grid.width * scale, grid.height * scale)
    context.drawImage(painted.canvas, x, y, traffic.columns * side, traffic.rows * side)
  },
}
