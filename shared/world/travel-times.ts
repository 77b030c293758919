/** The seconds that an agent takes from one place to another. */
import type { Place } from '../level/shape-types'
import { advanceRoute, startRoute } from './find-path'
import type { RouteResult } from './route-points'
import type { World } from './world'

/** Null where there is no way. As in a route test, a place in a blocked cell is out of reach, and is not moved. */
export function travelTime(world: World, agent: string | undefined, from: Place, to: Place): number | null {
  const job = startRoute(world, { from, to, agent })
  const [{ plan }] = job.goals
  if (plan.from.fit === 'blocked' || plan.to.fit === 'blocked') return null
  if (from === to) return 0
  const { route } = advanceRoute(job, Infinity) as RouteResult
  return route.status === 'found' ? route.seconds : null
}
