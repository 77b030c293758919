/** Holes of one cell in a wall, which are hard to see and let a small agent through. */
import { distance, type Point } from '../base/geometry'
import { growRegion, regionHolds } from '../base/region'
import type { FloorGraph } from '../graph/floor-graph'
import { isBlocked, type Mask } from '../surface/mask'
import type { World } from '../world/world'
import { clearanceAt } from './clearance'
import type { Problem } from './finding'
import { placeOfGap } from './gap-findings'
import { gapsIn, throughGap, type Gap } from './gaps'

/** In cells: one across its side or its diagonal. */
const WIDEST_LEAK = 1.5
const THICKEST_WALL = 8
/** What reaches less far than this from the hole is a pillar or a rock, not a wall. */
const SHORTEST_WALL = 4

function isWall(mask: Mask, corner: Point): boolean {
  const cells = [0, 1].flatMap((up) => [0, 1].map((left) => ({ x: corner.x - left, y: corner.y - up })))
  const seen = new Set<number>()
  for (const { x, y } of cells) {
    const [dx, dy] = [x - corner.x, y - corner.y]
    const key = dx * 4 * SHORTEST_WALL + dy
    if (seen.has(key) || !isBlocked(mask, x, y)) continue
    if (Math.max(Math.abs(dx + 0.5), Math.abs(dy + 0.5)) > SHORTEST_WALL - 1) return true
    seen.add(key)
    for (let step = 0; step < 9; step++) cells.push({ x: x + (step % 3) - 1, y: y + Math.floor(step / 3) - 1 })
  }
  return false
}

/** Whether the hole leads to open ground on one side, as a nick or a corridor does not. */
function opensOut(mask: Mask, gap: Gap, way: number): boolean {
  const through = throughGap(gap)
  for (let away = 0.5; away <= THICKEST_WALL + 2; away += 0.5) {
    const room = clearanceAt(mask, gap.middle.x + through.x * way * away, gap.middle.y + through.y * way * away, 1.5)
    if (room === 0 || room === 1.5) return room > 0
  }
  return false
}

/** On a floor of the bare graph. A hole with a door in it is meant, and one that no agent fits does no harm. */
export function* findLeaks(world: World, { walker, floor }: FloorGraph): Generator<Problem> {
  const { blocked, surface } = walker
  const slimmest = Math.min(...world.agents.map(({ radius }) => (2 * radius) / world.grid.cellSize))
  if (slimmest > WIDEST_LEAK) return
  const doors = world.doors.filter((door) => door.floor === floor).map(({ cover }) => growRegion(cover.region, 2))
  const found: Point[] = []
  for (const gap of gapsIn(blocked, surface.extent, WIDEST_LEAK)) {
    const { middle, width, sides } = gap
    if (width < slimmest - 1e-7 || !opensOut(blocked, gap, 1) || !opensOut(blocked, gap, -1)) continue
    if (found.some((each) => distance(each, middle) <= THICKEST_WALL)) continue
    if (!sides.every((side) => isWall(blocked, side))) continue
    found.push(middle)
    if (doors.some((door) => regionHolds(door, middle.x, middle.y))) continue
    yield {
      severity: 'note',
      kind: 'leak',
      message: 'a hole of one cell in this wall may be a leak',
      ...placeOfGap(surface, gap),
    }
  }
}
