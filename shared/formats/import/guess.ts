/** Paints from the names that designers give their layers, classes and values. */
import { BARRIER } from '../../level/defaults'
import type { Paint } from '../../level/shape-types'

/** The first that a name holds wins: "water collision" is a barrier. */
const PAINT_WORDS: [Paint, RegExp][] = [
  [
    BARRIER,
    /^(colli(sion|der?|dable)|wall|solid|barrier|obstacle|block(ed|er|ing)?|impassable|unwalkable|cliff|fence)s?$/,
  ],
  ['road', /^(road|street|bridge|pavement)s?$/],
  ['water', /^(water|river|lake|sea|ocean|pond)s?$/],
  ['mud', /^(mud|swamp|marsh|bog)s?$/],
]
const DENIAL = /^(no|non|not|shadows?|deco|decor|decorations?|decals?|background|bg)$/
const PASSABLE =
  /^(ladder|rope|vine|stair|lava|acid|spike|hazard|door|trigger|spawn|exit|floor|empty|air|open|walkable|one|oneway)s?$/

export function wordsOf(name: string): string[] {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/\P{L}+/u)
}

export function guessPaint(name: string): Paint | undefined {
  const words = wordsOf(name)
  if (words.some((word) => DENIAL.test(word))) return undefined
  return PAINT_WORDS.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0]
}

/** Collision layers also hold things that are not solid. */
export function soundsPassable(name: string): boolean {
  return wordsOf(name).some((word) => PASSABLE.test(word))
}
