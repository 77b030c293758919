/** What the window can ask of the worker that keeps the world. Each has its answer in electron/worker/queries/. */
import { z } from 'zod'
import { LIMITS } from '../base/limits'
import { id, length, listOf, place, recordOf } from '../base/validation'
import type { LevelCheck } from '../checks/check-level'
import type { Finding } from '../checks/finding'
import type { JumpOffer } from '../checks/jumps'
import type { NodeField } from '../checks/node-fields'
import type { RouteTest } from '../checks/route-test'
import { SMOOTH_MODES } from '../level/defaults'
import { gridOf } from '../level/grid'
import type { TilesShape } from '../level/shape-types'
import type { Layout } from '../level/types'
import type { MeshPreview } from '../navmesh/preview'
import { SEARCH_METHODS, type RecordingResult } from '../recording/recording'
import type { GraphCounts, WorldInfo } from '../world/info'
import type { RoutePreview } from '../world/preview'

export type { GraphCounts, RoutePreview }

export interface TestedPreview extends RoutePreview {
  test: RouteTest
}

/** Whether a search of the whole level is short enough to come between the brush and its route. */
export function isQuickToSearch(layout: Layout): boolean {
  const { columns, rows } = gridOf(layout)
  return columns * rows <= 2 ** 17
}

/** 64 by 64 nodes, row by row. `column` and `row` count tiles. */
export interface GraphTile {
  column: number
  row: number
  /** Changes with each repair, so that a tile which the window has is not sent again. */
  version: number
  /** 0 for no node, else 1 + the area's index. */
  areas: Uint8Array
  /** A bit for each direction. */
  edges: Uint8Array
  /** Of each gap edge that begins in the tile: x and y of both ends, in cells. */
  gapEdges: number[]
}

export const MOST_TILES_PER_QUERY = 8192

const tileIndex = z.int().min(0).max(LIMITS.side)
const routeQuery = z.object({
  from: place,
  to: place,
  agent: id.optional(),
  smooth: z.enum(SMOOTH_MODES).optional(),
  partial: z.boolean().optional(),
  maxSnap: length.optional(),
  doors: recordOf(id, z.boolean()).optional(),
})

export const QUERY_SCHEMAS = {
  preview: routeQuery,
  /** Saved routes, by id. */
  routes: z.object({ ids: listOf(id, LIMITS.items, 1) }),
  /** Pairs of places, by id. */
  times: z.object({ agent: id, pairs: listOf(z.tuple([id, id]), LIMITS.items, 1) }),
  graphTiles: z.object({
    agent: id,
    floor: id,
    /** The first tile of a block, and the tiles in each of its rows. */
    left: tileIndex,
    top: tileIndex,
    columns: tileIndex.min(1),
    /** Of each tile, row by row; 0 for one that the window lacks. A typed array crosses to the worker at no cost. */
    versions: z.instanceof(Float64Array).refine(({ length }) => length <= MOST_TILES_PER_QUERY, 'too many tiles'),
  }),
  counts: z.object({ agent: id }),
  recording: routeQuery.extend({ method: z.enum(SEARCH_METHODS) }),
  info: z.object({}),
  check: z.object({}),
  explain: routeQuery,
  islands: z.object({ agent: id, floor: id }),
  costs: z.object({ agent: id, floor: id, from: place }),
  navmesh: z.object({ agent: id, floor: id, route: routeQuery.optional() }),
  jumps: z.object({ agent: id }),
  pocketFill: z.object({ seeds: listOf(place, 2 * LIMITS.items, 1) }),
}

export interface QueryResults {
  /** Null where a route test would find no way, as when an end is on ground that the agent may not enter. */
  preview: RoutePreview | null
  /** The first of the routes: at least one, and as many as fit in a short turn. */
  routes: TestedPreview[]
  /** The seconds of the first pairs, likewise; null where there is no way. */
  times: (number | null)[]
  /** The tiles whose version differs from the one given. */
  graphTiles: GraphTile[]
  counts: GraphCounts
  recording: RecordingResult
  info: WorldInfo
  check: LevelCheck
  explain: Finding[]
  islands: NodeField
  costs: NodeField
  navmesh: MeshPreview
  jumps: JumpOffer[]
  /** A shape for each seed. */
  pocketFill: TilesShape[]
}

export type QueryName = keyof typeof QUERY_SCHEMAS
export type QueryParams<Name extends QueryName> = z.infer<(typeof QUERY_SCHEMAS)[Name]>
