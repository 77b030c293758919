/** A playtest as plain data. Positions and lengths are in cells, and times are counted in steps. */
import type { Point } from '../base/geometry'
import type { Random } from '../base/random'
import type { GraphVersion } from '../graph/graph'
import type { Actor, CombatTraits, Pickup } from '../level/actor-types'
import type { Place } from '../level/shape-types'
import type { Agent } from '../level/types'
import type { RouteJob } from '../world/find-path'
import type { LevelWorld } from '../world/level-world'
import type { Traffic } from './traffic'

export const STEPS_PER_SECOND = 30

export type ActorState =
  'idle' | 'moving' | 'chasing' | 'attacking' | 'defending' | 'fleeing' | 'interacting' | 'stuck' | 'dead'

export interface Spot extends Point {
  /** The floor's index. */
  floor: number
}

/** The part of a route that lies on one floor, and the link that follows it. */
export interface RouteLeg {
  floor: number
  points: readonly Point[]
  link: { id: string; cost: number; exit: Spot } | undefined
}

/** An actor's way to one place. */
export interface Journey {
  to: Spot
  /** How near is near enough. */
  within: number
  /** What is left of the route. Empty before the first search, and where there is no route. */
  legs: RouteLeg[]
  /** The index of the point ahead in the first leg. */
  next: number
  /** Whether the route ends at `to`, or only as near to it as can be reached. Unknown before the first search. */
  reaches: boolean | undefined
  /** The graph and the step at which a route was last asked for. */
  version: GraphVersion | undefined
  askedAt: number
  /** The actor stands at the route's end now; it has done so at some time. */
  atEnd: boolean
  ended: boolean
  /** Once it has joined a crowd that stands there, how far from the end is still near enough. */
  crowdReach: number
  /** Where the actor last had its route in sight. */
  lastOnRoute: Point
  /** Steps spent on the link ahead. */
  linkSteps: number
}

/** What an actor wants of the present step. */
export interface DesiredMove {
  /** A unit vector. */
  x: number
  y: number
  /** To the point that it heads for; 0 to stand still. */
  distance: number
  /** The far end of a link that it is ready to leave. */
  landing: Spot | undefined
}

/** Something that holds an actor in place for a moment. */
export type Action = { until: number } & (
  { type: 'pause' } | { type: 'door' | 'switch'; door: string } | { type: 'pickup'; pickup: Pickup }
)

export interface LiveActor extends Spot {
  id: string
  /** As the level has it. */
  placed: Actor
  agent: Agent
  radius: number
  /** The cost that it covers in a step. */
  pace: number
  arriveDistance: number
  /** With `range` and `sight` in cells. */
  traits: CombatTraits
  home: Spot
  /** False where it fits nowhere on its floor. */
  canStand: boolean
  state: ActorState
  health: number
  /** It has reached the place that it seeks, or gone once round its patrol. */
  arrived: boolean
  journey: Journey | undefined
  action: Action | undefined
  lastEvent: EventType | undefined

  desired: DesiredMove
  /** The last step in which it moved, and the place that those who move after it must then leave free. */
  movedAt: number
  claim: Point
  /** Another actor was close in the last step. */
  crowded: boolean
  /** Where it has been held up, for how many steps, and how often it has given up its turn there. */
  anchor: Point
  heldSteps: number
  stalls: number
  /** For how many steps on end it has been driven back, and where it waits for the other to pass. */
  stepsBack: number
  layBy: { at: Point; other: LiveActor; since: number } | undefined

  /** Where the designer sent the player. */
  sentTo: Spot | undefined
  stroll: Spot | undefined
  patrolPoint: number
  restUntil: number
  leftPost: boolean

  foe: LiveActor | undefined
  /** Where the foe was last seen or heard of, and until when it is worth looking there. */
  lead: Spot
  leadUntil: number
  /** Before this step it takes on only a foe that it can strike from where it stands. */
  waryUntil: number
  refuge: Spot | undefined
  /** Whom it last struck and when, and when it was last hit and last called for help. */
  victim: LiveActor | undefined
  struckAt: number
  hitAt: number
  calledAt: number
  noticedPlayer: boolean
  errand: { at: Spot; pickup?: Pickup; door?: string } | undefined
  /** The graph at which it last looked for a switch in vain. */
  triedSwitches: GraphVersion | undefined
}

export type EventType =
  | 'arrived'
  | 'stuck'
  | 'link'
  | 'displaced'
  | 'door'
  | 'switch'
  | 'pickup'
  | 'help'
  | 'noticed'
  | 'attack'
  | 'flee'
  | 'returned'
  | 'died'

export interface PlaytestEvent {
  /** In seconds. */
  time: number
  type: EventType
  actor: string
  /** The id of the other actor, link, door or pickup. */
  subject?: string
  /** In world units. */
  at: Required<Place>
  text: string
}

export interface Playtest {
  world: LevelWorld
  /** For each agent that may open doors, the world with those doors open. */
  openWorlds: Map<string, LevelWorld>
  random: Random
  step: number
  editedAt: number
  /** In the level's order. */
  actors: LiveActor[]
  actorsById: Map<string, LiveActor>
  player: LiveActor | undefined
  /** Who gives way to whom: the earlier an actor stands here, the sooner it moves. */
  precedence: LiveActor[]
  /** The actors that wait for a route, and the search under way. */
  waiting: Set<LiveActor>
  search: { actor: LiveActor; job: RouteJob } | undefined
  takenPickups: Set<string>
  traffic: Traffic
  /** Whoever reads them may take them away. */
  events: PlaytestEvent[]
}
