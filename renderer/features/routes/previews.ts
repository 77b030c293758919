import type { Editor } from '../../editor/editor'
import { keepAnswered } from '../../editor/main-process/queries'
import type { Results } from '../../editor/state'
import { chosenRoute } from '../../editor/view'

/** Reruns every saved route after each edit: the chosen one first, then those that have waited longest. */
export function keepRoutesAnswered(editor: Editor): void {
  const answeredAt = new Map<string, number>()
  let othersAreStarved = false

  function staleIds(): string[] {
    const { level, revision } = editor.document.getState()
    const chosen = chosenRoute(editor)?.id
    const age = (id: string): number => answeredAt.get(id) ?? -1
    const turn = (id: string): number => (id === chosen && !othersAreStarved ? -2 : age(id))
    return level.routes
      .map(({ id }) => id)
      .filter((id) => age(id) < revision)
      .sort((a, b) => turn(a) - turn(b))
  }

  function keepExisting(previews: Results['previews']): void {
    const exists = new Set(editor.level.routes.map(({ id }) => id))
    editor.results.setState({ previews: new Map([...previews].filter(([id]) => exists.has(id))) })
  }

  editor.document.subscribe(({ level }, previous) => {
    if (level.routes !== previous.level.routes) keepExisting(editor.results.getState().previews)
  })
  keepAnswered(editor, {
    name: 'routes',
    params() {
      const ids = staleIds()
      return ids.length > 0 ? { ids } : undefined
    },
    // The worker answers as many as it can in a short time.
    onAnswer({ result, revision }, { ids }) {
      const previews = new Map(editor.results.getState().previews)
      result.forEach((preview, index) => {
        previews.set(ids[index], preview)
        answeredAt.set(ids[index], revision)
      })
      keepExisting(previews)
      othersAreStarved = result.length === 1 && ids[0] === chosenRoute(editor)?.id
    },
  })
}
