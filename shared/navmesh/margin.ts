/** Where an agent's centre may not go: the blocked cells grown by its radius, as upright boxes that cover it all. */
import type { Point } from '../base/geometry'
import type { Region } from '../base/region'
import { blockedRuns, isBlocked, type Mask } from '../surface/mask'
import { UNIT } from './plane'

/** How far a stair round a corner may stand out from the circle where nothing is near. Small agents need one step. */
const LOOSE = 0.3 * UNIT
/** A slanting gap stays open if it has this much to spare. */
const LEAST_SPARE = 0.012 * UNIT
/** A stair leaves this much of each side of a slanting gap free, if the gap has it. */
const WANTED_SLACK = 0.03 * UNIT
/** A margin that ends this little short of a cell's border would leave a sliver beside an area's border there. */
const SLIVER = 0.04 * UNIT

const clearOfSliver = (length: number): number =>
  length % UNIT > UNIT - SLIVER ? Math.ceil(length / UNIT) * UNIT : length

export interface Margin {
  radius: number
  /** Offsets, in cells, from a corner to the corners across from it which its stair could cut off. */
  narrows: Point[]
}

export function marginOf(radiusInCells: number): Margin {
  const radius = clearOfSliver(Math.ceil(radiusInCells * UNIT - 1e-6))
  const furthest = 2 * (radius + LOOSE + SLIVER + WANTED_SLACK)
  const narrows: Point[] = []
  for (let y = 1; y * UNIT < furthest; y++) {
    for (let x = 1; x * UNIT < furthest; x++) {
      const width = Math.sqrt(x * x + y * y) * UNIT
      if (width >= 2 * radius + LEAST_SPARE && width < furthest) narrows.push({ x, y })
    }
  }
  return { radius, narrows }
}

/** The outer corners of steps that cover a quarter circle, and keep to their own half of each narrow gap. */
function stairs(radius: number, gaps: readonly Point[]): Point[] {
  const narrowsGap = (x: number, y: number): boolean =>
    gaps.some((gap) => {
      const length = Math.sqrt(gap.x * gap.x + gap.y * gap.y)
      const half = (length * UNIT) / 2
      return (x * gap.x + y * gap.y) / length > half - Math.min(WANTED_SLACK, (half - radius) / 2)
    })
  const standsOut = (x: number, y: number): boolean => Math.sqrt(x * x + y * y) > radius + LOOSE || narrowsGap(x, y)
  const tips: Point[] = []
  for (let y = 0; y < radius;) {
    const least = Math.ceil(Math.sqrt(radius * radius - y * y))
    const x = standsOut(clearOfSliver(least), y + SLIVER) ? least : clearOfSliver(least)
    let step = radius - y
    while (step > 1 && standsOut(x, y + step)) step = Math.floor(step * 0.8)
    y += step
    if (!narrowsGap(x, clearOfSliver(y))) y = clearOfSliver(y)
    tips.push({ x, y })
  }
  return tips
}

/** Whether the cell is blocked, and those beside its corner toward `signX`, `signY` are not. */
function hasCorner(mask: Mask, column: number, row: number, signX: number, signY: number): boolean {
  return isBlocked(mask, column, row) && !isBlocked(mask, column + signX, row) && !isBlocked(mask, column, row + signY)
}

/** The boxes for the cells of `mask` in `region`. Gaps are measured to the corners of `walls`. */
export function marginBoxes({ radius, narrows }: Margin, mask: Mask, region: Region, walls: Mask): Region[] {
  const boxes: Region[] = []
  const looseStairs = stairs(radius, [])
  const addCorner = (column: number, row: number, signX: number, signY: number): void => {
    if (!hasCorner(mask, column, row, signX, signY)) return
    const gaps = narrows.filter(({ x, y }) =>
      hasCorner(walls, column + signX * (x + 1), row + signY * (y + 1), -signX, -signY),
    )
    const x = (column + Math.max(signX, 0)) * UNIT
    let y = (row + Math.max(signY, 0)) * UNIT
    const cornerY = y
    for (const tip of gaps.length > 0 ? stairs(radius, gaps) : looseStairs) {
      const [tipX, tipY] = [x + signX * tip.x, cornerY + signY * tip.y]
      boxes.push({
        left: Math.min(x, tipX),
        top: Math.min(y, tipY),
        right: Math.max(x, tipX),
        bottom: Math.max(y, tipY),
      })
      y = tipY
    }
  }
  for (let row = region.top; row < region.bottom; row++) {
    const runs = blockedRuns(mask, row, region.left, region.right)
    const [top, bottom] = [row * UNIT, (row + 1) * UNIT]
    for (let run = 0; run < runs.length && runs[run] < region.right; run += 2) {
      const [first, end] = [runs[run], Math.min(runs[run + 1], region.right)]
      boxes.push({ left: first * UNIT - radius, top, right: end * UNIT + radius, bottom })
      for (const signY of [-1, 1]) {
        addCorner(first, row, -1, signY)
        addCorner(end - 1, row, 1, signY)
        // Only the parts that face open ground reach up or down.
        const beside = [first, ...blockedRuns(mask, row + signY, first, end), end]
        for (let at = 0; at < beside.length; at += 2) {
          const [left, right] = [beside[at] * UNIT, Math.min(beside[at + 1], end) * UNIT]
          const y = signY < 0 ? top - radius : bottom
          if (left < right) boxes.push({ left, top: y, right, bottom: y + radius })
        }
      }
    }
  }
  return boxes
}
