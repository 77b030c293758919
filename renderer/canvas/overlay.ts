import type { ComponentType } from 'react'
import type { Region } from '../../shared/base/region'
import type { Agent, Floor, Level } from '../../shared/level/types'
import type { Picture } from '../../shared/picture/picture'
import type { LevelWorld } from '../../shared/world/level-world'
import { shownWorld } from '../editor/cells'
import type { Editor } from '../editor/editor'
import { isPresenting } from '../editor/presenting'
import { chosenAgent, chosenFloor } from '../editor/view'
import type { ViewState } from '../editor/view-state'
import { currentViewport, type Viewport } from '../editor/viewport'
import { activeTool } from '../tools/active-tool'
import { selectTool } from '../tools/select'
import type { Tool } from '../tools/tool'
import type { NodeView } from './node-view'
import type { Pen } from './pen'

/** What every overlay may read. */
export interface Scene extends Viewport {
  editor: Editor
  level: Level
  view: ViewState
  tool: Tool
  floor: Floor
  floorIndex: number
  agent: Agent
  /** The window's own cells, without the hidden layers. Graphs are the worker's to build. */
  world: LevelWorld
  /** It is for the 3D view, which has its own light and shows each floor where it is. */
  isDraped?: true
}

/** What is painted onto the ground, pixel by pixel. */
export interface TilePainter {
  id: string
  order: number
  /** It can paint any floor, and not only the chosen one. */
  isForAnyFloor?: true
  /** The values that the pixels depend on: when one changes, all are painted again. None hides the overlay. */
  look: (scene: Scene) => readonly unknown[] | undefined
  paint: (picture: Picture, scene: Scene) => void
  /** Subscribes to changes of single cells, which `changed` repaints. */
  watch: (editor: Editor, changed: (cells: Region) => void) => () => void
}

interface Placed {
  id: string
  /** `ground` is for cached bitmaps. `marks` lies over it, and is drawn again whenever the pointer moves. */
  layer: 'ground' | 'marks'
  /** From back to front within its layer, from 0 to 100. */
  order: number
}

/** Something that is only looked at. It is drawn again at any change of the editor, with no help from React. */
export interface DrawnOverlay extends Placed {
  /** Subscribes to changes that the editor does not announce, and gives the function that unsubscribes. */
  watch?: (editor: Editor, redraw: () => void) => () => void
  /** The pen is in CSS pixels, and is restored afterwards. */
  draw: (pen: Pen, scene: Scene) => void
  /** Of a tiled overlay, which the 3D view drapes over its ground. */
  painter?: TilePainter
}

/** Things that can be picked up, as Konva nodes. */
export interface NodeOverlay extends Placed {
  layer: 'marks'
  Nodes: ComponentType<{ view: NodeView }>
}

export type Overlay = DrawnOverlay | NodeOverlay

export function sceneOf(editor: Editor): Scene {
  const { level } = editor
  const floor = chosenFloor(editor)
  const chosen = { view: editor.view.getState(), tool: activeTool(editor), floor, agent: chosenAgent(editor) }
  return {
    ...currentViewport(editor),
    ...chosen,
    editor,
    level,
    floorIndex: level.floors.indexOf(floor),
    world: shownWorld(editor),
  }
}

/** Saved routes keep out of the way of a playtest or a search, unless the tool can take hold of them. */
export function showsRoutes({ editor, tool }: Pick<Scene, 'editor' | 'tool'>): boolean {
  return !isPresenting(editor) || (tool !== selectTool && tool.grips?.includes('routes') === true)
}
