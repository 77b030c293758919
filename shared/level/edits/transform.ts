import type { Box, Point } from '../../base/geometry'
import { sineAndCosine } from '../../base/trigonometry'
import type { Outline, TilesShape } from '../shape-types'
import { tidy, toPair, toPoint } from './tidy'

/** A move, a resize or a turn. */
export interface Transform {
  point: (point: Point) => Point
  /** How much longer a length at this angle becomes. */
  stretch: (degrees: number) => number
  /** Degrees, clockwise. */
  turn: number
}

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 }
}

export function turnPoint(point: Point, about: Point, degrees: number): Point {
  const [sine, cosine] = sineAndCosine(degrees)
  const x = point.x - about.x
  const y = point.y - about.y
  return { x: about.x + x * cosine - y * sine, y: about.y + x * sine + y * cosine }
}

export function moving(by: Point): Transform {
  return { point: ({ x, y }) => ({ x: x + by.x, y: y + by.y }), stretch: () => 1, turn: 0 }
}

export function turning(about: Point, degrees: number): Transform {
  return { point: (point) => turnPoint(point, about, degrees), stretch: () => 1, turn: degrees }
}

/** Scales away from `fixed`, along axes that are turned by `rotation`. */
export function scaling(fixed: Point, factor: Point, rotation: number): Transform {
  return {
    point(point) {
      const { x, y } = turnPoint(point, fixed, -rotation)
      const scaled = { x: fixed.x + (x - fixed.x) * factor.x, y: fixed.y + (y - fixed.y) * factor.y }
      return turnPoint(scaled, fixed, rotation)
    },
    stretch(degrees) {
      const [sine, cosine] = sineAndCosine(degrees - rotation)
      return Math.hypot(cosine * factor.x, sine * factor.y)
    },
    turn: 0,
  }
}

type Round = (value: number) => number

export function transformPoint<Moved extends Point>(point: Moved, transform: Transform, round: Round = tidy): Moved {
  const { x, y } = transform.point(point)
  return { ...point, x: round(x), y: round(y) }
}

/** A box stays a box and tiles stay upright squares: each takes the nearest form that it can hold. */
export function transformShape<Moved extends Outline | TilesShape>(
  shape: Moved,
  transform: Transform,
  round: Round = tidy,
): Moved {
  const { stretch, turn } = transform
  const evenly = Math.min(stretch(0), stretch(90))
  if (shape.type === 'tiles') {
    const { x, y } = transformPoint<Point>(shape, transform, round)
    return { ...shape, x, y, tileSize: tidy(shape.tileSize * evenly) }
  }
  if ('points' in shape) {
    const points = shape.points.map((pair) => toPair(transformPoint(toPoint(pair), transform, round)))
    return { ...shape, points }
  }
  const rotation = shape.rotation ?? 0
  const width = round(shape.width * stretch(rotation))
  const height = round(shape.height * stretch(rotation + 90))
  const centre = transform.point(centreOf(shape))
  const turned = turn === 0 ? {} : { rotation: tidy((((rotation + turn) % 360) + 360) % 360) }
  return { ...shape, x: round(centre.x - width / 2), y: round(centre.y - height / 2), width, height, ...turned }
}
