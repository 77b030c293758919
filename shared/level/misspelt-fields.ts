/** Unknown fields are kept for a game's own use, so one that is nearly a known field would be lost without a word. */
import { z } from 'zod'
import { quote } from '../base/input-error'
import { isRecord } from '../base/json'
import { describePath, listItems } from '../base/validation'
import { levelSchema } from './schema'
import type { Level } from './types'

export interface MisspeltField {
  /** From the level down to the field. */
  path: (string | number)[]
  meant: string
  message: string
}

const MOST_LISTED = 100

/** Near a known field, and yet likelier to be a game's own. */
const WORDS = new Set(['seed', 'coat', 'cast', 'coast', 'flood', 'rage', 'term', 'goat'])

const plainly = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '')

/** Letters added, dropped, changed or swapped with a neighbour. */
function areWithin(edits: number, a: string, b: string): boolean {
  if (a === b) return true
  if (a[0] === b[0]) return areWithin(edits, a.slice(1), b.slice(1))
  if (edits === 0) return false
  const cuts = [[1, 0], [0, 1], [1, 1], ...(a[0] === b[1] && a[1] === b[0] ? [[2, 2]] : [])]
  return cuts.some(([fromA, fromB]) => areWithin(edits - 1, a.slice(fromA), b.slice(fromB)))
}

function isNear(given: string, known: string): boolean {
  const [a, b] = [plainly(given), plainly(known)]
  if (b.length >= 6 && (b.slice(1) === a || (a.startsWith(b) && a.length <= b.length + 2))) return true
  return !WORDS.has(a) && a[0] === b[0] && areWithin(b.length < 4 ? 0 : b.length < 9 ? 1 : 2, a, b)
}

/** What a schema wraps, down to the object or the list that describes `data`. */
function unwrap(schema: z.core.$ZodType, data: object): z.core.$ZodType | undefined {
  if (schema instanceof z.ZodPipe) return unwrap(schema.in, data)
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return unwrap(schema.unwrap(), data)
  if (!(schema instanceof z.ZodDiscriminatedUnion)) return schema
  return schema.options.find(
    (option) => option instanceof z.ZodObject && z.safeParse(option.shape.type, Object(data).type).success,
  )
}

/** A field counts only beside a known one that it could stand in for: one that may be left out. */
export function findMisspeltFields(level: Level): MisspeltField[] {
  const found: MisspeltField[] = []
  const visit = (given: z.core.$ZodType, data: unknown, path: MisspeltField['path']): void => {
    if (typeof data !== 'object' || data === null || found.length >= MOST_LISTED) return
    const schema = unwrap(given, data)
    const item = schema && listItems.get(schema)
    if (item && Array.isArray(data)) {
      if (isRecord(data[0])) data.forEach((each, index) => visit(item, each, [...path, index]))
    }
    if (!(schema instanceof z.ZodObject)) return
    const fields: Record<string, z.ZodType> = schema.shape
    for (const [key, value] of Object.entries(data)) {
      if (Object.hasOwn(fields, key)) {
        if (typeof value === 'object') visit(fields[key], value, [...path, key])
        continue
      }
      const meant = Object.keys(fields).find(
        (known) => isNear(key, known) && fields[known].safeParse(undefined).success,
      )
      if (meant === undefined) continue
      const message = `${describePath([...path, key])}: this field is unknown and has no effect; is ${quote(meant)} meant?`
      found.push({ path: [...path, key], meant, message })
    }
  }
  visit(levelSchema, level, [])
  return found
}

export function respellField(draft: Level, { path, meant }: Omit<MisspeltField, 'message'>): void {
  const holder = path.slice(0, -1).reduce((held, key) => Object(held[key]), Object(draft))
  const key = path[path.length - 1]
  if (!Object.hasOwn(holder, key)) return
  holder[meant] = holder[key]
  Reflect.deleteProperty(holder, key)
}
