/** The rules for penalties and currents, read literally. It shares no code with the core. */
import type { Pair } from '../base/geometry'
import type { Outline, SoftShape, StrokeOutline } from '../level/shape-types'
import type { Agent, Floor, Level } from '../level/types'
import { inCells, pointToSegment, segmentToPolygon, takes } from './reference-cells'

/** In cells, from a point outside the shape. An ellipse's is found by trying its points, ever more finely. */
function distanceTo(level: Level, shape: Outline, point: Pair) {
  if ('points' in shape) {
    const points = shape.points.map(([x, y]) => inCells(level, { x, y }))
    if (shape.type === 'polygon') return segmentToPolygon(point, point, points)
    const away = points.map((to, at) => pointToSegment(point, points[Math.max(0, at - 1)], to))
    return Math.min(...away) - shape.width / level.cellSize / 2
  }
  const angle = ((shape.rotation ?? 0) * Math.PI) / 180
  const onBox = (across: number, down: number) => {
    const [x, y] = [(across * shape.width) / 2, (down * shape.height) / 2]
    return inCells(level, {
      x: shape.x + shape.width / 2 + x * Math.cos(angle) - y * Math.sin(angle),
      y: shape.y + shape.height / 2 + x * Math.sin(angle) + y * Math.cos(angle),
    })
  }
  if (shape.type === 'rect')
    return segmentToPolygon(point, point, [onBox(-1, -1), onBox(1, -1), onBox(1, 1), onBox(-1, 1)])
  const away = (turn: number) =>
    pointToSegment(point, ...([0, 0].map(() => onBox(Math.cos(turn), Math.sin(turn))) as [Pair, Pair]))
  let best = 0
  for (let step = Math.PI / 16; step > 1e-7; step /= 8) {
    best = Array.from({ length: 33 }, (_, at) => best + (at - 16) * step).reduce((a, b) => (away(b) < away(a) ? b : a))
  }
  return away(best)
}

function fade(level: Level, shape: SoftShape, column: number, row: number) {
  if (takes(level, shape as Outline, column, row)) return 1
  if (!shape.falloff) return 0
  return Math.max(
    0,
    1 - (distanceTo(level, shape as Outline, [column + 0.5, row + 0.5]) * level.cellSize) / shape.falloff,
  )
}

/** Each penalty is held as a 32-bit float, and so is their weighted sum. */
export function referencePenalty(level: Level, floor: Floor, agent: Agent, column: number, row: number) {
  let sum = 0
  for (const { id, shapes } of floor.penalties ?? []) {
    const amounts = shapes.map((shape) =>
      (shape.erasures ?? []).reduce(
        (left, erasure) => left * (1 - fade(level, erasure, column, row)),
        shape.amount * fade(level, shape, column, row),
      ),
    )
    sum += (agent.penalties?.[id] ?? 1) * Math.fround(amounts.reduce((a, b) => a + b, 0))
  }
  return Math.fround(sum)
}

export function referenceCurrent(level: Level, floor: Floor, column: number, row: number) {
  const current = floor.currents?.findLast(({ shape }) => takes(level, shape as Outline, column, row))
  if (!current) return undefined
  let [x, y] = current.direction ?? [0, 0]
  let least = Infinity
  const points = current.direction
    ? []
    : (current.shape as StrokeOutline).points.map(([x, y]) => inCells(level, { x, y }))
  points.slice(1).forEach((to, at) => {
    const away = pointToSegment([column + 0.5, row + 0.5], points[at], to)
    if (`${to}` !== `${points[at]}` && away < least - 1e-9)
      [least, x, y] = [away, to[0] - points[at][0], to[1] - points[at][1]]
  })
  return { ...current, angle: Math.atan2(y, x) }
}
