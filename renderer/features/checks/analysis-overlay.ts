import { growRegion } from '../../../shared/base/region'
import { floorIdOf } from '../../../shared/level/edits/floors'
import { toCells } from '../../../shared/level/grid'
import { clearanceRange, drawClearance, drawCosts, drawIslands } from '../../../shared/picture/analysis'
import { walkerOf } from '../../../shared/world/world'
import type { DrawnOverlay } from '../../canvas/overlay'
import { fillCased, INK, strokeCased, traceCircle } from '../../canvas/pen'
import { tiledOverlay } from '../../canvas/tiled-overlay'
import { onCellsChanged } from '../../editor/cells'
import { chosenAgent } from '../../editor/view'
import { checksOf, costBudget, costOrigin } from './checks-state'

const tiles = tiledOverlay({
  id: 'analysis',
  order: 20,
  look({ editor, agent, floor }) {
    const state = checksOf(editor).getState()
    const { analysis, field } = state
    if (analysis === 'clearance') return [analysis, agent]
    return field?.analysis === analysis && field.floor === floor.id ? [field, costBudget(state)] : undefined
  },
  paint(picture, { editor, world, agent, floorIndex }) {
    const state = checksOf(editor).getState()
    if (state.analysis === 'clearance') drawClearance(picture, walkerOf(world, agent.id, floorIndex))
    else if (state.field?.analysis === 'islands') drawIslands(picture, state.field)
    else if (state.field) drawCosts(picture, state.field, costBudget(state))
  },
  watch: (editor, changed) =>
    onCellsChanged(editor, (_, cells) => {
      if (checksOf(editor).getState().analysis !== 'clearance') return
      const { level } = editor
      changed(growRegion(cells, clearanceRange({ radius: toCells(level, chosenAgent(editor).radius) }) + 1))
    }),
})

export const analysisOverlay: DrawnOverlay = {
  ...tiles,
  draw(pen, scene) {
    const { editor } = scene
    pen.save()
    tiles.draw(pen, scene)
    pen.restore()
    const origin = costOrigin(editor)
    if (checksOf(editor).getState().analysis !== 'costs' || floorIdOf(scene.level, origin) !== scene.floor.id) return
    traceCircle(pen, scene.toScreen(origin), 10)
    strokeCased(pen, INK.route, 2)
    traceCircle(pen, scene.toScreen(origin), 3)
    fillCased(pen, INK.route)
  },
}
