/** Checks of data from outside. They are written by hand, because the runtime carries no schema library. */
import type { Point } from '../base/geometry'
import { InputError, quote } from '../base/input-error'
import { LIMITS } from '../base/limits'
import { SMOOTH_MODES } from '../level/defaults'
import { checkGridSize, gridOf, type Grid } from '../level/grid'
import type { Agent, Area } from '../level/types'
import { NONE } from './types'

/** Gives the value if it is right, and otherwise throws an input error that names `place`. */
export type Expect<Value> = (value: unknown, place: string) => Value

export function refuse(place: string, cause: string): never {
  throw new InputError(`${place}: ${cause}`)
}

export function expectNumber(least: number, most: number): Expect<number> {
  return (value, place) =>
    typeof value === 'number' && value >= least && value <= most
      ? value
      : refuse(place, `must be a number from ${least} to ${most}`)
}

export function expectWhole(least: number, most: number): Expect<number> {
  return (value, place) =>
    Number.isInteger(value) ? expectNumber(least, most)(value, place) : refuse(place, 'must be a whole number')
}

export function expectOneOf<Value>(choices: readonly Value[]): Expect<Value> {
  return (value, place) =>
    choices.includes(value as Value) ? (value as Value) : refuse(place, `must be one of ${choices.join(', ')}`)
}

export function optional<Value>(expect: Expect<Value>): Expect<Value | undefined> {
  return (value, place) => (value === undefined ? undefined : expect(value, place))
}

/** For a field that an earlier release did not write. */
export function orElse<Value>(expect: Expect<Value>, missing: Value): Expect<Value> {
  return (value, place) => (value === undefined ? missing : expect(value, place))
}

/** A path map has `NONE` for a number that is not set. */
export function orNone(expect: Expect<number>): Expect<number | undefined> {
  return (value, place) => (value === NONE ? undefined : expect(value, place))
}

export function expectList<Item>(item: Expect<Item>, least: number, most: number): Expect<Item[]> {
  return (value, place) =>
    Array.isArray(value) && value.length >= least && value.length <= most
      ? Array.from(value, (each, index) => item(each, `${place}[${index}]`))
      : refuse(place, `must be a list of ${least === most ? least : `${least} to ${most}`} items`)
}

/** Gives a copy with just these fields. */
export function expectFields<Fields>(fields: { [Key in keyof Fields]: Expect<Fields[Key]> }): Expect<Fields> {
  return (value, place) => {
    if (typeof value !== 'object' || value === null) refuse(place, 'must be an object')
    const checks = Object.entries<Expect<unknown>>(fields)
    const read = (key: string): unknown => (value as Record<string, unknown>)[key]
    return Object.fromEntries(
      checks.map(([key, expect]) => [key, expect(read(key), place ? `${place}.${key}` : key)]),
    ) as Fields
  }
}

export function expectUnique<Item extends { id: string }>(
  item: Expect<Item>,
  least: number,
  most: number,
): Expect<Item[]> {
  return (value, place) => {
    const items = expectList(item, least, most)(value, place)
    const seen = new Set<string>()
    items.forEach(({ id }, index) => {
      if (seen.has(id)) refuse(`${place}[${index}].id`, `duplicate id ${quote(id)}`)
      seen.add(id)
    })
    return items
  }
}

export const text: Expect<string> = (value, place) =>
  typeof value === 'string' ? value : refuse(place, 'must be text')
/** A game may number its doors and areas. */
export const idOf: Expect<string> = (value, place) => text(typeof value === 'number' ? String(value) : value, place)
export const flag = expectOneOf([true, false])
export const coordinate = expectNumber(-LIMITS.magnitude, LIMITS.magnitude)
export const length = expectNumber(0, LIMITS.magnitude)
export const positive = expectNumber(LIMITS.smallest, LIMITS.magnitude)
export const pointFields = { x: coordinate, y: coordinate }

export const expectAreas: Expect<Area[]> = expectUnique(
  expectFields({
    id: text,
    cost: positive,
    speed: optional(orNone(positive)),
    depth: optional(length),
    anySlope: optional(flag),
  }),
  1,
  LIMITS.areas,
)

/** The fields that an agent has in a level and in a path map alike. */
export const agentFields: {
  [Key in 'id' | 'radius' | 'speed' | 'maxSlope' | 'climbCost' | 'smooth']: Expect<Agent[Key]>
} = {
  id: text,
  radius: length,
  speed: positive,
  maxSlope: expectNumber(0, 90),
  climbCost: length,
  smooth: expectOneOf(SMOOTH_MODES),
}

export function expectGrid(data: unknown): Grid {
  const layout = expectFields({
    origin: expectFields<Point>(pointFields),
    cellSize: positive,
    width: positive,
    height: positive,
    nodeSpacing: expectWhole(1, LIMITS.nodeSpacing),
    neighbours: expectOneOf([4, 8] as const),
  })(data, '')
  const grid = gridOf(layout)
  checkGridSize(grid)
  return grid
}

export function expectHeights(heights: Float32Array, place: string): Float32Array {
  for (let index = 0; index < heights.length; index++) {
    if (!Number.isFinite(heights[index])) refuse(`${place}[${index}]`, 'must be a finite number')
  }
  return heights
}
