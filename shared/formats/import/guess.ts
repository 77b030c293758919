/** Paints from the names that designers give their layers, classes and values. */
import { BARRIER } from '../../level/defaults'
import type { Paint } from '../../level/shape-types'
import type { Role } from '../../level/source-types'
import type { Found } from './source'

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
/** Those that say only which form of it this is. */
const FORM =
  /^(map|mask|grid|box(es)?|rect|shape|segment|piece|section|corner|horizontal|vertical|small|big|large|long|short|thin|stone|brick|wood(en)?|metal|invisible|breakable)s?$/
/** What only belongs to the thing that its name starts with. */
const ACCESSORY =
  /^(torch(es)?|lamp|light|lantern|sign|switch(es)?|lever|button|key|plate|banner|painting|poster|clock|frame|mat|bell|sound|bottle|potion|tower|house|projectile|bullet|trigger|sensor)s?$/
/** Barriers whose names are denials, or words that are run together. */
const RUN_TOGETHER =
  /^(is)?((no[nt]?|un)(walk(able)?|passable)|(collision|collider|wall|obstacle|solid)s?(layer|map|mask|grid|tile|box|object)|(stone|brick|invisible)wall|obstruction|colliding)s?$/

const spelledBarrier = (name: string): Paint | undefined =>
  RUN_TOGETHER.test(wordsOf(name).join('')) || /(walkable|passable):0$/i.test(name) ? BARRIER : undefined

const isAccessory = (name: string): boolean => ACCESSORY.test(wordsOf(name).findLast(Boolean) ?? '')

/** `blocksLight` and `CameraCollision` stop no walker. */
function stopsOthers(name: string): boolean {
  const has = (pattern: RegExp): boolean => wordsOf(name).some((word) => pattern.test(word))
  return (
    has(/^(block(s|er|ing)|colli)/) &&
    has(/^(light|sight|vision|view|los|camera|bullet|projectile|sound)s?$/) &&
    !has(/^(move|walk|player)/)
  )
}

/** The guesses that the second edition adds, and those that it takes back. */
export function guessAgain(found: Found): Found {
  const name = found.label ?? found.name
  const isNone = stopsOthers(name) || (['class', 'layer'].includes(found.kind) && isAccessory(name))
  return { ...found, guess: isNone ? undefined : found.guess === undefined ? spelledBarrier(name) : found.guess }
}

/** The word that says what a thing is: a stone wall is a wall, and a wall torch is not. */
function nounOf(name: string): string {
  const words = wordsOf(name.replace(/(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1 $2'))
  return words.some((word) => DENIAL.test(word))
    ? ''
    : (words.findLast((word) => !TRAILING.test(word) && !FORM.test(word)) ?? '')
}

export function guessThingPaint(name: string): Paint | undefined {
  return stopsOthers(name) || isAccessory(name) ? undefined : (guessPaint(nounOf(name)) ?? spelledBarrier(name))
}

const ROLE_WORDS: [Role, RegExp][] = [
  ['door', /^(door|gate|portcullis|hatch)s?$/],
  ['link', /^(teleport(er)?|portal|warp)s?$/],
  ['place', /^(spawn(er|point)?|start|exit|entrance|checkpoint|waypoint|player)s?$/],
  ['actor', /^(enem(y|ies)|mob|npc|guard|monster)s?$/],
]

/** These may come first too, as in `door_kitchen`. */
const LEADING = /^(door|gate|teleport(er)?|portal|warp|exit|entrance|checkpoint|enemy|npc)$/

export function guessRole(name: string): Role | undefined {
  const noun = nounOf(name)
  const [first] = wordsOf(name)
  const roleOf = (word: string): Role | undefined => ROLE_WORDS.find(([, pattern]) => pattern.test(word))?.[0]
  if (noun && first === 'spawn') return 'place'
  const leads = noun && LEADING.test(first) && !isAccessory(name) && !guessPaint(name)
  return roleOf(noun) ?? (leads ? roleOf(first) : undefined)
}

/** From an object's field, such as `locked`, `open` or `lockedWith`. */
export function saysShut(field: string, value: string): boolean {
  const isSet = !/^(|false|0|null|none)$/i.test(value)
  return /^(is_?)?(locked|closed|shut)/i.test(field) ? isSet : /^(is_?)?open(ed)?$/i.test(field) && !isSet
}
