import { defaultAgent } from '../level/defaults'
import type { Spot } from '../movement/types'
import { distanceAcross, walkAcross, type WalkerAt } from '../surface/across'
import { isClear } from '../surface/trace'
import { walkerFor, type World } from '../world/world'
import type { LiveActor } from './types'

/** Sight is the trace of an agent that nothing stops but barriers and closed doors. */
const GAZE = { ...defaultAgent('gaze'), maxSlope: 90 }

export const rangeTo = ({ surfaces }: World, from: Spot, to: Spot): number =>
  distanceAcross(surfaces[from.floor], from, surfaces[to.floor], to)

export function canSee(world: World, actor: LiveActor, spot: Spot, reach = actor.traits.sight): boolean {
  if (rangeTo(world, actor, spot) > reach) return false
  const gazeOn: WalkerAt = (floor) => walkerFor(world, GAZE, floor)
  const gaze = gazeOn(actor.floor)
  if (actor.floor === spot.floor && isClear(gaze, actor.x, actor.y, spot.x, spot.y)) return true
  if (!gaze.surface.scene) return false
  const [from, to] = [actor, spot].map(({ x, y, floor }) => ({ x, y, walker: gazeOn(floor) }))
  return walkAcross(gazeOn, from, to) !== undefined
}
