import { agentColour } from '../../../shared/picture/palette'
import { showsRoutes, type DrawnOverlay } from '../../canvas/overlay'
import { drawRouteLine } from '../../canvas/route-line'
import { comparisonOf } from './comparison'

/** The chosen route for every agent. Earlier ones are wider, so that they show where all go the same way. */
export const comparisonOverlay: DrawnOverlay = {
  id: 'comparison',
  layer: 'marks',
  order: 40,
  draw(pen, scene) {
    const { editor } = scene
    if (!showsRoutes(scene)) return
    const lines = scene.level.agents.flatMap((agent, index) => {
      const preview = comparisonOf(editor).getState().previews.get(agent.id)
      const points = scene.view.routeStyle === 'splines' ? preview?.curve : preview?.route.points
      return points?.length ? { points, colour: agentColour(agent, index) } : []
    })
    lines.forEach(({ points, colour }, index) => {
      drawRouteLine(pen, scene, points, colour, 2.5 + 3 * Math.min(2, lines.length - 1 - index))
    })
  },
}
