/** Moves the places at which a route changes floors over shared ground, until it has no bend there. Positions are in cells. */
import { distance, distanceToSegment, type Point } from '../base/geometry'
import type { Work } from '../base/work'
import type { Graph } from '../graph/graph'
import { isSeam } from '../graph/links'
import { addDipPoints } from '../route/bends'
import { polish } from '../route/polish'
import { CORNER_WORK } from '../route/shortcut'
import { pullTaut } from '../route/taut'
import { walkAcross, type WalkerAt, type Waypoint } from '../surface/across'
import { canWalk } from '../surface/trace'
import { measureWalk } from '../surface/walk'
import type { Walker } from '../surface/walker'
import type { Stretch } from './stretch'

/** How many bends on either side of a crossing a shortcut may leave out. */
const REACH = 3
/** Each lets the crossing move, and then the bends beside it. */
const ROUNDS = 5
/** Where no shortcut can be walked, the corner is cut this far along its two legs. */
const BEVELS = [0.5, 0.25, 0.1, 0.03]

interface Line {
  walkerAt: WalkerAt
  points: Waypoint[]
  /** A taut line enters no costlier area. */
  isTaut: boolean
}

const waypoint = ({ x, y }: Point, walker: Walker): Waypoint => ({ x, y, walker })

/** The runs of points on one floor. Each ends where the next begins. */
function piecesOf(points: readonly Waypoint[]): { walker: Walker; points: Point[] }[] {
  const pieces = [{ walker: points[0].walker, points: [] as Point[] }]
  for (const point of points) {
    const last = pieces[pieces.length - 1]
    last.points.push(point)
    if (point.walker !== last.walker) pieces.push({ walker: point.walker, points: [point] })
  }
  return pieces
}

function joined(pieces: readonly { walker: Walker; points: readonly Point[] }[]): Waypoint[] {
  const { walker, points } = pieces[pieces.length - 1]
  const all = pieces.flatMap((piece) => piece.points.slice(0, -1).map((point) => waypoint(point, piece.walker)))
  // Of several at one place, the last says on which floor the line goes on. The start keeps its own.
  const whole = [waypoint(pieces[0].points[0], pieces[0].walker), ...all, waypoint(points[points.length - 1], walker)]
  return whole
    .filter((point, at) => at === 0 || at === whole.length - 1 || distance(point, whole[at + 1]) > 0)
    .filter(
      (point, at, kept) =>
        at !== 1 || point.walker !== kept[0].walker || distance(point, kept[0]) > 0 || kept.length === 2,
    )
}

function measure(points: readonly Waypoint[]): { cost: number; greatest: number } {
  let [cost, greatest] = [0, 0]
  for (let at = 1; at < points.length; at++) {
    const walk = measureWalk(points[at - 1].walker, points[at - 1], points[at])
    cost += walk.cost
    greatest = Math.max(greatest, walk.greatestCost)
  }
  return { cost, greatest }
}

function isBend(points: readonly Waypoint[], at: number): boolean {
  return at === 0 || at === points.length - 1 || distanceToSegment(points[at], points[at - 1], points[at + 1]) > 1e-6
}

/** Replaces the points between two with a straight walk, which may begin and end on the legs beside them. */
function tryShortcut(
  { walkerAt, points, isTaut }: Line,
  first: number,
  last: number,
  from?: Point,
  to?: Point,
): boolean {
  const start = from ? waypoint(from, points[first].walker) : points[first]
  const end = to ? waypoint(to, points[last - 1].walker) : points[last]
  const across = walkAcross(walkerAt, start, end)
  if (!across) return false
  const shortcut = [...(from ? [points[first]] : []), ...across, ...(to ? [end] : []), points[last]]
  const [before, after] = [measure(points.slice(first, last + 1)), measure(shortcut)]
  const isWalkable = shortcut.every(({ x, y, walker }, at) =>
    canWalk(walker, x, y, shortcut[at + 1]?.x ?? x, shortcut[at + 1]?.y ?? y),
  )
  if (!isWalkable || after.cost > before.cost * (1 + 1e-9) || (isTaut && after.greatest > before.greatest)) return false
  points.splice(first, last + 1 - first, ...shortcut)
  return true
}

function bendsBeside(points: readonly Waypoint[], from: number, way: number): number[] {
  const bends: number[] = []
  for (let at = from + way; points[at] && bends.length < REACH; at += way) if (isBend(points, at)) bends.unshift(at)
  return bends
}

function straighten(line: Line, at: number): boolean {
  const { points } = line
  const afters = bendsBeside(points, at, 1)
  if (bendsBeside(points, at, -1).some((first) => afters.some((last) => tryShortcut(line, first, last)))) return true
  const toward = ({ x, y }: Point, share: number): Point => ({
    x: points[at].x + (x - points[at].x) * share,
    y: points[at].y + (y - points[at].y) * share,
  })
  return BEVELS.some((share) =>
    tryShortcut(line, at - 1, at + 1, toward(points[at - 1], share), toward(points[at + 1], share)),
  )
}

/** Returns whether any crossing has moved. */
function straightenCrossings(line: Line): boolean {
  const { points } = line
  const tried = new Set<Waypoint>()
  const isDue = (point: Waypoint, at: number): boolean =>
    at > 0 &&
    at < points.length - 1 &&
    point.walker !== points[at - 1].walker &&
    !tried.has(point) &&
    isBend(points, at)
  let hasMoved = false
  for (let at, most = 2 * points.length; most > 0 && (at = points.findIndex(isDue)) >= 0; most--) {
    tried.add(points[at])
    if (straighten(line, at)) hasMoved = true
  }
  return hasMoved
}

function* smoothRun(walkerAt: WalkerAt, run: readonly Stretch[], isTaut: boolean): Work<Stretch[]> {
  const line = { walkerAt, points: joined(run), isTaut }
  for (let round = 1; straightenCrossings(line) && round < ROUNDS; round++) {
    const pieces = piecesOf(line.points)
    for (const piece of pieces)
      if (piece.points.length > 2) piece.points = yield* (isTaut ? pullTaut : polish)(piece.walker, piece.points)
    line.points = joined(pieces)
    yield CORNER_WORK * line.points.length
  }
  const [{ start, exit: seam }, { end, exit }] = [run[0], run[run.length - 1]]
  return piecesOf(line.points).map(({ walker, points: bends }, at, { length }) => {
    const points = [bends[0]]
    for (let to = 1; to < bends.length; to++) addDipPoints(points, walker, bends[to - 1], bends[to])
    const isLast = at === length - 1
    return {
      walker,
      points,
      onNodes: false,
      start: at === 0 ? start : undefined,
      end: isLast ? end : undefined,
      exit: isLast ? exit : seam,
    }
  })
}

/** The stretches have been smoothed one by one. In those that come back, a seam's own ends mean nothing. */
export function* smoothSeams({ floors }: Graph, stretches: readonly Stretch[], isTaut: boolean): Work<Stretch[]> {
  const smoothed: Stretch[] = []
  let run: Stretch[] = []
  for (const stretch of stretches) {
    run.push(stretch)
    if (stretch.exit && isSeam(stretch.exit)) continue
    smoothed.push(...(run.length > 1 ? yield* smoothRun((floor) => floors[floor].walker, run, isTaut) : run))
    run = []
  }
  return smoothed
}
