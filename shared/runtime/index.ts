/** `navpaint/runtime`: finds the editor's routes inside a game. It imports no library, even indirectly. */
import { readPathMap } from '../pathmap/read'
import { gridWorld } from './grid-world'
import { pathMapOf } from './path-map'
import type { GridOptions, PathMap } from './types'

export type { Outline, Place, Shape } from '../level/shape-types'
export type { SmoothMode } from '../level/types'
export type { GoalsQuery, Route, RoutePoint, RouteQuery } from '../route/types'
export type { Budget } from '../world/work-queue'
export { createCrowd } from './crowd'
export type { Crowd, CrowdEvent, Unit, UnitState } from './crowd-types'
export type { FlowField, GridOptions, MapPlace, PathMap, PendingRoute, RouteRequest } from './types'

/** Loads a parsed `*.pathmap.json`, or a snapshot. A damaged file throws an error that names the place and the cause. */
export function loadPathMap(data: unknown): PathMap {
  return pathMapOf(readPathMap(data), (data as { added?: unknown }).added)
}

/** Bakes a grid that the game generated, by the editor's rules. */
export function createPathMap(options: GridOptions): PathMap {
  return pathMapOf(gridWorld(options))
}
