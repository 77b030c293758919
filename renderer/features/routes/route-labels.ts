/** Each route's name and seconds. The one that is selected or pointed at says the rest. */
import { distance, distanceToSegment, type Point } from '../../../shared/base/geometry'
import { nameOf } from '../../../shared/level/defaults'
import { floorIdOf } from '../../../shared/level/edits/floors'
import type { SavedRoute } from '../../../shared/level/types'
import { marksAt, RANKS, type Label, type LabelSource } from '../../canvas/labels'
import { showsRoutes, type Scene } from '../../canvas/overlay'
import { INK } from '../../canvas/pen'
import type { Editor } from '../../editor/editor'
import { noRouteWords } from '../../editor/findings'
import { formatSeconds, routeFigures } from '../../editor/format'
import { agentOr, chosenRoute, colourOfAgent } from '../../editor/view'
import { shownGhost } from './ghost'

const MOST_LABELS = 40
/** Pixels from a line within which the pointer is on it. */
const HOVER_REACH = 6
/** A label stands beside one of these shares of its route's points, or else beside an end. */
const SHARES = [0.5, 0.35, 0.65, 0.2, 0.8]

function anchorsOf({ toScreen }: Scene, { from, to }: SavedRoute, line: readonly Point[]): Point[] {
  const lengths = line.slice(1).map((end, at) => distance(line[at], end))
  const total = lengths.reduce((sum, length) => sum + length, 0)
  const along = (share: number): Point => {
    let [at, left] = [0, share * total]
    for (; left > lengths[at]; at++) left -= lengths[at]
    const [a, b] = [line[at], line[at + 1]]
    return { x: a.x + ((b.x - a.x) * left) / lengths[at], y: a.y + ((b.y - a.y) * left) / lengths[at] }
  }
  return [...(total > 0 ? SHARES.map(along) : []), toScreen(to), toScreen(from)]
}

function changeWords(editor: Editor): string {
  const change = shownGhost(editor)?.change
  return change === undefined ? '' : ` (${change < 0 ? '−' : '+'}${formatSeconds(Math.abs(Number(change.toFixed(2))))})`
}

export const routeLabels: LabelSource = (scene) => {
  const { editor, level, floor, view, toScreen } = scene
  const chosen = chosenRoute(editor)
  if (!chosen || !showsRoutes(scene) || view.routeStyle === 'off') return { labels: [] }
  const { selection, gesture } = editor.document.getState()
  const pointer = !gesture && editor.pointer.getState().input?.point
  const shown = [chosen, ...level.routes.filter((route) => route !== chosen)].slice(0, MOST_LABELS).flatMap((route) => {
    const preview = editor.results.getState().previews.get(route.id)
    const isHere = [route.from, route.to, ...(preview?.route.points ?? [])].some(
      (place) => floorIdOf(level, place) === floor.id,
    )
    return preview && isHere ? { route, preview, line: preview.route.points.map(toScreen) } : []
  })
  const at = pointer && toScreen(pointer)
  const pointed =
    at &&
    shown.find(({ line }) =>
      line.some((to, index) => index > 0 && distanceToSegment(at, line[index - 1], to) <= HOVER_REACH),
    )
  const labels = shown.map(({ route, preview, line }): Label => {
    const { test } = preview
    const isPointed = pointed && pointed.route === route
    const saysAll = isPointed || selection.some((item) => item.kind === 'routes' && item.id === route.id)
    const answer = test.reachable
      ? formatSeconds(preview.route.seconds) + (route === chosen ? changeWords(editor) : '')
      : noRouteWords(test)
    const rest = saysAll && test.reachable ? [`${nameOf(agentOr(level, route.agent))} · ${routeFigures(preview)}`] : []
    const colour = test.passed ? colourOfAgent(level, route.agent) : INK.failed
    const rank = isPointed || route === chosen ? RANKS.chosen : RANKS.route
    return {
      anchors: anchorsOf(scene, route, line),
      rank,
      content: { lines: [`${nameOf(route)} · ${answer}`, ...rest], colour },
    }
  })
  return {
    labels,
    lines: shown.map(({ line }) => line),
    marks: marksAt(
      scene,
      shown.flatMap(({ route }) => [route.from, route.to]),
    ),
  }
}
