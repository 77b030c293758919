/** The window's own cells, filled as soon as they are asked for, so that paint never waits for the worker. */
import type { Point } from '../../shared/base/geometry'
import type { Region } from '../../shared/base/region'
import { BARRIER } from '../../shared/level/defaults'
import { toCellPoint } from '../../shared/level/grid'
import type { Level, Paint } from '../../shared/level/types'
import { BARRIER_CELL, cellAt, type Surface } from '../../shared/surface/surface'
import { buildWorld, updateWorld, type LevelWorld } from '../../shared/world/level-world'
import { useImages } from './images'
import { useDocument } from './store'
import { chosenFloor, isHidden, useView } from './view'

type Listener = (floor: number, region: Region) => void

const listeners = new Set<Listener>()
let shown: { world: LevelWorld; generation: number; inputs: unknown[] } | undefined

function withoutHiddenLayers(level: Level): Level {
  if (useView.getState().hidden.length === 0) return level
  const floors = level.floors.map((floor) => ({
    ...floor,
    layers: floor.layers.filter((layer) => !isHidden(floor.id, layer.id)),
  }))
  return { ...level, floors }
}

/** The level's cells as the designer sees them: without the hidden layers. */
export function shownWorld(): LevelWorld {
  const { level, generation } = useDocument.getState()
  const { heights } = useImages.getState()
  const inputs = [level, heights, useView.getState().hidden]
  if (shown?.generation !== generation) {
    shown = { world: buildWorld(withoutHiddenLayers(level), heights), generation, inputs }
  } else if (shown.inputs.some((input, index) => input !== inputs[index])) {
    shown.inputs = inputs
    for (const { floor, region } of updateWorld(shown.world, withoutHiddenLayers(level), heights)) {
      for (const listener of listeners) listener(floor, region)
    }
  }
  return shown.world
}

export function onCellsChanged(listener: Listener): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function shownSurface(): Surface {
  const { level } = useDocument.getState()
  return shownWorld().surfaces[level.floors.indexOf(chosenFloor(level))]
}

/** The cell under a point, or none outside the level. */
export function cellUnder(point: Point): [column: number, row: number] | undefined {
  const { grid } = shownWorld()
  const { x, y } = toCellPoint(grid, point)
  return x >= 0 && y >= 0 && x < grid.columns && y < grid.rows ? [Math.floor(x), Math.floor(y)] : undefined
}

export function paintUnder(point: Point): Paint | undefined {
  const cell = cellUnder(point)
  if (!cell) return undefined
  const code = cellAt(shownSurface(), ...cell)
  return code === BARRIER_CELL ? BARRIER : shownWorld().areas[code - 1].id
}
