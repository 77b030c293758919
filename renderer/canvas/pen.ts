/** The few marks that overlays are made of, so that all look alike. Points are in CSS pixels. */
import type { Context } from 'konva/lib/Context'
import type { Box, Point } from '../../shared/base/geometry'

/** What a canvas's own context and Konva's have in common. */
export type Pen = Pick<
  CanvasRenderingContext2D,
  | 'arc'
  | 'beginPath'
  | 'clearRect'
  | 'closePath'
  | 'fillRect'
  | 'fillStyle'
  | 'fillText'
  | 'font'
  | 'globalAlpha'
  | 'imageSmoothingEnabled'
  | 'lineCap'
  | 'lineJoin'
  | 'lineTo'
  | 'lineWidth'
  | 'measureText'
  | 'moveTo'
  | 'rect'
  | 'restore'
  | 'save'
  | 'setLineDash'
  | 'strokeStyle'
  | 'textBaseline'
> &
  Pick<Context, 'clip' | 'drawImage' | 'fill' | 'roundRect' | 'setTransform' | 'stroke'>

export const INK = {
  casing: 'rgb(12 14 18 / 80%)',
  plate: 'rgb(20 22 27 / 90%)',
  text: '#e4e7ec',
  selected: '#6cb2ff',
  route: '#ffffff',
  chosenRoute: '#ffd84d',
  place: '#fff3d6',
  current: '#e8f8ff',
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

export function tracePath(pen: Pen, points: readonly Point[], closed = false): void {
  pen.beginPath()
  for (const { x, y } of points) pen.lineTo(x, y)
  if (closed) pen.closePath()
}

export function traceCircle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath()
  pen.arc(x, y, radius, 0, 2 * Math.PI)
}

/** Strokes the path with a dark edge, which shows on any ground. */
export function strokeCased(pen: Pen, colour: string, width: number, dash: number[] = []): void {
  pen.lineCap = pen.lineJoin = 'round'
  pen.setLineDash(dash)
  pen.strokeStyle = INK.casing
  pen.lineWidth = width + 2
  pen.stroke()
  pen.strokeStyle = colour
  pen.lineWidth = width
  pen.stroke()
  pen.setLineDash([])
}

export function fillCased(pen: Pen, colour: string, edge = INK.casing): void {
  pen.fillStyle = colour
  pen.fill()
  pen.strokeStyle = edge
  pen.lineWidth = 1.5
  pen.stroke()
}

export function measureLabel(pen: Pen, lines: readonly string[]): Pick<Box, 'width' | 'height'> {
  pen.font = FONT
  const width = Math.max(...lines.map((line) => pen.measureText(line).width))
  return { width: Math.ceil(width) + 2 * LABEL_PADDING.x, height: lines.length * LINE_HEIGHT + 2 * LABEL_PADDING.y }
}

/** Text on a dark plate, from its top left corner. */
export function drawLabel(pen: Pen, at: Point, lines: readonly string[], colour = INK.text): void {
  const { width, height } = measureLabel(pen, lines)
  const x = Math.round(at.x)
  const y = Math.round(at.y)
  pen.beginPath()
  pen.roundRect(x, y, width, height, 5)
  pen.fillStyle = INK.plate
  pen.fill()
  pen.textBaseline = 'middle'
  pen.fillStyle = colour
  lines.forEach((line, index) => {
    pen.fillText(line, x + LABEL_PADDING.x, y + LABEL_PADDING.y + (index + 0.5) * LINE_HEIGHT + 0.5)
  })
}
