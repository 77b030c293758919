/** What the checks say, and where. All of it is in world units and is plain JSON. */
import type { Box, Point } from '../base/geometry'
import type { Region } from '../base/region'
import { tidy } from '../level/edits/tidy'
import { toWorldPoint } from '../level/grid'
import type { Place } from '../level/shape-types'
import type { Layout } from '../level/types'
import type { Surface } from '../surface/surface'

export type Spot = Required<Place>

/** Why an agent cannot get from one point to another. */
export type CauseKind =
  | 'outside'
  | 'barrier'
  | 'door'
  | 'forbidden'
  | 'slope'
  | 'headroom'
  | 'step'
  | 'depth'
  | 'one-way'
  | 'link-agents'
  | 'link-footing'
  | 'no-link'
  | 'narrow'
  | 'spacing'
  | 'walled-off'
  | 'unexplained'

export type FindingKind =
  | CauseKind
  | 'reachable'
  | 'too-costly'
  | 'too-slow'
  | 'enters-area'
  | 'misses-area'
  | 'pocket'
  | 'island'
  | 'trap'
  | 'thin-area'
  | 'leak'
  | 'misspelt'
  | 'source'

export type Fix =
  /** Barrier over all the cells that join these. */
  | { type: 'fill'; seeds: Spot[] }
  | { type: 'finer'; layout: Pick<Layout, 'cellSize' | 'nodeSpacing'> }
  | { type: 'respell'; path: (string | number)[]; meant: string }

export interface Finding {
  kind: FindingKind
  message: string
  at: Spot
  /** The two sides of a gap. */
  span?: [Point, Point]
  /** Round a place that is more than a point. */
  box?: Box
  fix?: Fix
}

/** A failing route is an error. A warning is nearly always a mistake; a note is often meant. */
export type Severity = 'error' | 'warning' | 'note'

export interface Problem extends Finding {
  severity: Severity
  /** Whom it concerns; everyone unless given. */
  agent?: string
  route?: string
}

export function worldPointOf({ grid }: Surface, point: Point): Point {
  const { x, y } = toWorldPoint(grid, point)
  return { x: tidy(x), y: tidy(y) }
}

export function spotOf(surface: Surface, point: Point): Spot {
  return { ...worldPointOf(surface, point), floor: surface.id }
}

export function boxOf(surface: Surface, { left, top, right, bottom }: Region): Box {
  const { cellSize } = surface.grid
  const corner = worldPointOf(surface, { x: left, y: top })
  return { ...corner, width: tidy((right - left) * cellSize), height: tidy((bottom - top) * cellSize) }
}

/** A length or a cost in a message. */
export function figure(value: number): string {
  const rounded = value >= 10 ? Number(value.toFixed(1)) : Number(value.toPrecision(3))
  return Number.isInteger(rounded) ? rounded.toFixed(1) : String(rounded)
}

/** Two figures that are compared, with as many digits as tell them apart. */
export function figures(a: number, b: number): [string, string] {
  return figure(a) === figure(b) ? [String(tidy(a)), String(tidy(b))] : [figure(a), figure(b)]
}

/** What concerns the file has no place on the map, and its `at` only names a floor. */
export const hasPlace = ({ kind }: Finding): boolean => kind !== 'misspelt' && kind !== 'source'

/** How a route's cost is shown: never below the cost, so that the figure passes when it is typed as the top cost. */
export function roundedUp(cost: number, decimals: number): number {
  return Math.ceil(cost * (1 - 1e-10) * 10 ** decimals) / 10 ** decimals
}
