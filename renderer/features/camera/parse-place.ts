import { engineFrame } from '../../../shared/level/axes'
import type { Place } from '../../../shared/level/shape-types'
import type { Axes, Level } from '../../../shared/level/types'

const NUMBER = /(?<![\w.])[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi

/**
 * Reads a position as people type it or as a game logs it: `12, 7.5`, `(12 7.5)`, `{"x":12,"y":7.5}` or
 * `12,7.5,loft`. A third number, the height, is ignored. The floor is left out unless the text ends in its name. With
 * `axes`, the numbers are an engine's; of two unnamed numbers neither is the height.
 */
export function parsePlace(text: string, level: Level, axes?: Axes): Place | undefined {
  const named = (axis: string): string | undefined =>
    new RegExp(`\\b${axis}["']?\\s*[:=]\\s*(${NUMBER.source})`, 'i').exec(text)?.[1]
  const { toLevel, vertical } = engineFrame(axes)
  const numbers = text.match(NUMBER) ?? []
  const order = ['x', 'y', 'z'].filter((axis) => numbers.length > 2 || axis !== vertical)
  const along = (axis: string): number => (axis === vertical ? 0 : Number(named(axis) ?? numbers[order.indexOf(axis)]))
  const { x, y } = toLevel({ x: along('x'), y: along('y'), z: along('z') })
  if (!Number.isFinite(x) || !Number.isFinite(y)) return undefined
  const ending = text.replace(/[\s"')}\]]+$/, '')
  const floor = level.floors.find(({ id }) => ending.endsWith(id) && /[\s,"':=]$/.test(ending.slice(0, -id.length)))
  return floor ? { x, y, floor: floor.id } : { x, y }
}
