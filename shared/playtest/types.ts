/** A playtest as plain data. Positions and lengths are in cells, and times are counted in steps. */
import type { Random } from '../base/random'
import type { GraphVersion } from '../graph/graph'
import type { Actor, CombatTraits, Pickup } from '../level/actor-types'
import type { Place } from '../level/shape-types'
import type { Body, Crowd, Spot } from '../movement/types'
import type { LevelWorld } from '../world/level-world'
import type { Traffic } from './traffic'

export type ActorState =
  'idle' | 'moving' | 'chasing' | 'attacking' | 'defending' | 'fleeing' | 'interacting' | 'stuck' | 'dead'

/** Something that holds an actor in place for a moment. */
export type Action = { until: number } & (
  { type: 'pause' } | { type: 'switch'; door: string } | { type: 'pickup'; pickup: Pickup }
)

export interface LiveActor extends Body {
  id: string
  /** As the level has it. */
  placed: Actor
  /** With `range` and `sight` in cells. */
  traits: CombatTraits
  home: Spot
  state: ActorState
  health: number
  /** It has reached the place that it seeks, or gone once round its patrol. */
  arrived: boolean
  action: Action | undefined
  lastEvent: EventType | undefined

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

export interface Playtest extends Crowd {
  world: LevelWorld
  random: Random
  editedAt: number
  /** In the level's order. */
  actors: LiveActor[]
  actorsById: Map<string, LiveActor>
  player: LiveActor | undefined
  takenPickups: Set<string>
  traffic: Traffic
  /** Whoever reads them may take them away. */
  events: PlaytestEvent[]
}
