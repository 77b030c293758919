/** Where the selection's frame and handles are: the canvas draws them, and the select tool takes hold of them. */
import { distance, type Point } from '../../shared/base/geometry'
import { CURVE_STEPS, lineOf } from '../../shared/level/curve'
import { growBox } from '../../shared/level/edits/hit'
import { toPoint } from '../../shared/level/edits/tidy'
import type { Level } from '../../shared/level/types'
import { figureOf, hasPoints } from '../editor/edits/items'
import { frameOf, holdsTiles, pointOnFrame, type Frame } from '../editor/frame'
import type { Item } from '../editor/item'

export type Handle = { at: Point } & (
  | { /** -1, 0 or 1 along each of the frame's axes. */ kind: 'resize'; side: Point }
  | { kind: 'rotate' }
  /** A `midpoint` becomes the point at `index` when it is dragged. */
  | { kind: 'point' | 'midpoint'; index: number }
)

/** All in pixels. */
export const HANDLE_REACH = 6
const PADDING = 12
const ROTATE_ARM = 22
const ROOM_FOR_MIDDLE = 30

const SIDES = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x !== 0 || y !== 0)

function pointHandles(level: Level, items: readonly Item[], pixel: number): Handle[] {
  const figure = items.length === 1 ? figureOf(level, items[0]) : undefined
  if (!hasPoints(figure)) return []
  const points = figure.points.map(toPoint)
  const midpoints = points.flatMap((from, index): Handle[] => {
    const to = points[index + 1] ?? (figure.type === 'polygon' ? points[0] : from)
    if (distance(from, to) < ROOM_FOR_MIDDLE * pixel) return []
    const onCurve = figure.curved && lineOf(figure).at((index + 0.5) * CURVE_STEPS)
    return [
      {
        kind: 'midpoint',
        index: index + 1,
        at: onCurve ? toPoint(onCurve) : { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 },
      },
    ]
  })
  return [...midpoints, ...points.map((at, index): Handle => ({ kind: 'point', index, at }))]
}

/** The frame as it is drawn, which stands clear of a shape's own points. A lone route or link has only its ends. */
export function handlesOf(
  level: Level,
  items: readonly Item[],
  floor: string,
  pixel: number,
): { frame?: Frame; handles: Handle[] } {
  const tight = items.length === 1 && !figureOf(level, items[0]) ? undefined : frameOf(level, items, floor)
  if (!tight) return { handles: [] }
  const points = pointHandles(level, items, pixel)
  // Around something small, the handles would leave nowhere to take hold of the thing itself.
  const isSmall = Math.min(tight.width, tight.height) < 3 * HANDLE_REACH * pixel
  const frame = { ...tight, ...growBox(tight, points.length > 0 || isSmall ? PADDING * pixel : 0) }
  const hasRoom = ({ x, y }: Point): boolean =>
    (x !== 0 || frame.width > ROOM_FOR_MIDDLE * pixel) && (y !== 0 || frame.height > ROOM_FOR_MIDDLE * pixel)
  const handles = SIDES.filter(hasRoom).map((side): Handle => ({ kind: 'resize', side, at: pointOnFrame(frame, side) }))
  if (!holdsTiles(level, items)) {
    handles.push({ kind: 'rotate', at: pointOnFrame(frame, { x: 0, y: -1 }, ROTATE_ARM * pixel) })
  }
  return { frame, handles: [...handles, ...points] }
}

const RESIZE_CURSORS = ['ew-resize', 'nwse-resize', 'ns-resize', 'nesw-resize']

export function cursorOf(handle: Handle, { rotation }: Frame): string {
  if (handle.kind !== 'resize') return 'grab'
  return RESIZE_CURSORS[Math.round(((Math.atan2(handle.side.y, handle.side.x) * 180) / Math.PI + rotation) / 45) & 3]
}
