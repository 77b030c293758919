/**
 * The path map file. It has only objects with fixed keys and flat arrays, and no nulls, so that Unity's JsonUtility
 * reads it: where a value may be absent, `NONE` stands for it. docs/path-map.md describes each field.
 */
import type { Point } from '../base/geometry'
import type { Axes, Layout, PackedGround, SmoothMode } from '../level/types'
import type { CurrentVector } from '../surface/surface'

export const PATH_MAP_FORMAT = 'navpaint-pathmap'
/** A file has version 1 unless a loader of that version would find other routes in it. */
export const PATH_MAP_VERSION = 2
export const NONE = -1

/** A block of cells or of nodes. */
export interface BakedExtent {
  left: number
  top: number
  columns: number
  rows: number
}

export interface BakedArea {
  id: string
  cost: number
  speed: number
  depth: number
  anySlope: boolean
}

export interface BakedFloor extends BakedExtent {
  id: string
  elevation: number
  hasSea: boolean
  seaLevel: number
  cells: string
  /** Empty on a flat floor. */
  heights: string
  slopeSmoothing: number
  penalties: { id: string; values: string }[]
  currents: CurrentVector[]
  /** Row, left, right and the index of the current, for each span of cells that has one. */
  currentSpans: number[]
  /** Only of a floor from a 3D scene, which has no `heights`. */
  sceneGround?: PackedGround | undefined
}

export interface BakedGraph extends BakedExtent {
  nodes: string
  edges: string
  /** These three, and an agent's `portals` and `landmarks`, only save a loader work. They may be empty. */
  blocked: string
  gapNodes: string
  ways: string
}

export interface BakedAgent {
  id: string
  radius: number
  speed: number
  maxSlope: number
  climbCost: number
  maxDip: number
  maxDepth: number
  arriveDistance: number
  height: number
  step: number
  floats: boolean
  smooth: SmoothMode
  /** By area; `NONE` where it is forbidden. */
  costs: number[]
  /** By area; `NONE` where it has the area's own. */
  speeds: number[]
  /** Its weight for any other penalty is 1. */
  penalties: { id: string; weight: number }[]
  /** By floor. */
  graphs: BakedGraph[]
  portals: string
  landmarks: string[]
}

/** An agent before its graphs are baked. */
export type BareAgent = Omit<BakedAgent, 'portals' | 'landmarks'>

export interface BakedPlace extends Point {
  /** The floor's index. */
  floor: number
}

export interface BakedLink {
  id: string
  from: BakedPlace
  to: BakedPlace
  cost: number
  oneWay: boolean
  /** The indexes of the agents that may use it. */
  agents: number[]
}

export interface BakedDoor {
  id: string
  floor: number
  open: boolean
  /** Row, left and right of each span of cells under it. */
  spans: number[]
  /** The indexes of the agents that may open it. */
  openedBy: number[]
}

export interface PathMapFile extends Layout {
  format: typeof PATH_MAP_FORMAT
  version: 1 | 2
  /** What makes it version 2, so that a loader can say what it lacks. */
  uses: string[]
  columns: number
  rows: number
  /** For loaders that speak an engine's coordinates. All else in the file is in the level's own. */
  axes: Axes
  areas: BakedArea[]
  floors: BakedFloor[]
  agents: BakedAgent[]
  links: BakedLink[]
  doors: BakedDoor[]
  places: { id: string; name: string; at: BakedPlace; tags: string[] }[]
}
