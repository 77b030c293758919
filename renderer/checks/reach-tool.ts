import { beginGesture, commitGesture, currentLevel } from '../document/store'
import { chosenFloor } from '../document/view'
import { showPanel } from '../panels/shown'
import type { PointerInput, Tool } from '../tools/tool'
import { useChecks } from './store'

function measureFrom({ point }: PointerInput): void {
  useChecks.setState({ analysis: 'costs', origin: { ...point, floor: chosenFloor(currentLevel()).id } })
}

export const reach: Tool = {
  label: 'Cost from a point',
  hint: 'Click or drag to see what it costs to get everywhere from a point.',
  cursor: () => 'crosshair',
  press(input) {
    beginGesture('Cost from a point')
    measureFrom(input)
    showPanel('problems')
    return { move: measureFrom, release: commitGesture }
  },
}
