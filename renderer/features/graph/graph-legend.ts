import { agentCost } from '../../../shared/level/defaults'
import { modifierColour } from '../../../shared/picture/palette'
import { hexOf } from '../../../shared/picture/picture'
import { legendOverlay } from '../../canvas/legend'
import { formatNumber } from '../../editor/format'
import { isOn } from '../../editor/view-state'
import { isGraphTooSmall, NODES } from './graph-overlay'

const MOST_MODIFIERS = 8

export const graphLegend = legendOverlay('graph-legend', 'left', (scene) => {
  const { level, view, agent } = scene
  if (isGraphTooSmall(scene)) return [{ text: 'Zoom in to see the graph' }]
  if (!isOn(view, NODES)) return []
  const allowed = level.areas.filter(({ id }) => !agent.forbidden.includes(id))
  const modifiers = [...new Set(allowed.map((area) => agentCost(agent, area)))].slice(0, MOST_MODIFIERS)
  const keys = modifiers
    .sort((a, b) => a - b)
    .map((each) => ({ text: `■ ${formatNumber(each)}`, colour: hexOf(modifierColour(each)) }))
  return [{ text: 'Move modifier' }, ...keys]
})
