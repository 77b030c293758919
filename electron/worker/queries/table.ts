import { checkLevel } from '../../../shared/checks/check-level'
import { explainRoute } from '../../../shared/checks/explain'
import { pocketFill } from '../../../shared/checks/islands'
import { findJumps } from '../../../shared/checks/jumps'
import { costField, islandField } from '../../../shared/checks/node-fields'
import { previewMesh } from '../../../shared/navmesh/preview'
import type { QueryName, QueryParams, QueryResults } from '../../../shared/protocol/queries'
import { recordSearch } from '../../../shared/recording/recording'
import { countGraph, describeWorld } from '../../../shared/world/info'
import type { LevelWorld } from '../../../shared/world/level-world'
import { previewRoute } from '../../../shared/world/preview'
import { graphOf, withDoors } from '../../../shared/world/world'
import { changedGraphTiles } from './graph-tiles'
import { previewSavedRoutes, timePairs } from './routes'

export interface Query<Name extends QueryName = QueryName> {
  name: Name
  params: QueryParams<Name>
}

const QUERIES: { [Name in QueryName]: (world: LevelWorld, params: QueryParams<Name>) => QueryResults[Name] } = {
  preview: (world, query) => (explainRoute(world, query, 0).length > 0 ? null : previewRoute(world, query)),
  routes: previewSavedRoutes,
  times: timePairs,
  graphTiles: changedGraphTiles,
  counts: (world, { agent }) => countGraph(graphOf(world, agent)),
  recording: (world, query) => recordSearch(world, query, query.method),
  info: describeWorld,
  check: checkLevel,
  explain: explainRoute,
  islands: (world, { agent, floor }) => islandField(world, agent, floor),
  costs: (world, { agent, floor, from }) => costField(world, agent, floor, from),
  navmesh: previewMesh,
  jumps: (world, { agent }) => findJumps(world, agent),
  pocketFill: (world, { seeds }) => seeds.map((seed) => pocketFill(world, seed)),
}

export function answerQuery<Name extends QueryName>(world: LevelWorld, query: Query<Name>): QueryResults[Name] {
  const { params } = query
  const { doors } = 'route' in params && params.route ? params.route : 'doors' in params ? params : { doors: undefined }
  return withDoors(world, doors, () => QUERIES[query.name](world, params))
}
