import type { Agent, Floor, Level } from '../../shared/level/types'
import type { LevelWorld } from '../../shared/world/level-world'
import { shownWorld } from '../document/cells'
import { currentLevel } from '../document/store'
import { chosenAgent, chosenFloor, useView, type ViewState } from '../document/view'
import { currentViewport, type Viewport } from './viewport'

/** What every overlay may read. A change to any of it draws them all again. */
export interface Scene extends Viewport {
  level: Level
  view: ViewState
  floor: Floor
  floorIndex: number
  agent: Agent
  /** The window's own cells, without the hidden layers. Graphs are the worker's to build. */
  world: LevelWorld
}

/** One thing that the canvas draws. */
export interface Overlay {
  id: string
  /** `ground` is for cached bitmaps. `marks` lies over it, and is drawn again whenever the pointer moves. */
  layer: 'ground' | 'marks'
  /** Subscribes to what it reads besides the scene, and gives the function that unsubscribes. */
  watch?: (redraw: () => void) => () => void
  /** The context is in CSS pixels, and is restored afterwards. */
  draw: (context: CanvasRenderingContext2D, scene: Scene) => void
}

export function currentScene(): Scene {
  const level = currentLevel()
  const floor = chosenFloor(level)
  const floorIndex = level.floors.indexOf(floor)
  const view = useView.getState()
  return { ...currentViewport(), level, view, floor, floorIndex, agent: chosenAgent(level), world: shownWorld() }
}

/** One function that ends several subscriptions. */
export function stopAll(stops: readonly (() => void)[]): () => void {
  return () => stops.forEach((stop) => stop())
}
