import type { ComponentType } from 'react'
import type { DockSide } from '../../shared/protocol/docks'
import type { LabelSource } from '../canvas/labels'
import type { Overlay } from '../canvas/overlay'
import type { SpaceOverlay } from '../canvas/space-marks'
import type { Command } from '../commands/command'
import type { Editor } from '../editor/editor'
import type { Item } from '../editor/item'
import type { ToolButton } from '../tools/tool-command'

export interface SidePanel {
  id: string
  title: string
  /** The left dock changes the level, the right shows what comes of it, and the bottom one is for what is wide. */
  dock: DockSide
  /** Rendered only while its tab is chosen. */
  Content: ComponentType
  /** Always rendered, after the title: a count, say. */
  Badge?: ComponentType
}

/** The places where a feature can add to the window, or to another feature's panel. */
export type SlotName =
  | 'toolOptions'
  | 'underLeftDock'
  | 'underAreas'
  | 'banners'
  | 'overCanvas'
  | 'besideCanvas'
  | 'pointerStatus'
  | 'status'
  | 'routeDetails'
  | 'problems'

/** All that a folder of features/ adds to the editor. */
export interface Feature {
  /** Called once for each level that is opened. */
  start?(editor: Editor): void
  tools?: readonly ToolButton[]
  commands?(editor: Editor): Command[]
  overlays?: readonly Overlay[]
  /** Its words on the canvas, which are laid out with everyone else's. */
  labels?: LabelSource
  /** What it shows in the 3D view, besides its tiled overlays. */
  inSpace?: SpaceOverlay
  panels?: readonly SidePanel[]
  /** What the inspector shows for one selected thing of a kind. */
  inspectors?: Partial<
    Record<Exclude<Item['kind'], 'shape'>, { title: string; Content: ComponentType<{ id: string }> }>
  >
  slots?: Partial<Record<SlotName, ComponentType>>
}
