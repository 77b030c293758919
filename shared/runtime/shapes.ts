import type { Pair } from '../base/geometry'
import { LIMITS } from '../base/limits'
import type { Outline, Shape, TilesShape } from '../level/shape-types'
import { forEachTileRun } from '../level/tile-rows'
import {
  coordinate,
  expectFields,
  expectList,
  expectOneOf,
  flag,
  length,
  optional,
  pointFields,
  positive,
  refuse,
  text,
  type Expect,
} from '../pathmap/expect'

const pairs = (least: number): Expect<Pair[]> =>
  expectList(expectList(coordinate, 2, 2) as Expect<Pair>, least, LIMITS.points)

const tileRow: Expect<string> = (value, place) =>
  forEachTileRun(text(value, place)) <= LIMITS.rowTiles ? (value as string) : refuse(place, 'has a bad or too long run')

/** An object whose every value is checked. */
export function expectValues<Value>(expect: Expect<Value>): Expect<Record<string, Value>> {
  return (value, place) => {
    const keys = typeof value === 'object' && value !== null ? Object.keys(value) : []
    return expectFields(Object.fromEntries(keys.map((key) => [key, expect])))(value, place)
  }
}

export const expectOutline: Expect<Outline | TilesShape> = (value, place) => {
  const types = ['rect', 'ellipse', 'polygon', 'stroke', 'tiles'] as const
  const { type } = expectFields({ type: expectOneOf(types) })(value, place)
  if (type === 'polygon') return { type, ...expectFields({ points: pairs(3), curved: optional(flag) })(value, place) }
  if (type === 'stroke')
    return { type, ...expectFields({ width: length, points: pairs(1), curved: optional(flag) })(value, place) }
  if (type === 'tiles') {
    const rows = expectList(tileRow, 0, LIMITS.rowTiles)
    return {
      type,
      ...expectFields({ ...pointFields, tileSize: positive, legend: expectValues(text), rows })(value, place),
    }
  }
  const box = { ...pointFields, width: length, height: length, rotation: optional(coordinate) }
  return { type, ...expectFields(box)(value, place) }
}

export const expectShape: Expect<Shape> = (value, place) => {
  const outline = expectOutline(value, place)
  return outline.type === 'tiles' ? outline : { ...outline, ...expectFields({ paint: text })(value, place) }
}
