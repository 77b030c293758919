import { z } from 'zod'
import { InputError } from '../base/input-error'
import { parseJson } from '../base/json'
import { id, listOf, parseWith, place } from '../base/validation'
import { SMOOTH_MODES } from '../level/defaults'
import type { RouteQuery } from '../route/types'
import { readScenarios } from './import/moving-ai'
import { decodeText } from './text'

const MOST_QUERIES = 1_000_000

const query: z.ZodType<RouteQuery> = z.object({
  from: place,
  to: place,
  agent: id.optional(),
  smooth: z.enum(SMOOTH_MODES, 'must be off, skip, taut or any-angle').optional(),
  partial: z.boolean().optional(),
  maxSnap: z.number().min(0).optional(),
})

/** A JSON array of `findPath` arguments, or Moving AI scenarios. */
export function readQueries(bytes: Uint8Array): RouteQuery[] {
  const text = decodeText(bytes)
  if (/^\s*(version\s|\d)/i.test(text)) return readScenarios(text).map(({ from, to }) => ({ from, to }))
  const data = parseJson(text)
  if (!Array.isArray(data)) throw new InputError('must be a JSON array of queries, or a Moving AI .scen')
  return parseWith(listOf(query, MOST_QUERIES), data)
}
