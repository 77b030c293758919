import { z } from 'zod'
import { LIMITS } from '../base/limits'
import { id, length, listOf, named, place, positive } from '../base/validation'
import type { Actor, Goal, Pickup } from './actor-types'
import { PICKUP_HEALTH, PLAYER_REACTIONS } from './actors'
import { tiedPlace } from './tie-schema'

const goal: z.ZodType<Goal> = z.discriminatedUnion(
  'type',
  [
    z.looseObject({ type: z.literal('seek'), to: tiedPlace }),
    z.looseObject({ type: z.literal('patrol'), points: listOf(tiedPlace, LIMITS.patrolPoints, 1) }),
    z.looseObject({ type: z.literal('wander'), radius: length.optional() }),
    z.looseObject({ type: z.literal('follow'), target: id.optional(), distance: length.optional() }),
    z.looseObject({ type: z.literal('guard'), at: tiedPlace.optional(), radius: length.optional() }),
  ],
  'must be seek, patrol, wander, follow or guard',
)

export const actorSchema: z.ZodType<Actor> = z.looseObject({
  ...named,
  agent: id.optional(),
  team: id.optional(),
  at: tiedPlace,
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

export const pickupSchema: z.ZodType<Pickup> = z.looseObject({
  ...named,
  at: place,
  health: positive.default(PICKUP_HEALTH),
})
