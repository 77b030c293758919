/** A zone is ground that polygons may be merged across: one area and one band of penalty, under one set of doors. */
import { growRegion, type Region } from '../base/region'
import { blockSpan, createMask, type Mask } from '../surface/mask'
import { cellIndex, type Cover } from '../surface/surface'
import type { Walker } from '../surface/walker'
import { bandOf, type Band } from './bands'
import { elsewhere } from './seams'
import { marginBoxes, marginOf } from './margin'
import { UNIT } from './plane'

export const NO_ZONE = 0
/** The walls' boxes are made for so many rows at a time, just ahead of the sweep, and never all held at once. */
const ROWS_AHEAD = 32

export interface ZoneDoor {
  id: string
  /** The door's own cells. */
  mask: Mask
}

export interface Zone {
  /** The area's cell value. */
  cell: number
  /** The index of its band of penalty. */
  band: number
  doors: ZoneDoor[]
}

/** A floor's cells, and what their zones' numbers mean. */
export interface ZonedGround {
  walker: Walker
  zones: readonly Zone[]
  bands: readonly Band[]
}

export const isSameGround = (a: Zone, b: Zone): boolean => a.cell === b.cell && a.band === b.band

/** Left to right, each x at which a value changes, and the value from there on. It starts and ends at 0. */
export type Steps = number[]

/** Receives the zones of the strip that begins at `top`, and lasts until the next. */
export type StripVisitor = (top: number, steps: Steps) => void

/** Boxes by the y at which they begin, and those that the sweep is in. */
interface Boxes {
  waiting: Region[]
  active: Region[]
}

function combine(a: Steps, b: Steps, valueOf: (a: number, b: number) => number): Steps {
  const steps: Steps = []
  for (let inA = 0, inB = 0, last = 0; inA < a.length || inB < b.length;) {
    const x = Math.min(a[inA] ?? Infinity, b[inB] ?? Infinity)
    if (inA < a.length && a[inA] === x) inA += 2
    if (inB < b.length && b[inB] === x) inB += 2
    const value = valueOf(inA > 0 ? a[inA - 1] : 0, inB > 0 ? b[inB - 1] : 0)
    if (value !== last) steps.push(x, (last = value))
  }
  return steps
}

const lastFirst = (boxes: Region[]): Region[] => boxes.sort((a, b) => b.top - a.top)

/** Moves on to `y`, and returns the next y at which a box begins or ends. */
function advance(boxes: Boxes, y: number): number {
  const { waiting } = boxes
  while (waiting.length > 0 && waiting[waiting.length - 1].top <= y) boxes.active.push(waiting.pop() as Region)
  boxes.active = boxes.active.filter((box) => box.bottom > y)
  return boxes.active.reduce((next, box) => Math.min(next, box.bottom), waiting.at(-1)?.top ?? Infinity)
}

/** 1 under any of the boxes. Which right end belongs to which left does not matter to their union. */
function coveredSteps({ active }: Boxes): Steps {
  const lefts = new Int32Array(active.length)
  const rights = new Int32Array(active.length)
  for (let at = 0; at < active.length; at++) {
    lefts[at] = active[at].left
    rights[at] = active[at].right
  }
  lefts.sort()
  rights.sort()
  const steps: Steps = []
  for (let at = 0; at < active.length; at++) {
    if (at === 0 || lefts[at] > rights[at - 1]) steps.push(lefts[at], 1)
    if (at === active.length - 1 || lefts[at + 1] > rights[at]) steps.push(rights[at], 0)
  }
  return steps
}

/** The number of a cell's zone, doors apart. */
export function zoneOfCell(walker: Walker, bands: readonly Band[], cell: number): number {
  const { surface, penalties, costs } = walker
  const value = surface.cells[cell]
  if (!penalties || value === NO_ZONE || value === elsewhere(walker)) return value
  return value + costs.length * bandOf(bands, penalties[cell])
}

