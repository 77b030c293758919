/** The small schemas that the level's parts share, and the one way to check data against a schema. */
import { z } from 'zod'
import { InputError } from './input-error'
import { isRecord } from './json'
import { LIMITS } from './limits'

/** The window's content policy forbids generated code. */
const PARSING = { jitless: true, error: describeIssue }

export const id = z.string().min(1).max(LIMITS.idLength)
export const coordinate = z.number().min(-LIMITS.magnitude).max(LIMITS.magnitude)
export const length = z.number().min(0).max(LIMITS.magnitude)
export const positive = z.number().positive().min(LIMITS.smallest).max(LIMITS.magnitude)
export const point = z.looseObject({ x: coordinate, y: coordinate })
export const place = point.extend({ floor: id.optional() })
/** What is given a name and an id. */
export const named = { id, name: z.string().max(1000).optional() }

export const fileName = z.string().min(1).max(4096)

export function describePath(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key).slice(0, 60)}`))
    .join('')
    .replace(/^\./, '')
}

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type') {
    if (issue.input === undefined) return 'is missing'
    if (issue.expected === 'int') return 'must be a whole number'
    if (typeof issue.input === 'number' && issue.expected === 'number') return 'must be a finite number'
    const kind = { tuple: 'array', record: 'object' }[issue.expected as string] ?? issue.expected
    return `must be ${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind}`
  }
  if (issue.code !== 'too_big' && issue.code !== 'too_small') return undefined
  const unit = { array: ' items', string: ' characters' }[issue.origin as string] ?? ''
  if (issue.code === 'too_big') return `is past the limit of ${issue.maximum}${unit}`
  if (unit) return issue.minimum === 1 ? 'must not be empty' : `needs at least ${issue.minimum}${unit}`
  return `must be ${issue.inclusive ? 'at least' : 'above'} ${issue.minimum}`
}

/** Gives the data with its defaults, or throws an input error that names the first bad field. */
export function parseWith<Result>(
  schema: z.ZodType<Result>,
  data: unknown,
  place: readonly PropertyKey[] = [],
): Result {
  const result = schema.safeParse(data, PARSING)
  if (result.success) return result.data
  const { path, message } = result.error.issues[0]
  const field = describePath([...place, ...path])
  throw new InputError(field ? `${field}: ${message}` : message)
}

/**
 * A list that stops at its first bad item. zod's own describes every one, which for a large file that is wrong
 * throughout takes many seconds and far more memory than the file. An item that `isFine` is kept as it is, uncopied.
 */
export function listOf<Item>(
  item: z.ZodType<Item>,
  most: number,
  least = 0,
  isFine?: (each: unknown) => each is Item,
): z.ZodType<Item[]> {
  const parseItems = (items: unknown[], context: z.core.$RefinementCtx): Item[] => {
    const parsed: Item[] = []
    for (const [index, each] of items.entries()) {
      if (isFine?.(each)) {
        parsed.push(each)
        continue
      }
      const result = item.safeParse(each, PARSING)
      if (!result.success) {
        const { path, message } = result.error.issues[0]
        context.addIssue({ code: 'custom', path: [index, ...path], message })
        return z.NEVER
      }
      parsed.push(result.data)
    }
    return parsed
  }
  const items = z.array(z.unknown()).min(least).max(most)
  listItems.set(items, item)
  return items.transform(parseItems)
}

/** A record that keeps every key. zod's own drops `__proto__`, which is as good an id as any. */
export function recordOf<Value>(key: z.ZodString, value: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  const [given, kept] = ['__proto__', '__proto__\0']
  const rename = <Data>(data: Data, from: string, to: string): Data => {
    if (!isRecord(data) || !Object.hasOwn(data, from)) return data
    return Object.fromEntries(Object.entries(data).map(([name, each]) => [name === from ? to : name, each])) as Data
  }
  const record = z.record(key, value).overwrite((data) => rename(data, kept, given))
  return z.preprocess((data) => rename(data, given, kept), record)
}

/** The item schema behind each `listOf`, for whatever describes a schema rather than parses with it. */
export const listItems = new WeakMap<z.core.$ZodType, z.ZodType>()
