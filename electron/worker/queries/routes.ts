import { indexOfId } from '../../../shared/level/input-error'
import type { QueryParams } from '../../../shared/protocol/queries'
import type { LevelWorld } from '../../../shared/world/level-world'
import { previewRoute, type RoutePreview } from '../../../shared/world/preview'

/** Milliseconds after which the rest must wait, so that the chosen route gets its next turn. */
const TURN = 15

export function previewSavedRoutes(world: LevelWorld, { ids }: QueryParams<'routes'>): RoutePreview[] {
  const { routes } = world.level
  const deadline = performance.now() + TURN
  const previews: RoutePreview[] = []
  for (const id of ids) {
    const { from, to, agent } = routes[indexOfId(routes, id, 'route')]
    previews.push(previewRoute(world, { from, to, agent }))
    if (performance.now() > deadline) break
  }
  return previews
}
