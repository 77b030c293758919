/** Checks of what a game or a file passes in, written by hand because the runtime carries no schema library. */
import { InputError } from '../base/input-error'
import { LIMITS } from '../base/limits'
import { SMOOTH_MODES } from '../level/defaults'
import type { Place } from '../level/shape-types'
import type { GoalsQuery, RouteQuery } from '../route/types'

/** Beyond this, squared distances in cells could overflow. */
const FURTHEST = 1e15

export function checkPlace(place: Place, name: string): void {
  const isCoordinate = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= FURTHEST
  if (!isCoordinate(place?.x) || !isCoordinate(place.y)) throw new InputError(`${name}: needs finite numbers x and y`)
}

export function checkAmount(amount: number, name: string): void {
  if (typeof amount !== 'number' || !(amount >= 0)) throw new InputError(`${name}: must be a number, at least 0`)
}

export const goalsOf = ({ to }: Pick<GoalsQuery, 'to'>): readonly Place[] => (Array.isArray(to) ? to : [to as Place])

export function checkGoalsQuery(query: GoalsQuery): void {
  checkPlace(query?.from, 'from')
  const goals = goalsOf(query)
  if (goals.length === 0 || goals.length > LIMITS.items)
    throw new InputError(`to: needs from 1 to ${LIMITS.items} goals`)
  const { from, smooth, maxSnap } = query
  for (const to of goals) checkQuery({ from, to, smooth, maxSnap })
  if (query.within !== undefined) checkAmount(query.within, 'within')
  if (Object.values(query.doors ?? {}).some((open) => typeof open !== 'boolean'))
    throw new InputError('doors: each must be true for open, or false')
}

export function checkQuery(query: RouteQuery): void {
  checkPlace(query?.from, 'from')
  checkPlace(query.to, 'to')
  if (query.smooth !== undefined && !SMOOTH_MODES.includes(query.smooth)) {
    throw new InputError('smooth: must be off, skip, taut or any-angle')
  }
  if (query.maxSnap !== undefined) checkAmount(query.maxSnap, 'maxSnap')
}
