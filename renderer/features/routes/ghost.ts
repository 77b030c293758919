/** While a stroke is made, and for a moment after, the chosen route's former line stays in sight. */
import type { SavedRoute } from '../../../shared/level/types'
import type { Route, RoutePoint } from '../../../shared/route/types'
import type { Scene } from '../../canvas/overlay'
import { INK, strokeCased, tracePath, type Pen } from '../../canvas/pen'
import { editorStore, type Editor } from '../../editor/editor'
import { chosenRoute } from '../../editor/view'

interface Ghost {
  saved: SavedRoute
  route: Route
}

/** In milliseconds. On a large level the new route may come only after the stroke has ended. */
const LINGERING = 4000

const ghostOf = editorStore<{ ghost?: Ghost }>({})

export function keepGhost(editor: Editor): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  const show = (ghost?: Ghost): void => ghostOf(editor).setState({ ghost })
  editor.closed.addEventListener('abort', () => clearTimeout(timer))
  editor.document.subscribe(({ gesture, level }, previous) => {
    if (gesture && gesture !== previous.gesture) {
      clearTimeout(timer)
      const saved = chosenRoute(editor)
      const preview = saved && editor.results.getState().previews.get(saved.id)
      show(saved && preview?.test.reachable ? { saved, route: preview.route } : undefined)
    } else if (!gesture && previous.gesture) timer = setTimeout(show, LINGERING)
    else if (!gesture && level !== previous.level) show()
  })
}

/** The ghost, if the route is still the chosen one, has the same ends, and has changed. */
export function shownGhost(editor: Editor): { points: RoutePoint[]; change: number | undefined } | undefined {
  const { ghost } = ghostOf(editor).getState()
  const now = ghost && ghost.saved === chosenRoute(editor) && editor.results.getState().previews.get(ghost.saved.id)
  if (!now || (now.route.cost === ghost.route.cost && now.route.seconds === ghost.route.seconds)) return undefined
  return {
    points: ghost.route.points,
    change: now.test.reachable ? now.route.seconds - ghost.route.seconds : undefined,
  }
}

export function drawGhost(pen: Pen, { editor, view, toScreen }: Scene): void {
  const ghost = view.routeStyle !== 'off' && shownGhost(editor)
  if (!ghost) return
  pen.globalAlpha = 0.6
  tracePath(pen, ghost.points.map(toScreen))
  strokeCased(pen, INK.route, 2, [6, 7])
  pen.globalAlpha = 1
}
