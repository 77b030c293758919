/** Checks of what a game passes to a method. */
import { indexOfId } from '../base/input-error'
import type { Place } from '../level/shape-types'
import { toSpot } from '../movement/spots'
import type { Spot } from '../movement/types'
import { expectNumber, refuse } from '../pathmap/expect'
import type { GoalsQuery } from '../route/types'
import { checkGoalsQuery, checkPlace } from '../world/query'
import type { Budget } from '../world/work-queue'
import { agentOf, floorIndexOf, type World } from '../world/world'

/** The one argument of most methods. Each checks the fields that it reads. */
export function options<Options extends object>(argument: Options): Options {
  return typeof argument === 'object' && argument !== null ? argument : refuse('the argument', 'must be an object')
}

export function locate(world: World, place: Place, name: string): Spot {
  checkPlace(place, name)
  return toSpot(world, place)
}

export function expectBudget(budget: Budget): Budget {
  const { ms, work } = options(budget) as { ms?: number; work?: number }
  const amount = expectNumber(0, Infinity)
  return work === undefined ? { ms: amount(ms, 'ms') } : { work: amount(work, 'work') }
}

/** Refuses a bad query now, and not when its turn comes. The game may change its own while the search runs. */
export function keptQuery(world: World, query: GoalsQuery): GoalsQuery {
  checkGoalsQuery(query)
  agentOf(world, query.agent)
  for (const id of Object.keys(query.doors ?? {})) indexOfId(world.doors, id, 'door')
  const kept = ({ x, y, floor }: Place): Place => ({ x, y, floor: world.surfaces[floorIndexOf(world, floor)].id })
  const to = Array.isArray(query.to) ? query.to.map(kept) : kept(query.to as Place)
  return { ...query, from: kept(query.from), to, doors: query.doors && { ...query.doors } }
}
