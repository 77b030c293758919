/** The level as the program holds it: plain JSON with every default filled in. Lengths are in world units. */
import type { Box, Point } from '../base/geometry'
import type { Actor, Pickup } from './actor-types'
import type { Outline, Place, Shape, TilesShape } from './shape-types'
import type { ImportSource } from './source-types'

export interface Layer {
  id: string
  /** False leaves the layer out of the bake. Hiding is the editor's own state and is not in the level. */
  enabled?: boolean
  locked?: boolean
  /** Marks a layer whose shapes come from its floor's `source`, and says which of them it holds. */
  imported?: 'regions' | 'barriers'
  shapes: Shape[]
}

export interface Area {
  id: string
  cost: number
  color?: string
  /** The name of the pattern that it is drawn with; one for its place in the list unless set. */
  hatching?: string
}

export type SmoothMode = 'off' | 'skip' | 'taut' | 'any-angle'

export interface Agent {
  id: string
  radius: number
  /** World units a second on ground that costs 1. */
  speed: number
  /** Degrees. */
  maxSlope: number
  /** Added for each unit of rise. */
  climbCost: number
  /** How far the ground may leave a shortcut's straight line; half the distance between nodes unless set. */
  maxDip?: number
  /** How far below sea level the agent wades; no limit unless set. */
  maxDepth?: number
  floats?: boolean
  /** How near an actor comes to a point before it heads for the next; a quarter of a cell unless set. */
  arriveDistance?: number
  smooth: SmoothMode
  costs: Record<string, number>
  forbidden: string[]
}

export interface Background {
  file: string
  box?: Box
  opacity?: number
}

export interface Heightmap {
  file: string
  box?: Box
  /** The height of black. */
  min: number
  /** The height of white. */
  max: number
  /** Reads the image's rows from the bottom up. */
  flipY?: boolean
  /** What a headerless file cannot say itself; each is guessed unless set. */
  raw?: { columns?: number; byteOrder?: 'little' | 'big' }
}

export interface Floor {
  id: string
  /** `barrier` or an area's id. */
  base: string
  elevation: number
  seaLevel?: number
  background?: Background
  heightmap?: Heightmap
  source?: ImportSource
  layers: Layer[]
}

export interface Link {
  id: string
  from: Place
  to: Place
  /** The 3D distance between the ends unless set. */
  cost?: number
  oneWay?: boolean
  /** Every agent unless set. */
  agents?: string[]
}

export interface Door {
  id: string
  floor?: string
  open: boolean
  shape: Outline | TilesShape
  /** In a playtest, the agents that may open it; none unless set. */
  openedBy?: string[]
  /** In a playtest, anyone can open it from here. */
  switch?: Place
}

export interface Expectation {
  reachable?: boolean
  maxCost?: number
  avoid?: string[]
}

/** A route that the designer keeps in the level, to watch and to test. */
export interface SavedRoute {
  id: string
  agent?: string
  from: Place
  to: Place
  expect?: Expectation
}

/** Where the cells and nodes lie. */
export interface Layout {
  origin: Point
  width: number
  height: number
  cellSize: number
  /** Cells from one node to the next. */
  nodeSpacing: number
  neighbours: 4 | 8
}

/** As the editor shows the level: north is the top of the window, and up is height. */
export type Bearing = 'east' | 'west' | 'south' | 'north' | 'up' | 'down'

/** Where each of an engine's axes points. */
export interface Axes {
  /** Engine units to one world unit. */
  scale: number
  x: Bearing
  y: Bearing
  z: Bearing
}

export interface Level extends Layout {
  format: 'navpaint-level'
  version: 1
  name?: string
  /** For exports to an engine; the level's own coordinates unless set. */
  axes?: Axes
  areas: Area[]
  agents: Agent[]
  floors: Floor[]
  links: Link[]
  doors: Door[]
  routes: SavedRoute[]
  actors: Actor[]
  pickups: Pickup[]
}
