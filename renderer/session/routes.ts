import { currentLevel, useDocument } from '../document/store'
import { chosenRoute } from '../document/view'
import { follow } from './follow'
import { query } from './query'
import { useResults } from './results'

/** Reruns every saved route after each edit: the chosen one first, then those that have waited longest. */
export function followRoutes(): void {
  let answeredAt = new Map<string, number>()
  let othersAreStarved = false

  function staleIds(chosen: string | undefined): string[] {
    const { level, revision } = useDocument.getState()
    const age = (id: string): number => answeredAt.get(id) ?? -1
    const turn = (id: string): number => (id === chosen && !othersAreStarved ? -2 : age(id))
    return level.routes
      .map(({ id }) => id)
      .filter((id) => age(id) < revision)
      .sort((a, b) => turn(a) - turn(b))
  }

  follow({
    wanted: () => true,
    async fetch(_, isLive) {
      const chosen = chosenRoute(currentLevel())?.id
      const ids = staleIds(chosen)
      const { revision, result } = ids.length > 0 ? await query('routes', { ids }) : { revision: 0, result: [] }
      if (!isLive()) return 'more'
      const exists = new Set(currentLevel().routes.map(({ id }) => id))
      const previews = new Map(useResults.getState().previews)
      result.forEach((preview, index) => {
        previews.set(ids[index], preview)
        answeredAt.set(ids[index], revision)
      })
      answeredAt = new Map([...answeredAt].filter(([id]) => exists.has(id)))
      useResults.setState({ previews: new Map([...previews].filter(([id]) => exists.has(id))) })
      othersAreStarved = result.length === 1 && ids[0] === chosen
      return result.length < ids.length ? 'more' : undefined
    },
  })
}
