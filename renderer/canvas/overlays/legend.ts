import { agentCost } from '../../../shared/level/defaults'
import { modifierColour } from '../../../shared/picture/palette'
import { hexOf } from '../../../shared/picture/picture'
import { contourInterval } from '../../../shared/picture/relief'
import { formatNumber } from '../../document/format'
import type { Overlay, Scene } from '../overlay'
import { drawLabel, measureLabel } from '../pen'
import { isGraphTooSmall } from './graph'

const GAP = 4
const MOST_MODIFIERS = 8

function entriesOf(scene: Scene): { text: string; colour?: string }[] {
  const { level, view, agent, world, floorIndex } = scene
  const interval = view.showContours ? contourInterval(world.surfaces[floorIndex]) : undefined
  const entries = interval ? [{ text: `Contours every ${formatNumber(interval)}` }] : []
  if (isGraphTooSmall(scene)) return [...entries, { text: 'Zoom in to see the graph' }]
  if (!view.showNodes) return entries
  const allowed = level.areas.filter(({ id }) => !agent.forbidden.includes(id))
  const modifiers = [...new Set(allowed.map((area) => agentCost(agent, area)))].slice(0, MOST_MODIFIERS)
  const keys = modifiers
    .sort((a, b) => a - b)
    .map((each) => ({ text: `■ ${formatNumber(each)}`, colour: hexOf(modifierColour(each)) }))
  return [...entries, { text: 'Move modifier' }, ...keys]
}

/** What the colours and lines mean, in the bottom left corner. */
export const legend: Overlay = {
  id: 'legend',
  layer: 'marks',
  draw(context, scene) {
    let x = GAP
    for (const { text, colour } of entriesOf(scene)) {
      const { width, height } = measureLabel(context, [text])
      drawLabel(context, { x, y: scene.height - height - GAP }, [text], colour)
      x += width + GAP
    }
  },
}
