import { create } from 'zustand'
import { distance, type Box, type Pair, type Point } from '../../shared/base/geometry'

export interface PointerInput {
  /** In world units. */
  point: Point
  /** World units to a pixel of the screen. */
  pixel: number
  rightButton: boolean
  /** The second press of a double click. */
  double: boolean
  shift: boolean
  alt: boolean
  ctrl: boolean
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

export interface Tool {
  label: string
  hint: string
  /** A CSS cursor, for a pointer that is not pressed. */
  cursor: (input: PointerInput) => string
  /** Shows the brush's outline, and takes the right button. */
  usesBrush?: true
  /** Gives nothing if the press was the whole of it. */
  press: (input: PointerInput) => Gesture | undefined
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

export const useSketch = create<Sketch>(() => ({}))

/** Pixels that a pointer may slip in a click. */
const SLIP = 3

export function isDrag(from: PointerInput, to: PointerInput): boolean {
  return distance(from.point, to.point) > SLIP * to.pixel
}
