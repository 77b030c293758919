/** Paints from the names that designers give their layers, classes and values. */
import { BARRIER } from '../../level/defaults'
import type { Paint } from '../../level/shape-types'
import type { Role } from '../../level/source-types'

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

export function soundsWalkable(name: string): boolean {
  const words = wordsOf(name)
  return (
    words.some((word) => /^(walkable|navmesh|nav|navigation|floor|ground)s?$/.test(word)) &&
    !words.some((word) => DENIAL.test(word))
  )
}

/** Words at the end of a thing's name that do not say what it is. */
const TRAILING =
  /^(|point|area|zone|region|trigger|marker|pos|position|object|entity|tile|layer|left|right|top|bottom|north|south|east|west|[a-z])s?$/

/** The word that says what a thing is: a stone wall is a wall, and a wall torch is not. */
function nounOf(name: string): string {
  const words = wordsOf(name)
  return words.some((word) => DENIAL.test(word)) ? '' : (words.findLast((word) => !TRAILING.test(word)) ?? '')
}

export const guessThingPaint = (name: string): Paint | undefined => guessPaint(nounOf(name))

const ROLE_WORDS: [Role, RegExp][] = [
  ['door', /^(door|gate|portcullis|hatch)s?$/],
  ['link', /^(teleport(er)?|portal|warp)s?$/],
  ['place', /^(spawn(er|point)?|start|exit|entrance|checkpoint|waypoint|player)s?$/],
  ['actor', /^(enem(y|ies)|mob|npc|guard|monster)s?$/],
]

export function guessRole(name: string): Role | undefined {
  const noun = nounOf(name)
  return noun && wordsOf(name)[0] === 'spawn' ? 'place' : ROLE_WORDS.find(([, pattern]) => pattern.test(noun))?.[0]
}

/** From an object's field, such as `locked`, `open` or `lockedWith`. */
export function saysShut(field: string, value: string): boolean {
  const isSet = !/^(|false|0|null|none)$/i.test(value)
  return /^(is_?)?(locked|closed|shut)/i.test(field) ? isSet : /^(is_?)?open(ed)?$/i.test(field) && !isSet
}
