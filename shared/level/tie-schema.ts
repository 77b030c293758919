import type { z } from 'zod'
import { coordinate, id, place } from '../base/validation'
import type { TiedPlace } from './shape-types'

/** Until `followPlaces` has run, the position of a point that gives only its `place` is NaN. */
export const tiedPlace: z.ZodType<TiedPlace> = place
  .extend({ x: coordinate.optional(), y: coordinate.optional(), place: id.optional() })
  .superRefine((end, context) => {
    const missing = (['x', 'y'] as const).filter((axis) => end[axis] === undefined)
    if (missing.length === 1 || (missing.length === 2 && end.place === undefined)) {
      context.addIssue({ code: 'custom', path: [missing[0]], message: 'is missing' })
    }
  })
  .transform((end) => ({ ...end, x: end.x ?? NaN, y: end.y ?? NaN }))
