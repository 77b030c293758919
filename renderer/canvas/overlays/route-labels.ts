/** Each route's figures beside one of its ends, or that it has none. */
import { floorIdOf } from '../../../shared/level/edits/floors'
import { boxAround, boxesTouch } from '../../../shared/level/edits/hit'
import type { Place, SavedRoute } from '../../../shared/level/types'
import { causeLabelBoxes } from '../../checks/findings-overlay'
import { noRouteWords } from '../../checks/wording'
import { routeFigures } from '../../document/format'
import { chosenRoute } from '../../document/view'
import { useResults } from '../../session/results'
import { createLabelSpace, type LabelSpace } from '../label-space'
import type { Overlay, Scene } from '../overlay'
import { drawLabel, measureLabel } from '../pen'
import { routeColour } from './routes'

const MOST_LABELS = 40
/** Pixels round a thing that can be dragged. */
const MARK_ROOM = 7

function spaceAmong(routes: readonly SavedRoute[], scene: Scene): LabelSpace {
  const { level, floor, toScreen } = scene
  const space = createLabelSpace(scene)
  const marks: Place[] = [
    ...[...routes, ...level.links].flatMap(({ from, to }) => [from, to]),
    ...[...level.actors, ...level.pickups].map(({ at }) => at),
  ]
  for (const mark of marks) if (floorIdOf(level, mark) === floor.id) space.reserve(boxAround(toScreen(mark), MARK_ROOM))
  for (const { id, from, to } of routes) {
    const points = useResults.getState().previews.get(id)?.route.points ?? []
    space.avoidLine([from, ...points, to].map(toScreen))
  }
  return space
}

export const routeLabels: Overlay = {
  id: 'route-labels',
  layer: 'marks',
  draw(context, scene) {
    const { level, floor, view, toScreen } = scene
    const chosen = chosenRoute(level)
    if (!chosen || view.routeStyle === 'off') return
    const canvas = { x: 0, y: 0, width: scene.width, height: scene.height }
    const routes = [chosen, ...level.routes.filter((route) => route !== chosen)].slice(0, MOST_LABELS)
    const space = spaceAmong(routes, scene)
    causeLabelBoxes(context, scene).forEach(space.reserve)
    for (const route of routes) {
      const preview = useResults.getState().previews.get(route.id)
      const ends = [route.to, route.from].filter((end) => floorIdOf(level, end) === floor.id).map(toScreen)
      const anchors = ends.filter((end) => boxesTouch(boxAround(end, 0), canvas))
      if (!preview || anchors.length === 0) continue
      const lines = [preview.test.reachable ? routeFigures(preview) : noRouteWords(preview.test)]
      const box = space.bestPlace(anchors, measureLabel(context, lines))
      if (!space.isFree(box) && route !== chosen) continue
      space.reserve(box)
      drawLabel(context, box, lines, routeColour(scene, route, preview))
    }
  },
}