function areaSteps(walker: Walker, bands: readonly Band[], row: number): Steps {
  const { surface } = walker
  const { extent } = surface
  const steps: Steps = []
  const rowStart = cellIndex(surface, 0, row)
  for (let column = extent.left, last = 0; column < extent.right; column++) {
    const zone = zoneOfCell(walker, bands, rowStart + column)
    if (zone !== last) steps.push(column * UNIT, (last = zone))
  }
  steps.push(extent.right * UNIT, 0)
  return steps
}

/** A door's zone stops well clear of the cells' borders, or it would leave slivers beside areas and other doors. */
function doorReach(radius: number): number {
  const offset = radius - Math.round(radius)
  return Math.abs(offset) < 0.1 ? Math.round(radius) + 0.12 : radius
}

function maskOf({ region, spans }: Cover, radius: number): Mask {
  const mask = createMask(growRegion(region, 2 * Math.ceil(radius) + 4))
  mask.bits.fill(0)
  for (let at = 0; at < spans.length; at += 3) blockSpan(mask, spans[at], spans[at + 1], spans[at + 2])
  return mask
}

/**
 * Cuts the floor into strips in which no border runs across, top to bottom, and returns the zones by their numbers.
 * A door's zone reaches the agent's radius beyond it, so that what is left when it is switched off still fits.
 */
export function sweepZones(
  walker: Walker,
  bands: readonly Band[],
  doors: readonly { id: string; cover: Cover }[],
  visit: StripVisitor,
): Zone[] {
  const { blocked, radius, surface } = walker
  const { extent } = surface
  const doorMargin = marginOf(doorReach(radius))
  const wallMargin = marginOf(radius)
  const walls: Boxes = { waiting: [], active: [] }
  const unseen = growRegion(extent, 1)
  const addWallsThatReach = (row: number): void => {
    const bottom = Math.min(unseen.bottom, row + 1 + Math.ceil(wallMargin.radius / UNIT))
    walls.waiting = lastFirst(walls.waiting.concat(marginBoxes(wallMargin, blocked, { ...unseen, bottom }, blocked)))
    unseen.top = bottom
  }
  const zones: Zone[] = bands.flatMap((_, band) => Array.from(walker.costs, (_, cell) => ({ cell, band, doors: [] })))
  const waiting = doors.map(({ id, cover }) => {
    const door = { id, mask: maskOf(cover, radius) }
    const under = new Map<number, number>()
    const zoneUnder = (zone: number, covered: number): number => {
      if (zone === NO_ZONE || !covered) return zone
      if (!under.has(zone)) under.set(zone, zones.push({ ...zones[zone], doors: [...zones[zone].doors, door] }) - 1)
      return under.get(zone) as number
    }
    const boxes: Boxes = { waiting: lastFirst(marginBoxes(doorMargin, door.mask, cover.region, blocked)), active: [] }
    return { boxes, zoneUnder, next: -Infinity }
  })
  for (let row = extent.top; row < extent.bottom; row++) {
    if ((row - extent.top) % ROWS_AHEAD === 0) addWallsThatReach(row + ROWS_AHEAD)
    const areas = areaSteps(walker, bands, row)
    const end = (row + 1) * UNIT
    const near = waiting.filter(({ boxes, next }) => next < end || boxes.active.length > 0)
    for (let y = row * UNIT, next; y < end; y = next) {
      next = Math.min(end, advance(walls, y))
      let steps = combine(areas, coveredSteps(walls), (cell, covered) => (covered ? NO_ZONE : cell))
      for (const door of near) {
        next = Math.min(next, (door.next = advance(door.boxes, y)))
        if (door.boxes.active.length > 0) steps = combine(steps, coveredSteps(door.boxes), door.zoneUnder)
      }
      visit(y, steps)
    }
  }
  visit(extent.bottom * UNIT, [])
  return zones
}
