/** What an import remembers, so that its layers can follow the file that they came from. */
import { z } from 'zod'
import { LIMITS } from '../base/limits'
import { coordinate, fileName, id, listOf, point, positive } from '../base/validation'
import type { ImportSource, MappingRule } from './source-types'

const name = z.string().max(4096)
const size = z.looseObject({ width: positive, height: positive })
const box = size.extend({ x: coordinate, y: coordinate })

const rule: z.ZodType<MappingRule> = z.looseObject({
  kind: z.enum(['layer', 'class', 'property', 'shapes', 'value', 'colour']),
  name,
  layer: name.optional(),
  paint: id.nullable(),
  guessed: z.boolean().optional(),
})

export const mappingSchema = listOf(rule, LIMITS.items)

export const sourceSchema = z.looseObject({
  file: fileName,
  format: id,
  level: name.optional(),
  levelId: name.optional(),
  threshold: z.number().min(0).max(100).optional(),
  size: size.optional(),
  origin: point.optional(),
  flipY: z.boolean().optional(),
  frame: box,
  box,
  guess: z.boolean().default(false),
  mapping: mappingSchema.default(() => []),
}) satisfies z.ZodType<ImportSource>
