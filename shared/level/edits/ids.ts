import { InputError, quote } from '../../base/input-error'
import { LIMITS } from '../../base/limits'
import { nameOf, valueFor } from '../defaults'
import type { Named } from '../types'

type Items = readonly Named[]

/** The choices for each letter of a word that can be said aloud and remembered: 2.4 million in all. */
const LETTERS = ['bdhjklmrstvz', 'aeiou', 'bdlmrv', 'aeiou', 'bdlmrv', 'aeiou', 'bdjklmrtv', 'aeiou']

const anyOf = (choices: string): string => choices[Math.floor(Math.random() * choices.length)]

/** Such as `route-kavelomi`, and not a count: two people who each add a route must not both make `route-2`. */
function newId(kind: string, taken: Items): string {
  for (;;) {
    const id = `${kind}-${LETTERS.map(anyOf).join('')}`
    if (!taken.some((item) => item.id === id)) return id
  }
}

/** A new thing's id, and the name that the designer sees, such as "Route 3". */
export function newThing(kind: string, taken: Items): Required<Named> {
  const title = kind[0].toUpperCase() + kind.slice(1)
  const numbers = taken.map((item) => Number(new RegExp(`^${title} (\\d{1,9})$`).exec(nameOf(item))?.[1] ?? 0))
  return { id: newId(kind, taken), name: `${title} ${numbers.reduce((a, b) => Math.max(a, b), taken.length) + 1}` }
}

const NEW_ID = new RegExp(`^[a-z]+-${LETTERS.map((choices) => `[${choices}]`).join('')}$`)

/** Whether it has yet to be named by the designer. */
export const isUnnamed = ({ id }: Named): boolean => NEW_ID.test(id)

/** What an item is called after an edit, if it is still there: a rename leaves another id in its place. */
export function idAfter(id: string | undefined, before: Items, after: Items): string | undefined {
  if (after.some((item) => item.id === id)) return id
  const heir = before.length === after.length ? after[before.findIndex((item) => item.id === id)] : undefined
  return heir && !before.some((item) => item.id === heir.id) ? heir.id : undefined
}

/**
 * The name becomes the item's id, by which a game knows it, unless a file has given it an id and a name of their own.
 * Returns its id, and leaves the references to the caller.
 */
export function renameItem(items: Items, from: string, name: string): string {
  const item = withId(items, from)
  if (name === nameOf(item)) return from
  if (name === '') throw new InputError('a name must not be empty')
  if (name.length > LIMITS.idLength) throw new InputError(`a name has at most ${LIMITS.idLength} characters`)
  if (items.some((each) => each.id !== from && (each.id === name || each.name === name)))
    throw new InputError(`the name ${quote(name)} is taken`)
  if (item.name && !isUnnamed(item)) item.name = name
  else {
    item.id = name
    delete item.name
  }
  return item.id
}

/** `wanted`, or else that with the first number that makes it free. */
export function freeId(wanted: string, taken: readonly { id?: string }[]): string {
  let id = wanted
  for (let number = 2; taken.some((each) => each.id === id); number++) id = `${wanted}-${number}`
  return id
}

export function withId<Item extends { id: string }>(items: readonly Item[], id: string): Item {
  const item = items.find((each) => each.id === id)
  if (!item) throw new InputError(`${quote(id)} is no longer in the level`)
  return item
}

export function removeItem(items: { id: string }[], id: string): void {
  items.splice(items.indexOf(withId(items, id)), 1)
}

export function checkRoom(items: readonly unknown[], limit: number, kinds: string): void {
  if (items.length >= limit) throw new InputError(`the limit is ${limit} ${kinds}`)
}

export function checkNotLast(items: readonly unknown[], kind: string): void {
  if (items.length === 1) throw new InputError(`a level needs at least one ${kind}`)
}

/** Sets an optional field, or leaves it out of the file. */
export function setOptional<Owner, Key extends keyof Owner>(owner: Owner, key: Key, value: Owner[Key]): void {
  if (value === undefined) Reflect.deleteProperty(owner as object, key)
  else owner[key] = value
}

/** Sets an optional list, or leaves it out of the file if it is empty. */
export function setList<Owner, Key extends keyof Owner>(
  owner: Owner,
  key: Key,
  list: NonNullable<Owner[Key]> & unknown[],
): void {
  setOptional(owner, key, (list.length > 0 ? list : undefined) as Owner[Key])
}

/** Without `to`, the entry is dropped. */
export function withKeyReplaced<Value>(
  record: Record<string, Value>,
  from: string,
  to?: string,
): Record<string, Value> {
  if (from === to || !Object.hasOwn(record, from)) return record
  return Object.fromEntries(
    Object.entries(record).flatMap(([key, value]) =>
      key !== from ? [[key, value]] : to === undefined ? [] : [[to, value]],
    ),
  )
}

/** Sets or drops one entry of an optional record, which is left out of the file once it is empty. */
export function setEntry<Key extends string, Value>(
  owner: { [Field in Key]?: Record<string, Value> },
  key: Key,
  id: string,
  value: Value | undefined,
): void {
  const before: Record<string, Value> = owner[key] ?? {}
  if (valueFor(id, before) === value) return
  const after = value === undefined ? withKeyReplaced(before, id) : { ...before, [id]: value }
  setOptional(owner, key, Object.keys(after).length > 0 ? after : undefined)
}
