/** `navpaint/runtime`: finds the editor's routes inside a game. It imports no library, even indirectly. */
import { readPathMap } from '../pathmap/read'
import { gridWorld } from './grid-world'
import { pathMapOf } from './path-map'
import type { GridOptions, PathMap } from './types'

export type { Outline, Place, Shape } from '../level/shape-types'
export type { SmoothMode } from '../level/types'
export type { Route, RoutePoint, RouteQuery } from '../route/types'
export type { FlowField, GridOptions, MapPlace, PathMap, PendingRoute } from './types'

/** Loads a parsed `*.pathmap.json`. A damaged file throws an error that names the place and the cause. */
export function loadPathMap(data: unknown): PathMap {
  return pathMapOf(readPathMap(data))
}

/** Bakes a grid that the game generated, by the editor's rules. */
export function createPathMap(options: GridOptions): PathMap {
  return pathMapOf(gridWorld(options))
}
