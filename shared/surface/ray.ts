/** How far an agent gets along a line, and how it slides on. Positions are in cells. */
import { distance, type Point } from '../base/geometry'
import { currentAt } from './currents'
import { isBlocked } from './mask'
import { canWalk } from './trace'
import type { Walker } from './walker'

export interface Ray {
  /** Where the agent's centre stops. */
  point: Point
  /** A unit vector out of what it hit. None if it got to the end. */
  normal: Point | undefined
}

const PRECISION = 1e-7
/** It stops this far short, so that it still fits after a round trip through world units. */
const SHORT = 1e-6
const MOST_SLIDES = 4

const along = (from: Point, heading: Point, length: number): Point => ({
  x: from.x + heading.x * length,
  y: from.y + heading.y * length,
})

/** Away from the nearest blocked cell that lies ahead, or else along the one-way ground that does. */
function normalAt(walker: Walker, point: Point, heading: Point): Point {
  const reach = walker.radius + 1e-3
  let normal: Point | undefined
  let least = reach
  for (let row = Math.floor(point.y - reach); row <= point.y + reach; row++) {
    for (let column = Math.floor(point.x - reach); column <= point.x + reach; column++) {
      const x = point.x - Math.min(Math.max(point.x, column), column + 1)
      const y = point.y - Math.min(Math.max(point.y, row), row + 1)
      const away = Math.sqrt(x * x + y * y)
      if (away >= least || x * heading.x + y * heading.y >= 0 || !isBlocked(walker.blocked, column, row)) continue
      normal = { x: x / away, y: y / away }
      least = away
    }
  }
  const ahead = along(point, heading, 1e-3)
  const current = currentAt(walker.surface, Math.floor(ahead.x), Math.floor(ahead.y))
  return normal ?? (current?.oneWay ? { x: current.x, y: current.y } : { x: 0 - heading.x, y: 0 - heading.y })
}

export function castRay(walker: Walker, from: Point, to: Point): Ray {
  const walks = (a: Point, b: Point): boolean => canWalk(walker, a.x, a.y, b.x, b.y)
  if (walks(from, to)) return { point: to, normal: undefined }
  const length = distance(from, to)
  const heading = length > 0 ? { x: (to.x - from.x) / length, y: (to.y - from.y) / length } : { x: 1, y: 0 }
  if (!walks(from, from)) return { point: from, normal: { x: 0 - heading.x, y: 0 - heading.y } }
  const { columns, rows } = walker.surface.grid
  let [free, blocked] = [0, Math.min(length, columns + rows)]
  while (blocked - free > PRECISION) {
    const middle = (free + blocked) / 2
    if (walks(from, along(from, heading, middle))) free = middle
    else blocked = middle
  }
  const point = along(from, heading, Math.max(0, free - SHORT))
  return { point, normal: normalAt(walker, point, heading) }
}

/** What is left of the move after a hit goes along the wall. It never turns back on the move. */
export function slide(walker: Walker, from: Point, by: Point): Point {
  let [at, rest] = [from, by]
  for (let slides = 0; slides < MOST_SLIDES && rest.x * by.x + rest.y * by.y > 0; slides++) {
    const to = along(at, rest, 1)
    const { point, normal } = castRay(walker, at, to)
    if (!normal) return point
    const left = { x: to.x - point.x, y: to.y - point.y }
    rest = along(left, normal, -(left.x * normal.x + left.y * normal.y))
    at = point
  }
  return at
}
