/** What an import remembers, so that its layers can follow the file that they came from. */
import { z } from 'zod'
import { LIMITS } from '../base/limits'
import { coordinate, fileName, id, length, listOf, place, point, positive } from '../base/validation'
import { ROLES, type ImportSource, type MappingRule } from './source-types'

const name = z.string().max(4096)
const size = z.looseObject({ width: positive, height: positive })
const box = size.extend({ x: coordinate, y: coordinate })

const rule: z.ZodType<MappingRule> = z.looseObject({
  kind: z.enum(['layer', 'class', 'property', 'shapes', 'value', 'colour', 'object', 'material', 'terrain', 'tag']),
  name,
  layer: name.optional(),
  paint: id.nullable(),
  role: z.enum(ROLES).optional(),
  guessed: z.boolean().optional(),
})

export const mappingSchema = listOf(rule, LIMITS.items)

export const sceneSourceSchema = z.looseObject({
  up: z.enum(['y', 'z']),
  scale: positive,
  radius: length,
  height: positive,
  step: length,
  maxSlope: z.number().min(0).max(90),
  standsOnFloor: z.boolean().optional(),
  fingerprint: name,
  places: listOf(z.looseObject({ id, at: place }), LIMITS.items),
})

const things = listOf(z.looseObject({ id }), LIMITS.items)

export const sourceSchema = z.looseObject({
  id: id.optional(),
  edition: z.int().positive().optional(),
  base: id.optional(),
  depths: listOf(z.int(), LIMITS.items).optional(),
  things: z.looseObject({ doors: things, places: things, links: things, actors: things }).optional(),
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
  scene: sceneSourceSchema.optional(),
  guess: z.boolean().default(false),
  mapping: mappingSchema.default(() => []),
}) satisfies z.ZodType<ImportSource>
