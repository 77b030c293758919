import { create } from 'zustand'
import type { RoutePreview } from '../../shared/protocol/queries'
import { followQuery } from '../session/query'
import { currentLevel } from './store'

/** One route as each agent takes it, by the agent's id; null if it cannot. */
export const useComparison = create<{ previews: ReadonlyMap<string, RoutePreview | null> }>(() => ({
  previews: new Map(),
}))

/** Keeps one agent's way along a saved route current, until the returned function is called. */
export function followComparison(route: string, agent: string): () => void {
  const stop = followQuery(
    'preview',
    () => {
      const { routes, agents } = currentLevel()
      const saved = routes.find(({ id }) => id === route)
      return saved && agents.some(({ id }) => id === agent)
        ? { from: { ...saved.from }, to: { ...saved.to }, agent }
        : undefined
    },
    (preview) => useComparison.setState(({ previews }) => ({ previews: new Map(previews).set(agent, preview) })),
  )
  return () => {
    stop()
    useComparison.setState(({ previews }) => ({ previews: new Map([...previews].filter(([id]) => id !== agent)) }))
  }
}
