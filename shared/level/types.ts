/** The level as the program holds it: plain JSON with every default filled in. Lengths are in world units. */
import type { Box, Pair, Point } from '../base/geometry'
import type { Actor, Pickup } from './actor-types'
import type { Outline, PenaltyShape, Place, Shape, TiedPlace, TilesShape } from './shape-types'
import type { ImportSource } from './source-types'

/** The editor gives a new thing a name such as "Route 3", and an id that nobody else's new thing will have. */
export interface Named {
  id: string
  name?: string
}

export interface Layer extends Named {
  /** False leaves the layer out of the bake. Hiding is the editor's own state and is not in the level. */
  enabled?: boolean
  locked?: boolean
  /** Marks a layer whose shapes come from its floor's `source`, and says which of them it holds. */
  imported?: 'regions' | 'barriers'
  /** The id of that source, if it has one, and the depth of a world that the layer holds. */
  importedFrom?: string
  worldDepth?: number
  shapes: Shape[]
}

export interface Area extends Named {
  cost: number
  /** The share of its own speed at which an agent moves here; 1 / its cost unless set. */
  speed?: number
  /** Counts against an agent's `maxDepth`. */
  depth?: number
  /** Never too steep. */
  anySlope?: boolean
  color?: string
  /** The name of the pattern that it is drawn with; one for its place in the list unless set. */
  hatching?: string
}

export type SmoothMode = 'off' | 'skip' | 'taut' | 'any-angle'

export interface Agent extends Named {
  /** Of its routes; one for its place in the list unless set. */
  color?: string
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
  /** On floors from a scene: the headroom that it needs and the highest step that it takes. Those of the import unless set. */
  height?: number
  step?: number
  /** How far it drops and leaps, for the links that the editor offers. */
  maxDrop?: number
  maxLeap?: number
  /** How near an actor comes to a point before it heads for the next; a quarter of a cell unless set. */
  arriveDistance?: number
  smooth: SmoothMode
  costs: Record<string, number>
  forbidden: string[]
  /** By area, in the place of the area's own `speed`. */
  speeds?: Record<string, number>
  /** Its weight for each penalty; 1 for those that it does not list. */
  penalties?: Record<string, number>
}

export interface Background {
  file: string
  box?: Box
  opacity?: number
  /** The file is a 3D scene, and the image is that from above, cut away over this floor. */
  fromScene?: boolean
  /** The file is a world, and the image is of its maps at this depth. */
  worldDepth?: number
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
  /** A cell's slope is averaged over the cells up to this many away. */
  slopeSmoothing?: number
  /** What a headerless file cannot say itself; each is guessed unless set. */
  raw?: { columns?: number; byteOrder?: 'little' | 'big' }
}

/** Cost that lies over the ground. Penalties of one id on several floors are one penalty. */
export interface Penalty extends Named {
  color?: string
  shapes: PenaltyShape[]
}

export interface Current extends Named {
  shape: Outline | TilesShape
  /** Of any length. Without it the current follows its stroke. */
  direction?: Pair
  /** The share of the cost that it takes off a walk along it, and adds to one against it. */
  strength: number
  oneWay?: boolean
}

/** The ground that a 3D scene has on one floor. docs/level-format.md describes the grids. */
export interface PackedGround {
  /** The world length that the grids count heights in. */
  unit: number
  /** Of the agent that it was imported for. */
  height: number
  step: number
  kinds: string
  tops: string
  headrooms: string
  steps: string
  slopes: string
}

/** With where it lies, which outlasts a change of the level's size or cells. */
export interface PlacedGround extends PackedGround, Point {
  cellSize: number
  columns: number
  rows: number
}

export interface Floor extends Named {
  /** `barrier` or an area's id. */
  base: string
  elevation: number
  seaLevel?: number
  background?: Background
  heightmap?: Heightmap
  /** It takes the place of the elevation and the heightmap. Where it has no ground, the floor is barrier. */
  sceneGround?: PlacedGround
  source?: ImportSource
  addedSources?: ImportSource[]
  /** The editor draws it in full over the other floors. */
  bridge?: boolean
  layers: Layer[]
  penalties?: Penalty[]
  currents?: Current[]
}

export interface Link extends Named {
  from: Place
  to: Place
  /** The 3D distance between the ends unless set. */
  cost?: number
  oneWay?: boolean
  /** Every agent unless set. */
  agents?: string[]
}

export interface Door extends Named {
  floor?: string
  open: boolean
  shape: Outline | TilesShape
  /** In a playtest, the agents that may open it; none unless set. */
  openedBy?: string[]
  /** In a playtest, anyone can open it from here. */
  switch?: Place
}

export interface NamedPlace extends Named {
  at: Place
  tags?: string[]
}

/** A warning or a note that the designer has accepted. Without `at` or `agent` it stands for any. */
export interface Dismissal {
  kind: string
  at?: Place
  agent?: string
  reason: string
}

export interface Expectation {
  reachable?: boolean
  maxCost?: number
  maxSeconds?: number
  /** Areas that it must keep out of, and that it must enter. */
  avoid?: string[]
  via?: string[]
}

/** A route that the designer keeps in the level, to watch and to test. */
export interface SavedRoute extends Named {
  agent?: string
  from: TiedPlace
  to: TiedPlace
  /** By id, the doors that are open or shut for this route, whatever the level says. */
  doors?: Record<string, boolean>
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
  places: NamedPlace[]
  routes: SavedRoute[]
  actors: Actor[]
  pickups: Pickup[]
  dismissed?: Dismissal[]
}
