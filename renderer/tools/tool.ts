import { distance, type Box, type Pair } from '../../shared/base/geometry'
import type { Place } from '../../shared/level/shape-types'
import type { Level } from '../../shared/level/types'
import { editorStore, type Editor } from '../editor/editor'
import type { NamedItem } from '../editor/item'
import type { Pointer } from '../editor/state'
import type { Handle } from './handles'

/** What the canvas found under the pointer, of the things that the tool can take hold of. */
export type Grip =
  /** A point that can be dragged: a route's or a link's end, an actor, its goal, a pickup or a switch. */
  | { kind: 'marker'; item: NamedItem; label: string; placeIn: (level: Level) => Place }
  /** A door, or the line of a link. */
  | { kind: 'body'; item: NamedItem }
  | { kind: 'handle'; handle: Handle; cursor: string }

export interface PointerInput extends Pointer {
  grip?: Grip
  rightButton: boolean
  /** The second press of a double click. */
  double: boolean
}

export type GestureKey = 'Enter' | 'Backspace'

/**
 * A tool's state from a press onwards. It lives as long as the document's gesture, which the tool began: it ends by
 * committing that, and is dropped if that is cancelled.
 */
export interface Gesture {
  move: (input: PointerInput) => void
  release: (input: PointerInput) => void
  /** For a gesture of several clicks. */
  press?: (input: PointerInput) => void
  key?: (key: GestureKey) => void
  /** Goes on when the designer changes floor. */
  spansFloors?: true
}

/** A state machine with no React or canvas in it. */
export interface Tool {
  label: string
  hint: string
  /** A CSS cursor, for a pointer that is not pressed. */
  cursor: (input: PointerInput) => string
  /** The kinds of thing that it can take hold of. */
  grips?: readonly (NamedItem['kind'] | 'handles')[]
  /** Shows the brush's outline, and takes the right button. */
  usesBrush?: true
  /** Draws as wide as the brush, with no outline of it. */
  usesWidth?: true
  /** Has options of its own in the place of the palette. */
  hasNoPaint?: true
  /** Gives nothing if the press was the whole of it. */
  press: (editor: Editor, input: PointerInput) => Gesture | undefined
}

/** What a tool shows of itself, besides its changes to the level. */
export interface Sketch {
  marquee?: Box
  /** A polygon's corners so far, and the pointer. */
  path?: Pair[]
  /** A size or an angle, shown beside the pointer. */
  readout?: string
  /** Replaces the tool's own hint. */
  hint?: string
  /** Where the last stroke ended, which a Shift-click goes on from. It alone outlasts a gesture. */
  strokeEnd?: Pair
}

export const sketchOf = editorStore<Sketch>({})

/** Pixels that a pointer may slip in a click. */
const SLIP = 3

export function isDrag(from: PointerInput, to: PointerInput): boolean {
  return distance(from.point, to.point) > SLIP * to.pixel
}

export function canGrip({ grips }: Tool, grip: Grip): boolean {
  return grips?.includes(grip.kind === 'handle' ? 'handles' : grip.item.kind) ?? false
}
