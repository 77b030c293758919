/** The window's own cells, filled as soon as they are asked for, so that paint never waits for the worker. */
import type { Point } from '../../shared/base/geometry'
import type { Region } from '../../shared/base/region'
import { BARRIER } from '../../shared/level/defaults'
import { toCellPoint } from '../../shared/level/grid'
import type { Paint } from '../../shared/level/shape-types'
import { BARRIER_CELL, cellAt, type Surface } from '../../shared/surface/surface'
import { buildWorld, updateWorld, type LevelWorld } from '../../shared/world/level-world'
import { perEditor, type Editor } from './editor'
import { withoutHidden } from './hiding'
import { chosenFloor } from './view'

type Listener = (floor: number, region: Region) => void

const shownOf = perEditor<{ listeners: Set<Listener>; world?: LevelWorld; inputs: unknown[] }>(() => ({
  listeners: new Set(),
  inputs: [],
}))

/** The level's cells as the designer sees them: without what is hidden. */
export function shownWorld(editor: Editor): LevelWorld {
  const { level } = editor
  const { heights } = editor.images.getState()
  const shown = shownOf(editor)
  const view = editor.view.getState()
  const inputs = [level, heights, view.hidden, view.hiddenItems, view.hiddenShapes]
  const hasChanged = shown.inputs.some((input, index) => input !== inputs[index])
  shown.inputs = inputs
  shown.world ??= buildWorld(withoutHidden(view, level), heights)
  for (const { floor, region } of hasChanged ? updateWorld(shown.world, withoutHidden(view, level), heights) : []) {
    for (const listener of shown.listeners) listener(floor, region)
  }
  return shown.world
}

export function onCellsChanged(editor: Editor, listener: Listener): () => void {
  const { listeners } = shownOf(editor)
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function shownSurface(editor: Editor): Surface {
  const { level } = editor.document.getState()
  return shownWorld(editor).surfaces[level.floors.indexOf(chosenFloor(editor))]
}

/** The cell under a point, or none outside the level. */
export function cellUnder(editor: Editor, point: Point): [column: number, row: number] | undefined {
  const { grid } = shownWorld(editor)
  const { x, y } = toCellPoint(grid, point)
  return x >= 0 && y >= 0 && x < grid.columns && y < grid.rows ? [Math.floor(x), Math.floor(y)] : undefined
}

export function paintUnder(editor: Editor, point: Point): Paint | undefined {
  const cell = cellUnder(editor, point)
  if (!cell) return undefined
  const code = cellAt(shownSurface(editor), ...cell)
  return code === BARRIER_CELL ? BARRIER : shownWorld(editor).areas[code - 1].id
}
