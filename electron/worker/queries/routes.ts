import { indexOfId } from '../../../shared/base/input-error'
import { testRoute } from '../../../shared/checks/route-test'
import { isQuickToSearch, type QueryParams, type TestedPreview } from '../../../shared/protocol/queries'
import { solveRoute } from '../../../shared/world/find-path'
import type { LevelWorld } from '../../../shared/world/level-world'
import { previewRoute } from '../../../shared/world/preview'

/** Milliseconds after which the rest must wait, so that the chosen route gets its next turn. */
const TURN = 15

export function previewSavedRoutes(world: LevelWorld, { ids }: QueryParams<'routes'>): TestedPreview[] {
  const { routes } = world.level
  const deadline = performance.now() + TURN
  const previews: TestedPreview[] = []
  for (const id of ids) {
    const saved = routes[indexOfId(routes, id, 'route')]
    const query = { from: saved.from, to: saved.to, agent: saved.agent }
    const result = solveRoute(world, query)
    const test = testRoute(world, saved, isQuickToSearch(world.level), result)
    previews.push({ ...previewRoute(world, query, result), test })
    if (performance.now() > deadline) break
  }
  return previews
}
