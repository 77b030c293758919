import { useComparison } from '../../document/comparison'
import type { Overlay } from '../overlay'
import { drawRouteLine } from './routes'

const COLOURS = ['#56b4e9', '#ff9440', '#e58fd0', '#2fd6a2', '#f0f0f0', '#a58cff']

export const agentColour = (index: number): string => COLOURS[index % COLOURS.length]

/** The chosen route for every agent. Earlier ones are wider, so that they show where all go the same way. */
export const comparison: Overlay = {
  id: 'comparison',
  layer: 'marks',
  watch: useComparison.subscribe,
  draw(context, scene) {
    const lines = scene.level.agents.flatMap(({ id }, index) => {
      const preview = useComparison.getState().previews.get(id)
      const points = scene.view.routeStyle === 'splines' ? preview?.curve : preview?.route.points
      return points?.length ? { points, colour: agentColour(index) } : []
    })
    lines.forEach(({ points, colour }, index) => {
      drawRouteLine(context, scene, points, colour, 2.5 + 3 * Math.min(2, lines.length - 1 - index))
    })
  },
}
