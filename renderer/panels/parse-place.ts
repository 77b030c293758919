import type { Level, Place } from '../../shared/level/types'

const NUMBER = /(?<![\w.])[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/gi

/**
 * Reads a position as people type it or as a game logs it: `12, 7.5`, `(12 7.5)`, `{"x":12,"y":7.5}` or
 * `12,7.5,loft`. A third number, the height, is ignored. The floor is left out unless the text ends in its name.
 */
export function parsePlace(text: string, level: Level): Place | undefined {
  const named = (axis: string): string | undefined =>
    new RegExp(`\\b${axis}["']?\\s*[:=]\\s*(${NUMBER.source})`, 'i').exec(text)?.[1]
  const [first, second] = text.match(NUMBER) ?? []
  const x = Number(named('x') ?? first)
  const y = Number(named('y') ?? second)
  if (!Number.isFinite(x) || !Number.isFinite(y)) return undefined
  const ending = text.replace(/[\s"')}\]]+$/, '')
  const floor = level.floors.find(({ id }) => ending.endsWith(id) && /[\s,"':=]$/.test(ending.slice(0, -id.length)))
  return floor ? { x, y, floor: floor.id } : { x, y }
}
