import type { Box, Point } from '../base/geometry'
import type { Paint, Place } from './shape-types'

export type FoundKind = 'layer' | 'class' | 'property' | 'shapes' | 'value' | 'colour' | 'object' | 'material'

/** Gives a paint to one thing in a source. */
export interface MappingRule {
  kind: FoundKind
  name: string
  /** The source's layer that must exist for the rule to mean anything. */
  layer?: string
  /** Null ignores the thing. */
  paint: Paint | null
  guessed?: boolean
}

/** Where a source lies in the level; it keeps its own coordinates unless these are set. */
export interface Placing {
  size?: { width: number; height: number }
  origin?: Point
  /** Mirrors the source top to bottom, inside its box. */
  flipY?: boolean
}

/** How a 3D scene was imported, and for what agent its floors are arranged. */
export interface SceneSource {
  up: 'y' | 'z'
  /** World units to one of the scene's. */
  scale: number
  radius: number
  height: number
  step: number
  maxSlope: number
  /** Of all that the floors were found from. */
  fingerprint: string
  /** Where its empties were then. */
  places: { id: string; at: Place }[]
}

export interface ImportSource extends Placing {
  file: string
  /** The id of the format that reads it. */
  format: string
  /** Which level, in a file that holds several. */
  level?: string
  /** What the file knows that level by, under any name. */
  levelId?: string
  /** The percentage of white below which a mask is dark. */
  threshold?: number
  /** The source's box in its own coordinates at the import. `size` and `origin` place this, however it grows later. */
  frame: Box
  /** The source's box in the level when last read. A level of exactly this box grows and shrinks with its source. */
  box: Box
  /** Whether things that `mapping` does not name get their guess. */
  guess: boolean
  mapping: MappingRule[]
  /** Of a 3D scene, which gives all the floors that have a `sceneGround`. */
  scene?: SceneSource
}

/** Why a floor may differ from a file that it names. */
export interface SourceProblem {
  floor: string
  part: 'source' | 'heightmap' | 'background'
  /** `unreadable`: the file is missing or bad. `level`: it lacks the level. `mapping`: a rule matches nothing. */
  cause: 'unreadable' | 'level' | 'mapping'
  message: string
  /** The levels that the file has now. */
  levels?: string[]
}
