/** Affine maps, and what they make of an outline. */
import type { Pair } from '../../base/geometry'
import { sineAndCosine } from '../../base/trigonometry'
import { boxCorners } from '../../level/bounds'
import type { BoxOutline, Outline } from '../../level/shape-types'

/** x' = a·x + c·y + e and y' = b·x + d·y + f, as a canvas orders them. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number]

export const move = (x: number, y: number): Matrix => [1, 0, 0, 1, x, y]
export const scale = (x: number, y: number): Matrix => [x, 0, 0, y, 0, 0]

/** Clockwise about 0, 0. */
export function turn(degrees: number): Matrix {
  const [sine, cosine] = sineAndCosine(degrees)
  return [cosine, sine, -sine, cosine, 0, 0]
}

/** Applies the first, then the next. */
export function chain(...steps: Matrix[]): Matrix {
  return steps.reduce(([a, b, c, d, e, f], [A, B, C, D, E, F]) => [
    A * a + C * b,
    B * a + D * b,
    A * c + C * d,
    B * c + D * d,
    A * e + C * f + E,
    B * e + D * f + F,
  ])
}

export function invert([a, b, c, d, e, f]: Matrix): Matrix {
  const area = a * d - b * c
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area]
}

/** Drops the last bits' noise, and the sign of zero, which would otherwise fill a level's text. */
export const tidy = (number: number): number => (Number.isInteger(number) ? number : Number(number.toPrecision(14))) + 0

export function transformPoint([a, b, c, d, e, f]: Matrix, [x, y]: Pair): Pair {
  return [tidy(a * x + c * y + e), tidy(b * x + d * y + f)]
}

const ELLIPSE_POINTS = 48

const fromCentre = ({ x, y, width, height, rotation = 0 }: BoxOutline, matrix: Matrix): Matrix =>
  chain(turn(rotation), move(x + width / 2, y + height / 2), matrix)

export function ellipsePoints(box: BoxOutline, matrix = move(0, 0)): Pair[] {
  const upright = fromCentre(box, matrix)
  return Array.from({ length: ELLIPSE_POINTS }, (_, index) => {
    const [sine, cosine] = sineAndCosine((360 * index) / ELLIPSE_POINTS)
    return transformPoint(upright, [(cosine * box.width) / 2, (sine * box.height) / 2])
  })
}

function transformBox(matrix: Matrix, box: BoxOutline): Outline {
  const [a, b, c, d, x, y] = fromCentre(box, matrix)
  const [across, down] = [Math.hypot(a, b), Math.hypot(c, d)]
  if (Math.abs(a * c + b * d) <= 1e-9 * across * down) {
    const [width, height] = [box.width * across, box.height * down]
    const rotation = tidy(((Math.atan2(b, a) * 180) / Math.PI) % 180)
    const [left, top] = [tidy(x - width / 2), tidy(y - height / 2)]
    const moved: BoxOutline = { type: box.type, x: left, y: top, width: tidy(width), height: tidy(height) }
    if (rotation !== 0) moved.rotation = rotation
    return moved
  }
  // Skewed, so no longer a box.
  if (box.type === 'rect') return { type: 'polygon', points: boxCorners(box).map((at) => transformPoint(matrix, at)) }
  return { type: 'polygon', points: ellipsePoints(box, matrix) }
}

export function transformOutline(matrix: Matrix, outline: Outline): Outline {
  if (!('points' in outline)) return transformBox(matrix, outline)
  const points = outline.points.map((point) => transformPoint(matrix, point))
  if (outline.type === 'polygon') return { type: 'polygon', points }
  const [a, b, c, d] = matrix
  return { type: 'stroke', width: tidy(outline.width * Math.max(Math.hypot(a, b), Math.hypot(c, d))), points }
}
