/** Where the selection's frame and handles are: the canvas draws them, and the select tool takes hold of them. */
import { distance, type Box, type Point } from '../../shared/base/geometry'
import { floorIdOf } from '../../shared/level/edits/floors'
import { boxAround, boxOf, growBox, uniteBoxes } from '../../shared/level/edits/hit'
import { toPoint } from '../../shared/level/edits/tidy'
import { centreOf, turnPoint } from '../../shared/level/edits/transform'
import type { Level } from '../../shared/level/types'
import { figureOf, standingAt, hasPoints } from '../document/items'
import type { Item } from '../document/selection'
import { chosenFloor } from '../document/view'
import { pairOf } from './ends'

/** A box that is turned about its centre. */
export interface Frame extends Box {
  rotation: number
}

export type Handle = { at: Point } & (
  | { /** -1, 0 or 1 along each of the frame's axes. */ kind: 'resize'; side: Point }
  | { kind: 'rotate' }
  /** A `midpoint` becomes the point at `index` when it is dragged. */
  | { kind: 'point' | 'midpoint'; index: number }
)

/** All in pixels. */
const REACH = 6
const PADDING = 12
const ROTATE_ARM = 22
const ROOM_FOR_MIDDLE = 30

const SIDES = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x !== 0 || y !== 0)

export function frameOf(level: Level, items: readonly Item[], floor = chosenFloor(level).id): Frame | undefined {
  const only = items.length === 1 ? figureOf(level, items[0]) : undefined
  if (only?.type === 'rect' || only?.type === 'ellipse') {
    return { x: only.x, y: only.y, width: only.width, height: only.height, rotation: only.rotation ?? 0 }
  }
  const boxes = items.flatMap((item) => {
    if (item.kind === 'routes' || item.kind === 'links') {
      const { from, to } = pairOf(level, item.kind, item.id)
      return [from, to].filter((end) => floorIdOf(level, end) === floor).map((end) => boxAround(end, 0))
    }
    if (item.kind === 'actors' || item.kind === 'pickups') return boxAround(standingAt(level, item.kind, item.id).at, 0)
    const figure = figureOf(level, item)
    return figure ? boxOf(figure) : []
  })
  if (boxes.length === 0) return undefined
  const { x, y, width, height } = boxes.reduce(uniteBoxes)
  return { x, y, width, height, rotation: 0 }
}

export function pointOnFrame(frame: Frame, side: Point, beyond = 0): Point {
  const centre = centreOf(frame)
  const x = centre.x + side.x * (frame.width / 2 + beyond)
  const y = centre.y + side.y * (frame.height / 2 + beyond)
  return turnPoint({ x, y }, centre, frame.rotation)
}

function pointHandles(level: Level, items: readonly Item[], pixel: number): Handle[] {
  const figure = items.length === 1 ? figureOf(level, items[0]) : undefined
  if (!hasPoints(figure)) return []
  const points = figure.points.map(toPoint)
  const midpoints = points.flatMap((from, index): Handle[] => {
    const to = points[index + 1] ?? (figure.type === 'polygon' ? points[0] : from)
    if (distance(from, to) < ROOM_FOR_MIDDLE * pixel) return []
    return [{ kind: 'midpoint', index: index + 1, at: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 } }]
  })
  return [...midpoints, ...points.map((at, index): Handle => ({ kind: 'point', index, at }))]
}

/** The frame as it is drawn, which stands clear of a shape's own points. A lone route or link has only its ends. */
export function handlesOf(level: Level, items: readonly Item[], pixel: number): { frame?: Frame; handles: Handle[] } {
  const tight = items.length === 1 && !figureOf(level, items[0]) ? undefined : frameOf(level, items)
  if (!tight) return { handles: [] }
  const points = pointHandles(level, items, pixel)
  // Around something small, the handles would leave nowhere to take hold of the thing itself.
  const isSmall = Math.min(tight.width, tight.height) < 3 * REACH * pixel
  const frame = { ...tight, ...growBox(tight, points.length > 0 || isSmall ? PADDING * pixel : 0) }
  const hasRoom = ({ x, y }: Point): boolean =>
    (x !== 0 || frame.width > ROOM_FOR_MIDDLE * pixel) && (y !== 0 || frame.height > ROOM_FOR_MIDDLE * pixel)
  const handles = SIDES.filter(hasRoom).map((side): Handle => ({ kind: 'resize', side, at: pointOnFrame(frame, side) }))
  if (!holdsTiles(level, items)) {
    handles.push({ kind: 'rotate', at: pointOnFrame(frame, { x: 0, y: -1 }, ROTATE_ARM * pixel) })
  }
  return { frame, handles: [...handles, ...points] }
}

/** Tiles are upright squares: they neither turn nor stretch. */
export function holdsTiles(level: Level, items: readonly Item[]): boolean {
  return items.some((item) => figureOf(level, item)?.type === 'tiles')
}

export function handleAt(handles: readonly Handle[], point: Point, pixel: number): Handle | undefined {
  const near = handles.filter(({ at }) => distance(at, point) <= REACH * pixel)
  return near.sort((a, b) => distance(a.at, point) - distance(b.at, point))[0]
}
