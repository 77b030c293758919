/** Bodies that move through a world, as plain data. Positions and lengths are in cells, and times are counted in steps. */
import type { Point } from '../base/geometry'
import type { Change, Graph } from '../graph/graph'
import type { Agent } from '../level/types'
import type { World } from '../world/world'

/** No step is longer than one of these. A game with a higher frame rate takes shorter ones. */
export const STEPS_PER_SECOND = 30

export interface Spot extends Point {
  /** The floor's index. */
  floor: number
}

/** The part of a route that lies on one floor, and the link that follows it. */
export interface RouteLeg {
  floor: number
  points: readonly Point[]
  /** Of the walk to each point, when the route was found. */
  costs: readonly number[]
  link: { id: string; cost: number; exit: Spot } | undefined
}

/** How far along a line a body is. */
export interface Progress {
  /** The index of the point ahead. */
  next: number
  /** Where the body last had the line in sight. */
  lastOnRoute: Point
}

/** A body's way to one place. Its progress is on the first leg. */
export interface Journey extends Progress {
  to: Spot
  /** How near is near enough. */
  within: number
  /** In a narrow passage, the lower number has the right of way. */
  rank: number
  /** What is left of the route. Empty before the first search, and where there is no route. */
  legs: RouteLeg[]
  /** Whether the route ends at `to`, or only as near to it as can be reached. Unknown before the first search. */
  reaches: boolean | undefined
  /** The goal itself is out of reach, as a building is, but the route comes within range of it. */
  endsShort: boolean
  /** When a route was last asked for, and while it is awaited, what cancels its search. */
  askedAt: number
  cancel: (() => void) | undefined
  /** The body has left the route to make way, and waits for a new one. */
  isAdrift: boolean
  /** Set once the ground has changed under the route: when to look next whether the part ahead costs more. */
  reviewAt: number
  /** The body stands at the route's end now; it has done so at some time. */
  atEnd: boolean
  ended: boolean
  /** Once it has joined a crowd that stands there, how far from the end is still near enough. */
  crowdReach: number
  /** Steps spent on the link ahead, and whether the body has got to its entry. */
  linkSteps: number
  isOnLink: boolean
}

/** A walk out of another's way, and the wait at its end. */
export interface Detour extends Progress {
  points: readonly Point[]
  other: Body
  rank: number
  /** It lasts until the other has passed all of these. */
  trail: readonly Point[]
  until: number
  /** The other has to back off first, to let this one out. */
  leads: boolean
  isParked: boolean
}

/** What a body wants of the present step. */
export interface DesiredMove {
  /** A unit vector. */
  x: number
  y: number
  /** To the point that it heads for; 0 to stand still. */
  distance: number
  /** The far end of a link that it is ready to leave. */
  landing: Spot | undefined
}

/** The world as one agent meets it in the present step. */
export interface Footing {
  /** Both are absent until they have been built. The second takes the doors that the agent may open for open. */
  ground: Graph | undefined
  planned: Graph | undefined
  revision: number
  /** Since the last step. */
  changes: readonly Change[]
  step: number
  isBuilding: boolean
}

export interface Body extends Spot {
  agent: Agent
  radius: number
  /** The cost that it covers in a whole step. */
  pace: number
  arriveDistance: number
  footing: Footing | undefined
  /** False where it fits nowhere on its floor. Unknown until its graph is built. */
  canStand: boolean | undefined
  /** Its owner keeps it from walking, or from being pushed aside. */
  isHeld: boolean
  holdsGround: boolean
  /** Its owner says when a link has been crossed. Otherwise that takes as long as a walk of the link's cost. */
  waitsAtLinks: boolean
  journey: Journey | undefined
  detour: Detour | undefined
  /** A rank that one behind it has lent it, and when it may next have the way cleared. */
  lent: { rank: number; until: number }
  clearsAt: number
  opening: { door: string; until: number } | undefined
  desired: DesiredMove
  /** How much further it may walk straight on without a look at its route or the walls. */
  coast: number
  /** The last step in which it moved, and the place that those who move after it must then leave free. */
  movedAt: number
  claim: Point
  /** Another body was close in the last step. */
  crowded: boolean
  /** Where it has been held up, for how many steps, and how often it has given up its turn there. */
  anchor: Point
  heldSteps: number
  stalls: number
}

/** `entered` is the start of a link, and `link` its far end. */
export type MoveEvent = 'entered' | 'link' | 'door' | 'displaced'

export interface Crowd {
  world: World
  /** How many steps have been taken, their length together, and the length of this one. */
  step: number
  time: number
  tick: number
  /** Who gives way to whom: the earlier a body stands here, the sooner it moves. */
  bodies: Body[]
  /** It gets its routes at once, and moves first. */
  player: Body | undefined
  footings: WeakMap<Agent, Footing>
  /** How many ranks have been given out. */
  ranks: number
  /** The subject is the id of a link or a door. */
  tell(body: Body, event: MoveEvent, subject?: string): void
  count?(body: Body, kind: 'walked' | 'waited'): void
}
