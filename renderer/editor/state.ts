/** What an editor holds. Features keep their own state beside it, with `editorStore`. */
import type { Point } from '../../shared/base/geometry'
import type { LevelCheck } from '../../shared/checks/check-level'
import type { Finding } from '../../shared/checks/finding'
import type { Place } from '../../shared/level/shape-types'
import type { SourceProblem } from '../../shared/level/source-types'
import type { Level } from '../../shared/level/types'
import type { TestedPreview } from '../../shared/protocol/queries'
import type { DiskChange, FileState } from '../../shared/protocol/requests'
import type { HeightImages } from '../../shared/surface/heights'
import type { Item } from './item'

/** The document as it was on the other side of the edit that `label` names. */
export interface Step {
  label: string
  level: Level
  selection: readonly Item[]
}

export interface DocumentState {
  level: Level
  /** Rises with every change of `level`, also inside a gesture. */
  revision: number
  /** The level as its file has it; none for work that no file holds. */
  saved?: Level
  selection: readonly Item[]
  past: readonly Step[]
  future: readonly Step[]
  /** Set while a gesture is under way: what cancelling it returns to. */
  gesture?: Step & { settle?: () => void }
}

/** The world point in the middle of the canvas, and the CSS pixels to a world unit. */
export interface Camera extends Point {
  scale: number
}

export interface CameraState {
  /** None until the designer pans or zooms: the level is then kept fitted to the canvas. */
  camera?: Camera
  /** The canvas, in CSS pixels. */
  width: number
  height: number
  /** Device pixels to a CSS pixel. */
  density: number
  /** The place that the camera jumped to, until the next click, with the warning or note that led there. */
  ringed?: { at: Place; finding?: Finding }
}

/** The decoded images that the level names, by file name. They stay when an edit drops a name, for undo. */
export interface Images {
  heights: HeightImages
  backgrounds: ReadonlyMap<string, ImageBitmap>
}

export interface OpenFile {
  file: FileState
  diskChange?: DiskChange
  /** With the files that the level names. */
  problems: readonly SourceProblem[]
}

/** The workers' latest answers that several features read. They may be a moment behind the level. */
export interface Results {
  /** By the id of the saved route. */
  previews: ReadonlyMap<string, TestedPreview>
  /** The latest check, and the revision of the level that it is of. */
  check?: LevelCheck & { revision: number }
  /** Every quick query has been answered for the level as it is now. */
  current: boolean
  /** Why the worker gave up on this level. */
  failure?: string
}

/** A passing message over the canvas: why an edit was refused, or what to do instead. */
export interface Notice {
  text: string
  action?: { label: string; run: () => void }
}

/** The pointer over the canvas. */
export interface Pointer {
  /** In world units. */
  point: Point
  /** In the 3D view, the floor that it is on, which a press chooses. */
  floor?: string
  /** World units to a pixel of the screen. */
  pixel: number
  shift: boolean
  alt: boolean
  ctrl: boolean
}
