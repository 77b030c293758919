/** Places, outlines and painted shapes. Lengths are in world units. */
import type { Box, Pair, Point } from '../base/geometry'

export interface BoxOutline extends Box {
  type: 'rect' | 'ellipse'
  /** Degrees, clockwise about the centre. */
  rotation?: number
}

export interface PolygonOutline {
  type: 'polygon'
  points: Pair[]
  /** A smooth curve through the points. */
  curved?: boolean
}

export interface StrokeOutline {
  type: 'stroke'
  width: number
  points: Pair[]
  curved?: boolean
}

/** A shape without its paint, as doors and obstacles have. */
export type Outline = BoxOutline | PolygonOutline | StrokeOutline

export interface TilesShape extends Point {
  type: 'tiles'
  tileSize: number
  legend: Record<string, Paint>
  /** A number repeats the character after it: `2.4#` is `..####`. */
  rows: string[]
}

export type Shape = ((Outline & { paint: Paint }) | TilesShape) & {
  /** Makes an erasure clear only the last shape before it that has no such mark, and not all of its layer. */
  erasesPrevious?: boolean
  name?: string
}

/** `barrier`, `erase` or an area's id. */
export type Paint = string

/** A point on a floor; the first floor unless given. */
export interface Place extends Point {
  floor?: string
}

/** A point of a route or an actor. One that is tied to a named place has that place's position, which its file leaves out. */
export interface TiedPlace extends Place {
  place?: string
}

/** A shape whose effect fades to nothing over `falloff` beyond its outline. */
export type SoftShape = (Outline | TilesShape) & { falloff?: number }

export type PenaltyShape = SoftShape & {
  amount: number
  /** Each takes away as much of this shape's penalty as its own fade. */
  erasures?: SoftShape[]
  name?: string
}
