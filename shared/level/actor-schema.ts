import { z } from 'zod'
import { LIMITS } from '../base/limits'
import { id, length, listOf, place, positive } from '../base/validation'
import type { Actor, Goal, Pickup } from './actor-types'
import { PICKUP_HEALTH, PLAYER_REACTIONS } from './actors'

const goal: z.ZodType<Goal> = z.discriminatedUnion(
  'type',
  [
    z.looseObject({ type: z.literal('seek'), to: place }),
    z.looseObject({ type: z.literal('patrol'), points: listOf(place, LIMITS.patrolPoints, 1) }),
    z.looseObject({ type: z.literal('wander'), radius: length.optional() }),
    z.looseObject({ type: z.literal('follow'), target: id.optional(), distance: length.optional() }),
    z.looseObject({ type: z.literal('guard'), at: place.optional(), radius: length.optional() }),
  ],
  'must be seek, patrol, wander, follow or guard',
)

export const actorSchema: z.ZodType<Actor> = z.looseObject({
  id,
  agent: id.optional(),
  team: id.optional(),
  at: place,
  goal: goal.optional(),
  player: z.boolean().optional(),
  onPlayer: z.enum(PLAYER_REACTIONS, 'must be notice, follow or attack').optional(),
  health: positive.optional(),
  damage: length.optional(),
  range: length.optional(),
  cooldown: length.optional(),
  sight: length.optional(),
  fleeBelow: z.number().min(0).max(1).optional(),
})

export const pickupSchema: z.ZodType<Pickup> = z.looseObject({ id, at: place, health: positive.default(PICKUP_HEALTH) })
