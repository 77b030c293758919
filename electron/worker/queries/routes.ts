import { indexOfId } from '../../../shared/base/input-error'
import { testRoute } from '../../../shared/checks/route-test'
import type { Place } from '../../../shared/level/shape-types'
import { isQuickToSearch, type QueryParams, type TestedPreview } from '../../../shared/protocol/queries'
import { solveRoute } from '../../../shared/world/find-path'
import type { LevelWorld } from '../../../shared/world/level-world'
import { previewRoute } from '../../../shared/world/preview'
import { travelTime } from '../../../shared/world/travel-times'
import { withDoors } from '../../../shared/world/world'

/** Milliseconds after which the rest must wait, so that the chosen route gets its next turn. */
const TURN = 15

/** Answers the first of the questions: at least one, and as many as fit in a turn. */
function inOneTurn<Question, Answer>(questions: readonly Question[], answer: (question: Question) => Answer): Answer[] {
  const deadline = performance.now() + TURN
  const answers: Answer[] = []
  for (const question of questions) {
    answers.push(answer(question))
    if (performance.now() > deadline) break
  }
  return answers
}

export function previewSavedRoutes(world: LevelWorld, { ids }: QueryParams<'routes'>): TestedPreview[] {
  const { routes } = world.level
  return inOneTurn(ids, (id) => {
    const saved = routes[indexOfId(routes, id, 'route')]
    const query = { from: saved.from, to: saved.to, agent: saved.agent }
    return withDoors(world, saved.doors, () => {
      const result = solveRoute(world, query)
      return {
        ...previewRoute(world, query, result),
        test: testRoute(world, saved, isQuickToSearch(world.level), result),
      }
    })
  })
}

export function timePairs(world: LevelWorld, { agent, pairs }: QueryParams<'times'>): (number | null)[] {
  const at = (id: string): Place => world.places[indexOfId(world.places, id, 'place')].at
  return inOneTurn(pairs, ([from, to]) => travelTime(world, agent, at(from), at(to)))
}
