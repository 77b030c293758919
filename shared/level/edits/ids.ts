import { InputError, quote } from '../../base/input-error'
import { LIMITS } from '../../base/limits'

type Named = readonly { id: string }[]

/** The choices for each letter of a word that can be said aloud and remembered: 2.4 million in all. */
const LETTERS = ['bdhjklmrstvz', 'aeiou', 'bdlmrv', 'aeiou', 'bdlmrv', 'aeiou', 'bdjklmrtv', 'aeiou']

const anyOf = (choices: string): string => choices[Math.floor(Math.random() * choices.length)]

/** Such as `route-kavelomi`, and not a count: two people who each add a route must not both make `route-2`. */
export function newId(kind: string, taken: Named): string {
  for (;;) {
    const id = `${kind}-${LETTERS.map(anyOf).join('')}`
    if (!taken.some((item) => item.id === id)) return id
  }
}

/** What an item is called after an edit, if it is still there: a rename leaves another id in its place. */
export function idAfter(id: string | undefined, before: Named, after: Named): string | undefined {
  if (after.some((item) => item.id === id)) return id
  const heir = before.length === after.length ? after[before.findIndex((item) => item.id === id)] : undefined
  return heir && !before.some((item) => item.id === heir.id) ? heir.id : undefined
}

/** Gives the item its new id, and leaves the references to the caller. */
export function renameItem(items: Named, from: string, to: string): void {
  if (from === to) return
  if (to === '') throw new InputError('a name must not be empty')
  if (to.length > LIMITS.idLength) throw new InputError(`a name has at most ${LIMITS.idLength} characters`)
  if (items.some(({ id }) => id === to)) throw new InputError(`the name ${quote(to)} is taken`)
  withId(items, from).id = to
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
