import { defaultAgent } from '../level/defaults'
import { apart } from '../movement/spots'
import type { Spot } from '../movement/types'
import { isClear } from '../surface/trace'
import { walkerFor, type World } from '../world/world'
import type { LiveActor } from './types'

/** Sight is the trace of an agent that nothing stops but barriers and closed doors. */
const GAZE = { ...defaultAgent('gaze'), maxSlope: 90 }

export function canSee(world: World, actor: LiveActor, spot: Spot, reach = actor.traits.sight): boolean {
  return apart(actor, spot) <= reach && isClear(walkerFor(world, GAZE, actor.floor), actor.x, actor.y, spot.x, spot.y)
}
