/** The few marks that overlays are made of, so that all look alike. Points are in CSS pixels. */
import type { Box, Point } from '../../shared/base/geometry'

type Context = CanvasRenderingContext2D

export const INK = {
  casing: 'rgb(12 14 18 / 80%)',
  plate: 'rgb(20 22 27 / 90%)',
  text: '#e4e7ec',
  selected: '#6cb2ff',
  route: '#ffffff',
  chosenRoute: '#ffd84d',
  unsmoothed: '#ff8ad8',
  mesh: '#4fe0ff',
  meshRoute: '#2f9bff',
  failed: '#ff8a82',
  link: '#c9a2ff',
  openDoor: '#63d297',
  closedDoor: '#f2994a',
}

/** The alpha of whatever is on another floor. */
export const FAINT = 0.3

const FONT = "11px 'Inter Variable', 'Segoe UI', system-ui, sans-serif"
const LINE_HEIGHT = 15
const LABEL_PADDING = { x: 7, y: 3 }

export function tracePath(context: Context, points: readonly Point[], closed = false): void {
  context.beginPath()
  for (const { x, y } of points) context.lineTo(x, y)
  if (closed) context.closePath()
}

export function traceCircle(context: Context, { x, y }: Point, radius: number): void {
  context.beginPath()
  context.arc(x, y, radius, 0, 2 * Math.PI)
}

/** Strokes the path with a dark edge, which shows on any ground. */
export function strokeCased(context: Context, colour: string, width: number, dash: number[] = []): void {
  context.lineCap = context.lineJoin = 'round'
  context.setLineDash(dash)
  context.strokeStyle = INK.casing
  context.lineWidth = width + 2
  context.stroke()
  context.strokeStyle = colour
  context.lineWidth = width
  context.stroke()
  context.setLineDash([])
}

export function fillCased(context: Context, colour: string, edge = INK.casing): void {
  context.fillStyle = colour
  context.fill()
  context.strokeStyle = edge
  context.lineWidth = 1.5
  context.stroke()
}

export function measureLabel(context: Context, lines: readonly string[]): Pick<Box, 'width' | 'height'> {
  context.font = FONT
  const width = Math.max(...lines.map((line) => context.measureText(line).width))
  return { width: Math.ceil(width) + 2 * LABEL_PADDING.x, height: lines.length * LINE_HEIGHT + 2 * LABEL_PADDING.y }
}

/** Text on a dark plate, from its top left corner. The first line takes `colour`. */
export function drawLabel(context: Context, at: Point, lines: readonly string[], colour = INK.text): void {
  const { width, height } = measureLabel(context, lines)
  const x = Math.round(at.x)
  const y = Math.round(at.y)
  context.beginPath()
  context.roundRect(x, y, width, height, 5)
  context.fillStyle = INK.plate
  context.fill()
  context.textBaseline = 'middle'
  lines.forEach((line, index) => {
    context.fillStyle = index === 0 ? colour : INK.text
    context.fillText(line, x + LABEL_PADDING.x, y + LABEL_PADDING.y + (index + 0.5) * LINE_HEIGHT + 0.5)
  })
}
