/** Each route's figures beside one of its ends, or that it has none. */
import { floorIdOf } from '../../../shared/level/edits/floors'
import { boxAround, boxesTouch } from '../../../shared/level/edits/hit'
import type { Place } from '../../../shared/level/shape-types'
import type { SavedRoute } from '../../../shared/level/types'
import { causeLabels } from '../../canvas/cause-labels'
import { createLabelSpace, type LabelSpace } from '../../canvas/label-space'
import { showsRoutes, type DrawnOverlay, type Scene } from '../../canvas/overlay'
import { drawLabel, measureLabel } from '../../canvas/pen'
import { noRouteWords } from '../../editor/findings'
import { routeFigures } from '../../editor/format'
import { chosenRoute } from '../../editor/view'
import { routeColour } from './route-lines'

const MOST_LABELS = 40
/** Pixels round a thing that can be dragged. */
const MARK_ROOM = 7

function spaceAmong(routes: readonly SavedRoute[], scene: Scene): LabelSpace {
  const { editor, level, floor, toScreen } = scene
  const space = createLabelSpace(scene)
  const marks: Place[] = [
    ...[...routes, ...level.links].flatMap(({ from, to }) => [from, to]),
    ...[...level.actors, ...level.pickups].map(({ at }) => at),
  ]
  for (const mark of marks) if (floorIdOf(level, mark) === floor.id) space.reserve(boxAround(toScreen(mark), MARK_ROOM))
  for (const { id, from, to } of routes) {
    const points = editor.results.getState().previews.get(id)?.route.points ?? []
    space.avoidLine([from, ...points, to].map(toScreen))
  }
  return space
}

export const routeLabels: DrawnOverlay = {
  id: 'route-labels',
  layer: 'marks',
  order: 50,
  draw(pen, scene) {
    const { editor, level, floor, view, toScreen } = scene
    const chosen = chosenRoute(editor)
    if (!chosen || !showsRoutes(scene) || view.routeStyle === 'off') return
    const canvas = { x: 0, y: 0, width: scene.width, height: scene.height }
    const routes = [chosen, ...level.routes.filter((route) => route !== chosen)].slice(0, MOST_LABELS)
    const space = spaceAmong(routes, scene)
    for (const { box } of causeLabels(pen, scene)) space.reserve(box)
    for (const route of routes) {
      const preview = editor.results.getState().previews.get(route.id)
      const ends = [route.to, route.from].filter((end) => floorIdOf(level, end) === floor.id).map(toScreen)
      const anchors = ends.filter((end) => boxesTouch(boxAround(end, 0), canvas))
      if (!preview || anchors.length === 0) continue
      const lines = [preview.test.reachable ? routeFigures(preview) : noRouteWords(preview.test)]
      const box = space.bestPlace(anchors, measureLabel(pen, lines))
      if (!space.isFree(box) && route !== chosen) continue
      space.reserve(box)
      drawLabel(pen, box, lines, routeColour(route === chosen, preview))
    }
  },
}
