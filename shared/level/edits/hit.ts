/** Which shapes lie under the pointer or a marquee. The cells that a shape takes are the surface's business. */
import { distanceToSegment, type Box, type Pair, type Point } from '../../base/geometry'
import { boxCorners, shapeBox } from '../bounds'
import { lineOf } from '../curve'
import type { Outline, TilesShape } from '../shape-types'
import { forEachTileRun } from '../tile-rows'
import { toPair, toPoint } from './tidy'
import { centreOf, turnPoint } from './transform'

type AnyShape = Outline | TilesShape

const boxes = new WeakMap<AnyShape, Box>()

/** `shapeBox`, remembered: a level's shapes never change in place. */
export function boxOf(shape: AnyShape): Box {
  let box = boxes.get(shape)
  if (!box) boxes.set(shape, (box = shapeBox(shape)))
  return box
}

export function boxBetween(a: Point, b: Point): Box {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) }
}

export function growBox({ x, y, width, height }: Box, margin: number): Box {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin }
}

export function uniteBoxes(a: Box, b: Box): Box {
  const far = { x: Math.max(a.x + a.width, b.x + b.width), y: Math.max(a.y + a.height, b.y + b.height) }
  return boxBetween({ x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) }, far)
}

export function boxesTouch(a: Box, b: Box): boolean {
  return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height && b.y <= a.y + a.height
}

/** The line around a box or a polygon, or along the middle of a stroke. */
export function pathOf(shape: Outline): Pair[] {
  if ('points' in shape) return lineOf(shape)
  if (shape.type === 'rect') return boxCorners(shape)
  const centre = centreOf(shape)
  return Array.from({ length: 64 }, (_, step) => {
    const angle = (step * Math.PI) / 32
    const x = centre.x + (Math.cos(angle) * shape.width) / 2
    const y = centre.y + (Math.sin(angle) * shape.height) / 2
    return toPair(turnPoint({ x, y }, centre, shape.rotation ?? 0))
  })
}

function segmentMeetsBox([ax, ay]: Pair, [bx, by]: Pair, box: Box): boolean {
  if (!boxesTouch(boxBetween({ x: ax, y: ay }, { x: bx, y: by }), box)) return false
  const centre = centreOf(box)
  const offLine = Math.abs((bx - ax) * (centre.y - ay) - (by - ay) * (centre.x - ax))
  return offLine <= (Math.abs(bx - ax) * box.height + Math.abs(by - ay) * box.width) / 2
}

function encloses(path: readonly Pair[], { x, y }: Point): boolean {
  let inside = false
  path.forEach(([ax, ay], index) => {
    const [bx, by] = path[(index + 1) % path.length]
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside
  })
  return inside
}

function tilesMeetBox({ x, y, tileSize, rows, legend }: TilesShape, box: Box): boolean {
  const left = (box.x - x) / tileSize
  const right = left + box.width / tileSize
  const top = Math.max(0, Math.floor((box.y - y) / tileSize))
  return rows.slice(top, Math.floor((box.y + box.height - y) / tileSize) + 1).some((row) => {
    let meets = false
    forEachTileRun(row, (codePoint, start, end) => {
      meets ||= start <= right && end > left && Object.hasOwn(legend, String.fromCodePoint(codePoint))
    })
    return meets
  })
}

export function shapeMeetsBox(shape: AnyShape, box: Box): boolean {
  if (!boxesTouch(boxOf(shape), box)) return false
  if (shape.type === 'tiles') return tilesMeetBox(shape, box)
  const path = pathOf(shape)
  if (shape.type !== 'stroke') {
    return (
      encloses(path, box) || path.some((from, index) => segmentMeetsBox(from, path[(index + 1) % path.length], box))
    )
  }
  const reach = shape.width / 2
  const corners = boxCorners({ ...box, type: 'rect' }).map(toPoint)
  return path.some((from, index) => {
    const to = path[index + 1] ?? from
    const [a, b] = [toPoint(from), toPoint(to)]
    const near = (corner: Point, side: number): boolean =>
      distanceToSegment(corner, a, b) <= reach || distanceToSegment(a, corner, corners[(side + 1) % 4]) <= reach
    return segmentMeetsBox(from, to, box) || corners.some(near)
  })
}

export function boxAround({ x, y }: Point, reach: number): Box {
  return growBox({ x, y, width: 0, height: 0 }, reach)
}
