import type { Box, Point } from '../base/geometry'
import type { Paint, Place } from './shape-types'

export type FoundKind =
  'layer' | 'class' | 'property' | 'shapes' | 'value' | 'colour' | 'object' | 'material' | 'terrain' | 'tag'

/** What a map's object can become, in the place of paint. */
export const ROLES = ['door', 'place', 'link', 'actor'] as const
export type Role = (typeof ROLES)[number]

/** Gives a paint to one thing in a source. */
export interface MappingRule {
  kind: FoundKind
  name: string
  /** The source's layer that must exist for the rule to mean anything. */
  layer?: string
  /** Null ignores the thing. */
  paint: Paint | null
  role?: Role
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
  /** It stands on its floor's own heightmap or elevation. */
  standsOnFloor?: boolean
  /** Of all that the floors were found from. */
  fingerprint: string
  /** Where its empties were then. */
  places: { id: string; at: Place }[]
}

/** The level's things that a map's objects gave when it was last read. */
export type ImportedThings = Record<`${Role}s`, { id: string }[]>

export interface ImportSource extends Placing {
  /** Its layers name it by this. One without has those of its own floor that name none. */
  id?: string
  /** Of the rules for reading and guessing; 1 unless set. A level keeps its own, so that its cells stay. */
  edition?: number
  /** What lay under it at the import, unless that was plain ground. */
  base?: Paint
  /** Of a world: the depths that have been given a floor. */
  depths?: number[]
  things?: ImportedThings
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
  /** The id of the source, if it has one. */
  source?: string
  message: string
  /** The levels that the file has now. */
  levels?: string[]
}
