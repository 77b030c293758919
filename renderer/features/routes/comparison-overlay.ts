import { showsRoutes, type DrawnOverlay } from '../../canvas/overlay'
import { drawRouteLine } from '../../canvas/route-line'
import { comparisonOf } from './comparison'

const COLOURS = ['#56b4e9', '#ff9440', '#e58fd0', '#2fd6a2', '#f0f0f0', '#a58cff']

export const agentColour = (index: number): string => COLOURS[index % COLOURS.length]

/** The chosen route for every agent. Earlier ones are wider, so that they show where all go the same way. */
export const comparisonOverlay: DrawnOverlay = {
  id: 'comparison',
  layer: 'marks',
  order: 40,
  draw(pen, scene) {
    const { editor } = scene
    if (!showsRoutes(scene)) return
    const lines = scene.level.agents.flatMap(({ id }, index) => {
      const preview = comparisonOf(editor).getState().previews.get(id)
      const points = scene.view.routeStyle === 'splines' ? preview?.curve : preview?.route.points
      return points?.length ? { points, colour: agentColour(index) } : []
    })
    lines.forEach(({ points, colour }, index) => {
      drawRouteLine(pen, scene, points, colour, 2.5 + 3 * Math.min(2, lines.length - 1 - index))
    })
  },
}
