/** Checks of what a game or a file passes in, written by hand because the runtime carries no schema library. */
import { InputError } from '../base/input-error'
import { SMOOTH_MODES } from '../level/defaults'
import type { Place } from '../level/shape-types'
import type { RouteQuery } from '../route/types'

/** Beyond this, squared distances in cells could overflow. */
const FURTHEST = 1e15

export function checkPlace(place: Place, name: string): void {
  const isCoordinate = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= FURTHEST
  if (!isCoordinate(place?.x) || !isCoordinate(place.y)) throw new InputError(`${name}: needs finite numbers x and y`)
}

export function checkAmount(amount: number, name: string): void {
  if (typeof amount !== 'number' || !(amount >= 0)) throw new InputError(`${name}: must be a number, at least 0`)
}

export function checkQuery(query: RouteQuery): void {
  checkPlace(query?.from, 'from')
  checkPlace(query.to, 'to')
  if (query.smooth !== undefined && !SMOOTH_MODES.includes(query.smooth)) {
    throw new InputError('smooth: must be off, skip, taut or any-angle')
  }
  if (query.maxSnap !== undefined) checkAmount(query.maxSnap, 'maxSnap')
}
