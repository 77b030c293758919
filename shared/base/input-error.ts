/** Bad input, as opposed to a bug: shown to the user as it is, without a stack trace. */
export class InputError extends Error {
  override name = 'InputError'
}

/** Runs `read`, and puts `place` (a file, a line, a field) before the message of any input error. */
export function within<Result>(place: string, read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error
  }
}

/** Users' text for a message: quoted, on one line, and short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text)
}

/** The index of the item with this id; a missing id means the first. */
export function indexOfId(items: readonly { id: string }[], id: string | undefined, kind: string): number {
  if (id === undefined) return 0
  for (let index = 0; index < items.length; index++) if (items[index].id === id) return index
  if (typeof id !== 'string') throw new InputError(`${kind}: must be text, the id of one`)
  const known = items.slice(0, 12).map((item) => quote(item.id))
  const choices =
    known.length === 0 ? 'there is none' : `there ${known.length === 1 ? 'is' : 'are'} ${known.join(', ')}`
  throw new InputError(`unknown ${kind} ${quote(id)} (${choices}${items.length > 12 ? ', …' : ''})`)
}
