/** What the window sends the worker after an edit: as small as the edit, however large the level. */
import { isRecord } from '../base/json'
import { applySplices, findSplices, type Splice } from '../base/splices'
import type { Level } from './types'

export type Patch =
  | { kind: 'value'; value?: unknown }
  /** A field whose patch is the value `undefined` is removed. */
  | { kind: 'fields'; fields: [key: string, patch: Patch][] }
  /** `items` are patched in place first; `splices` then add and remove. Both index the earlier list. */
  | { kind: 'list'; items: [index: number, patch: Patch][]; splices: Splice<unknown>[] }

function diffLists(before: unknown[], after: unknown[]): Patch {
  const items: [number, Patch][] = []
  const splices: Splice<unknown>[] = []
  for (const splice of findSplices(before, after)) {
    const { start, removed, inserted } = splice
    if (removed !== inserted.length) splices.push(splice)
    else inserted.forEach((item, offset) => items.push([start + offset, diff(before[start + offset], item)]))
  }
  return { kind: 'list', items, splices }
}

function diff(before: unknown, after: unknown): Patch {
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after)
  if (!isRecord(before) || !isRecord(after)) return { kind: 'value', value: after }
  // Maps, since an id such as `constructor` is also a key of every object's prototype.
  const [earlier, later] = [new Map(Object.entries(before)), new Map(Object.entries(after))]
  const changed = [...new Set([...earlier.keys(), ...later.keys()])].filter(
    (key) => earlier.get(key) !== later.get(key),
  )
  return { kind: 'fields', fields: changed.map((key) => [key, diff(earlier.get(key), later.get(key))]) }
}

function apply(before: unknown, patch: Patch): unknown {
  if (patch.kind === 'value') return patch.value
  if (patch.kind === 'fields') {
    const fields = new Map(Object.entries(before as object))
    for (const [key, field] of patch.fields) fields.set(key, apply(fields.get(key), field))
    return Object.fromEntries([...fields].filter(([, value]) => value !== undefined))
  }
  const list = (before as unknown[]).slice()
  for (const [index, item] of patch.items) list[index] = apply(list[index], item)
  return patch.splices.length === 0 ? list : applySplices(list, patch.splices)
}

/** Compares two levels by identity, so it costs only as much as the parts that they do not share. */
export function diffLevels(before: Level, after: Level): Patch {
  return diff(before, after)
}

/** The later level, sharing with `before` all that the patch leaves alone. */
export function patchLevel(before: Level, patch: Patch): Level {
  return apply(before, patch) as Level
}
