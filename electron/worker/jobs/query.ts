import { buildWorld } from '../../../shared/world/level-world'
import { answerQuery, type Query } from '../queries/table'
import type { Snapshot } from '../snapshot'
import type { Report } from './report'

/** Any query, on a world of its own: for those too slow to come between the brush and its route. */
export function querySnapshot({ level, heightImages, query }: Snapshot & { query: Query }, report: Report): unknown {
  report({ text: 'Filling cells' })
  const world = buildWorld(level, heightImages)
  report({ text: 'Searching the level' })
  return answerQuery(world, query)
}
