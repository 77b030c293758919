/**
 * The places where free ground narrows. Each lies between a blocked cell's jutting corner and a blocked cell in the
 * quarter that the corner faces, so only corners are visited. Positions and lengths are in cells.
 */
import { distance, type Point } from '../base/geometry'
import { growRegion, intersectRegions, type Region } from '../base/region'
import { blockedRuns, isBlocked, type Mask } from '../surface/mask'
import { clearanceAt, freeRun } from './clearance'

export interface Gap {
  sides: [Point, Point]
  middle: Point
  width: number
}

/** The gaps of the corner at `x`, `y`, which faces the way of `wayX` and `wayY`. */
function addCornerGaps(gaps: Gap[], mask: Mask, corner: Point, wayX: number, wayY: number, widest: number): void {
  const { x, y } = corner
  let reach = Math.floor(widest) + 1
  // The row and the column that the corner's own cell lies in border on the quarter, so they count too.
  for (let away = -1; away <= widest && reach > 0; away++) {
    const row = wayY > 0 ? y + away : y - 1 - away
    if (away >= 0 && isBlocked(mask, wayX > 0 ? x - 1 : x, row)) reach = 0
    const free = freeRun(mask, wayX > 0 ? x : x - 1, row, wayX, reach)
    if (free === reach && reach > 0) continue
    reach = free
    const other = { x: x + wayX * free, y: y + wayY * Math.max(away, 0) }
    const width = distance(corner, other)
    const middle = { x: (x + other.x) / 2, y: (y + other.y) / 2 }
    // Where something else juts in between the two, the ground narrows there instead.
    if (width > widest || clearanceAt(mask, middle.x, middle.y, width / 2) < width / 2 - 1e-9) continue
    gaps.push({ sides: [corner, other], middle, width })
  }
}

/** Every gap up to `widest` that has a corner in the region, in reading order. Some come twice, once from each side. */
export function* gapsIn(mask: Mask, region: Region, widest: number): Generator<Gap> {
  const { left, top, right, bottom } = intersectRegions(region, mask.extent)
  for (let row = top; row < bottom && left < right; row++) {
    const gaps: Gap[] = []
    blockedRuns(mask, row, left, right).forEach((x, index) => {
      const wayX = index % 2 === 0 ? -1 : 1
      if (x < left || x > right || isBlocked(mask, wayX > 0 ? x : x - 1, row)) return
      for (let wayY = -1; wayY <= 1; wayY += 2) {
        if (isBlocked(mask, x - 1, row + wayY) || isBlocked(mask, x, row + wayY)) continue
        addCornerGaps(gaps, mask, { x, y: wayY > 0 ? row + 1 : row }, wayX, wayY, widest)
      }
    })
    yield* gaps
  }
}

/** A unit step through the gap, at right angles to the line between its sides. */
export function throughGap({ sides: [a, b], width }: Gap): Point {
  return { x: (a.y - b.y) / width, y: (b.x - a.x) / width }
}

function crosses({ sides: [a, b] }: Gap, from: Point, to: Point): boolean {
  const side = (p: Point, q: Point, r: Point): number => (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x)
  return side(a, b, from) > 0 !== side(a, b, to) > 0 && side(from, to, a) * side(from, to, b) <= 0
}

/** Cuts a line into runs that are about `length` long, so that only the ground near each is searched. */
function* runsOf(points: readonly Point[], length: number): Generator<Point[]> {
  let run = [points[0]]
  for (let index = 1; index < points.length; index++) {
    const [from, to] = [points[index - 1], points[index]]
    const pieces = Math.ceil(distance(from, to) / length)
    for (let piece = 1; piece <= pieces; piece++) {
      const point = { x: from.x + ((to.x - from.x) * piece) / pieces, y: from.y + ((to.y - from.y) * piece) / pieces }
      run.push(point)
      if (distance(run[0], point) < length) continue
      yield run
      run = [point]
    }
  }
  yield run
}

/** The first of the narrowest gaps that a line passes through, if any is at most `widest`. */
export function narrowestGap(mask: Mask, points: readonly Point[], widest: number): Gap | undefined {
  let narrowest: Gap | undefined
  const length = Math.ceil(widest) + 8
  for (const run of runsOf(points, length)) {
    const [left, top] = [Math.floor(run[0].x), Math.floor(run[0].y)]
    const near = growRegion({ left, top, right: left + 1, bottom: top + 1 }, 3 * length)
    for (const gap of gapsIn(mask, near, narrowest?.width ?? widest)) {
      if (narrowest && gap.width >= narrowest.width) continue
      if (run.some((point, index) => index > 0 && crosses(gap, run[index - 1], point))) narrowest = gap
    }
  }
  return narrowest
}
