/** Each route's figures beside its goal, or that it has none. */
import { floorIdOf } from '../../../shared/level/edits/floors'
import { boxAround, boxesTouch } from '../../../shared/level/edits/hit'
import { centreOf } from '../../../shared/level/edits/transform'
import { distance } from '../../../shared/level/grid'
import type { Box, Point } from '../../../shared/level/types'
import { noRouteWords } from '../../checks/wording'
import { routeFigures } from '../../document/format'
import { chosenRoute } from '../../document/view'
import { useResults } from '../../session/results'
import type { Overlay, Scene } from '../overlay'
import { drawLabel, measureLabel } from '../pen'
import { routeColour } from './routes'

const MOST_LABELS = 40
const GAP = 10

/** The four corners beside a point, each moved inside the canvas. */
function placesBeside(at: Point, { width, height }: Pick<Box, 'width' | 'height'>, scene: Scene): Box[] {
  const inside = (value: number, most: number): number => Math.max(4, Math.min(most - 4, value))
  return [at.y - GAP - height, at.y + GAP].flatMap((y) =>
    [at.x + GAP, at.x - GAP - width].map((x) => ({
      x: inside(x, scene.width - width),
      y: inside(y, scene.height - height),
      width,
      height,
    })),
  )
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
    const taken = routes.flatMap(({ from, to }) => [from, to].map((end) => boxAround(toScreen(end), GAP - 2)))
    for (const route of routes) {
      const preview = useResults.getState().previews.get(route.id)
      const ends = [route.to, route.from].filter((end) => floorIdOf(level, end) === floor.id)
      const at = ends.map(toScreen).find((end) => boxesTouch(boxAround(end, 0), canvas))
      if (!preview || !at) continue
      const lines = [preview.test.reachable ? routeFigures(preview) : noRouteWords(preview.test)]
      const places = placesBeside(at, measureLabel(context, lines), scene)
      // The side away from the other end is the least likely to hide the route.
      const other = toScreen(ends[0] === route.to ? route.from : route.to)
      places.sort((a, b) => distance(centreOf(b), other) - distance(centreOf(a), other))
      const free = places.find((place) => !taken.some((box) => boxesTouch(place, box)))
      const place = free ?? (route === chosen ? places[0] : undefined)
      if (!place) continue
      taken.push(place)
      drawLabel(context, place, lines, routeColour(scene, route, preview))
    }
  },
}
