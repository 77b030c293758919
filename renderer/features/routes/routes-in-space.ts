import { nameOf } from '../../../shared/level/defaults'
import { showsRoutes } from '../../canvas/overlay'
import { INK } from '../../canvas/pen'
import { routeInSpace, type SpaceLine, type SpaceOverlay, type SpacePin } from '../../canvas/space-marks'
import { noRouteWords } from '../../editor/findings'
import { formatSeconds } from '../../editor/format'
import { agentOr, chosenRoute, colourOfAgent } from '../../editor/view'
import { isOn } from '../../editor/view-state'
import { endMarker } from '../../tools/ends'
import { UNSMOOTHED } from './route-lines'

export const routesInSpace: SpaceOverlay = {
  marks(scene) {
    const { editor, level, view } = scene
    const chosen = chosenRoute(editor)
    if (!chosen || !showsRoutes(scene)) return {}
    const [lines, pins]: [SpaceLine[], SpacePin[]] = [[], []]
    for (const route of [...level.routes.filter((each) => each !== chosen), chosen]) {
      const preview = view.routeStyle === 'off' ? undefined : editor.results.getState().previews.get(route.id)
      const [agent, colour] = [agentOr(level, route.agent), colourOfAgent(level, route.agent)]
      const answer =
        preview && (preview.test.reachable ? formatSeconds(preview.route.seconds) : noRouteWords(preview.test))
      pins.push(
        { at: route.from, agent, colour, isHollow: true, marker: endMarker('routes', route, 'from') },
        {
          at: route.to,
          agent,
          colour: preview?.test.passed === false ? INK.failed : colour,
          label: answer && `${nameOf(route)} · ${answer}`,
          marker: endMarker('routes', route, 'to'),
        },
      )
      if (!preview) continue
      const points = view.routeStyle === 'splines' ? preview.curve : preview.route.points
      if (isOn(view, UNSMOOTHED)) lines.push(routeInSpace(scene, preview.unsmoothed, INK.unsmoothed, 1, agent))
      lines.push(routeInSpace(scene, points, colour, route === chosen ? 3.5 : 2, agent))
    }
    return { lines, pins }
  },
}
