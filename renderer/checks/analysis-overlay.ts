import { growRegion } from '../../shared/base/region'
import { floorIdOf } from '../../shared/level/edits/floors'
import { toCells } from '../../shared/level/grid'
import { clearanceRange, drawClearance, drawCosts, drawIslands } from '../../shared/picture/analysis'
import { walkerOf } from '../../shared/world/world'
import { stopAll, type Overlay } from '../canvas/overlay'
import { fillCased, INK, strokeCased, traceCircle } from '../canvas/pen'
import { tiledOverlay } from '../canvas/tiled-overlay'
import { onCellsChanged } from '../document/cells'
import { currentLevel } from '../document/store'
import { chosenAgent } from '../document/view'
import { costBudget, costOrigin, useChecks } from './store'

const tiles = tiledOverlay({
  id: 'analysis',
  look({ agent, floor }) {
    const state = useChecks.getState()
    const { analysis, field } = state
    if (analysis === 'clearance') return [analysis, agent]
    return field?.analysis === analysis && field.floor === floor.id ? [field, costBudget(state)] : undefined
  },
  paint(picture, { world, agent, floorIndex }) {
    const state = useChecks.getState()
    if (state.analysis === 'clearance') drawClearance(picture, walkerOf(world, agent.id, floorIndex))
    else if (state.field?.analysis === 'islands') drawIslands(picture, state.field)
    else if (state.field) drawCosts(picture, state.field, costBudget(state))
  },
  watch: (changed) =>
    stopAll([
      useChecks.subscribe(() => changed()),
      onCellsChanged((_, cells) => {
        if (useChecks.getState().analysis !== 'clearance') return
        const level = currentLevel()
        changed(growRegion(cells, clearanceRange({ radius: toCells(level, chosenAgent(level).radius) }) + 1))
      }),
    ]),
})

export const analysis: Overlay = {
  ...tiles,
  draw(context, scene) {
    context.save()
    tiles.draw(context, scene)
    context.restore()
    const origin = costOrigin(scene.level)
    if (useChecks.getState().analysis !== 'costs' || floorIdOf(scene.level, origin) !== scene.floor.id) return
    traceCircle(context, scene.toScreen(origin), 10)
    strokeCased(context, INK.route, 2)
    traceCircle(context, scene.toScreen(origin), 3)
    fillCased(context, INK.route)
  },
}
