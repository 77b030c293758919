/** Who and what takes part in a playtest. Lengths are in world units, and times in seconds. */
import type { Place, TiedPlace } from './shape-types'

export type Goal =
  | { type: 'seek'; to: TiedPlace }
  /** Walks to each point in turn, and then starts again. */
  | { type: 'patrol'; points: TiedPlace[] }
  /** Strolls within `radius` of its start. */
  | { type: 'wander'; radius?: number }
  /** `target` is an actor's id; the player unless given. */
  | { type: 'follow'; target?: string; distance?: number }
  /** Holds a post, by default its start, against enemies that come within `radius` of it. */
  | { type: 'guard'; at?: TiedPlace; radius?: number }

export interface CombatTraits {
  health: number
  /** Of one blow. With 0 the actor does not fight. */
  damage: number
  /** The widest gap between two bodies that a blow crosses. */
  range: number
  cooldown: number
  sight: number
  /** The share of its health below which the actor flees. */
  fleeBelow: number
}

export type PlayerReaction = 'notice' | 'follow' | 'attack'

export interface Actor extends Partial<CombatTraits> {
  id: string
  name?: string
  agent?: string
  /** Actors of different teams are enemies. One without a team is nobody's. */
  team?: string
  at: TiedPlace
  goal?: Goal
  /** Goes where the designer clicks. */
  player?: boolean
  /** What the actor does on seeing the player; unless set, their teams decide. */
  onPlayer?: PlayerReaction
}

export interface Pickup {
  id: string
  name?: string
  at: Place
  /** How much it heals. */
  health: number
}
