import type { RoutePreview } from '../../../shared/protocol/queries'
import { editorStore, type Editor } from '../../editor/editor'
import { keepAnswered } from '../../editor/main-process/queries'
import { queryOfRoute } from '../../editor/view'

interface Comparison {
  /** Runs the chosen route for every agent. */
  comparesAll: boolean
  /** The chosen route as each agent takes it, by the agent's id; null if it cannot. */
  previews: ReadonlyMap<string, RoutePreview | null>
}

export const comparisonOf = editorStore<Comparison>({ comparesAll: false, previews: new Map() })

/** Keeps one agent's way along a saved route current, until the returned function is called. */
export function keepCompared(editor: Editor, route: string, agent: string): () => void {
  const { setState } = comparisonOf(editor)
  const stop = keepAnswered(editor, {
    name: 'preview',
    params() {
      const { routes, agents } = editor.level
      const saved = routes.find(({ id }) => id === route)
      return saved && agents.some(({ id }) => id === agent) ? { ...queryOfRoute(saved), agent } : undefined
    },
    onAnswer: ({ result }) => setState(({ previews }) => ({ previews: new Map(previews).set(agent, result) })),
  })
  return () => {
    stop()
    setState(({ previews }) => ({ previews: new Map([...previews].filter(([id]) => id !== agent)) }))
  }
}
