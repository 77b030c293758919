import type { Point } from '../base/geometry'
import type { Place } from '../level/shape-types'
import type { RoutePoint } from '../route/types'
import type { Budget } from '../world/work-queue'

/** `stuck` is as near as any route leads to a goal out of reach, or held up for six seconds. It goes on trying. */
export type UnitState = 'idle' | 'moving' | 'arrived' | 'stuck'

export interface Unit {
  readonly agent: string
  readonly position: RoutePoint
  /** In world units a second, over the last update. */
  readonly velocity: Point
  readonly state: UnitState
  /** The points that it has yet to walk. */
  readonly route: RoutePoint[]
  /** The link that it is crossing. Its position stays at the link's start until it appears at `to`. */
  readonly link: { id: string; to: RoutePoint; progress: number } | undefined

  /** It has arrived `within` this of the place; its agent's `arriveDistance` unless given. */
  moveTo(to: Place, options?: { within?: number }): void
  /** Keeps up with another unit, or with a point that the game moves. */
  follow(target: Unit | Place, options?: { within?: number }): void
  stop(): void
  /** Ends the crossing of a link. One that `animatesLinks` waits for this. */
  finishLink(): void
  remove(): void
}

export interface CrowdEvent {
  /** `link` is the start of a crossing and `landed` its end. A unit that something was put over is `displaced`. */
  type: 'arrived' | 'stuck' | 'link' | 'landed' | 'door' | 'displaced'
  unit: Unit
  /** Of the link, or of the door that it opened. */
  id?: string
}

export interface Crowd {
  readonly units: Unit[]
  /** `speed` is its agent's unless given. */
  add(unit: { at: Place; agent?: string; speed?: number; animatesLinks?: boolean }): Unit
  remove(unit: Unit): void
  /** Moves everyone, and does the map's `update` with the budget. Returns what happened. */
  update(seconds: number, budget?: Budget): CrowdEvent[]
}
